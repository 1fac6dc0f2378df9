import type { DiagnosticDetail } from '@hsdk/diagnostics';
import type { Stage, StageHook } from '@hsdk/graph';
import type { Node } from '../kernel/node.ts';
import { checkOutcome, describeFailure } from '../kernel/outcome.ts';

/** The stage that each stage of cleanup undoes. */
const undoes: Partial<Record<Stage, Stage>> = { stop: 'start', release: 'allocate' };

/** Runs one operator's hooks, and remembers what there is to undo. */
export class Stages {
  /** The stage whose hook is running. */
  current: Stage | undefined;
  /** True during the synchronous part of that hook. */
  isHookOnStack = false;
  private readonly completed = new Set<Stage>();

  constructor(private readonly node: Node) {}

  get isStarted(): boolean {
    return this.completed.has('start');
  }

  /**
   * Runs a stage, and returns the failures of its hooks. Startup stops at the first; cleanup runs every
   * hook, if there is anything to undo. A stage with no hooks needs no promise.
   */
  run(stage: Stage): DiagnosticDetail[] | Promise<DiagnosticDetail[]> {
    const undone = undoes[stage];
    if (undone !== undefined && !this.completed.delete(undone)) return [];
    const { instance, hooks } = this.node.built;
    const own = hooks.filter((it) => it.stage === stage).map(({ hook }) => hook);
    const method = stage === 'start' || stage === 'stop' ? instance[stage] : undefined;
    if (typeof method === 'function') own.push(method.bind(instance));
    if (own.length > 0)
      return this.runHooks(stage, own, undone !== undefined || stage === 'dispose');
    this.completed.add(stage);
    return [];
  }

  private async runHooks(
    stage: Stage,
    hooks: StageHook[],
    cleanup: boolean,
  ): Promise<DiagnosticDetail[]> {
    const { calls, host } = this.node;
    const failures: DiagnosticDetail[] = [];
    let aborted = false;
    this.current = stage;
    calls.cleaningUp = cleanup;
    for (const hook of hooks) {
      try {
        await this.call(hook);
      } catch (error) {
        const thrown = describeFailure(error);
        // Giving up because the run is stopping is no failure, but the stage is not complete either.
        aborted = !cleanup && calls.isAbort(thrown.error);
        if (!aborted)
          failures.push(host.secrets.hideInRecord({ detail: { ...thrown, stage } }).detail);
        if (!cleanup) break;
      }
    }
    this.current = undefined;
    calls.cleaningUp = false;
    if (failures.length === 0 && !aborted) this.completed.add(stage);
    return failures;
  }

  private async call(hook: StageHook): Promise<void> {
    const { context } = this.node;
    let outcome: unknown;
    this.isHookOnStack = true;
    try {
      outcome = hook(context);
    } finally {
      this.isHookOnStack = false;
    }
    checkOutcome(await outcome);
  }
}
