import type { ExecutionPlan } from '@hsdk/compile';
import type { DiagnosticDetail } from '@hsdk/diagnostics';
import type { Stage } from '@hsdk/graph';
import { startupStages } from '@hsdk/graph/backend';
import type { EndRequest } from '../kernel/host.ts';
import type { RunEnd } from '../observe/observer.ts';
import { Deadline, GRACE_MS } from '../time/deadline.ts';
import { Latch } from '../time/latch.ts';
import { MAX_TIMEOUT_MS } from '../time/platform/platform.ts';
import type { Operators } from './partition/operators.ts';
import { RunLog } from './run-log.ts';
import type { FinalState } from './run-session.ts';
import { Teardown } from './teardown.ts';

const STARTUP = { phase: 'startup' } as const;
const ROLLBACK = { phase: 'startup', role: 'rollback' } as const;
const SHUTDOWN = { phase: 'shutdown', role: 'teardown' } as const;

/** Takes a run through its life: startup, running, and cleanup. */
export class RunLifecycle {
  state: 'running' | FinalState = 'running';
  readonly records: RunLog;
  readonly teardown: Teardown = new Teardown();
  /** Opens when startup has ended, well or not. */
  readonly started: Latch = new Latch();
  private readonly halted = new Latch();
  private readonly deadline = new Deadline(() => this.reportHung(false));
  /** The callbacks that have been given up on, by operator. */
  private readonly hung = new Map<number, Set<string>>();
  private readonly ids: readonly number[];
  private phase: 'startup' | 'running' | 'draining' | 'halted' = 'startup';
  private request: EndRequest | undefined;
  private end: RunEnd = 'notStarted';
  private partition: Operators | undefined;

  constructor(plan: ExecutionPlan) {
    this.ids = plan.graph().operators.map(({ id }) => id);
    this.records = new RunLog(plan, () => this.abort());
  }

  get isStarting(): boolean {
    return this.phase === 'startup';
  }

  get isHalted(): boolean {
    return this.phase === 'halted';
  }

  /** Runs the operators from their first hook to their last. Never rejects. */
  async live(partition: Operators): Promise<FinalState> {
    this.partition = partition;
    // A run may be waiting on nothing that Node knows of, such as an inbox.
    const keepAlive = setInterval(() => {}, MAX_TIMEOUT_MS);
    this.teardown.defer(() => clearInterval(keepAlive));
    // The caller holds the session before any callback runs.
    await undefined;

    if (!this.isHalted) await this.deadline.guard(partition.open());
    for (const stage of startupStages) await this.runStage(stage, this.ids, STARTUP);
    const cleanup = this.records.hasErrors ? ROLLBACK : SHUTDOWN;
    if (this.phase === 'startup') {
      this.phase = 'running';
      this.end = 'incomplete';
      partition.start();
    } else {
      partition.halt();
    }
    this.started.open();

    await this.halted.opened;
    await this.deadline.guard(partition.settled((operator) => !this.hung.has(operator)));
    const reversed = this.ids.toReversed();
    await this.runStage('stop', reversed, cleanup);
    await this.runStage('release', reversed, cleanup);
    await this.runStage('dispose', reversed, cleanup);
    await partition.close(
      this.records.hasErrors && this.end === 'complete' ? 'incomplete' : this.end,
    );
    await partition.dispose();
    this.teardown.run();
    this.state = this.records.hasErrors ? 'failed' : (this.request ?? 'completed');
    this.records.close();
    return this.state;
  }

  /** Ends the run without draining. */
  requestEnd(request: EndRequest): void {
    if (this.state !== 'running') return;
    if (this.request !== 'stopped') this.request = request;
    if (this.request === 'requestedCompleted' && this.end === 'incomplete') this.end = 'complete';
    this.abort();
  }

  /** Ends the run once its queues are empty. */
  requestDrain(request: EndRequest = 'stopped'): void {
    if (request === 'stopped') this.partition?.noteStop(true);
    if (this.phase === 'running') {
      this.request = request;
      this.phase = 'draining';
      this.teardown.after(GRACE_MS, () => this.reportHung(true));
      this.partition?.drain();
    } else if (request === 'stopped') {
      if (this.phase === 'draining') this.request = request;
      else this.requestEnd(request);
    }
  }

  /** Hears that every operator has finished. */
  finish(): void {
    if (!this.isHalted) this.end = 'complete';
    this.halt();
  }

  /** Admits no more callbacks. By itself it leaves cleanup all the time that it needs. */
  private halt(): void {
    if (this.isHalted) return;
    this.phase = 'halted';
    this.partition?.halt();
    this.halted.open();
  }

  private abort(): void {
    this.partition?.noteStop(false);
    this.deadline.enforce();
    this.halt();
  }

  /** One barrier. Startup breaks off when the run halts; cleanup always goes to the end. */
  private async runStage(
    stage: Stage,
    ids: readonly number[],
    where: DiagnosticDetail,
  ): Promise<void> {
    for (const id of ids) {
      if (where === STARTUP && this.isHalted) return;
      const running = this.partition?.runStage(id, stage);
      const failures = running instanceof Promise ? await this.deadline.guard(running) : running;
      for (const failure of failures ?? []) {
        const detail = {
          ...failure,
          ...where,
          role: this.records.hasErrors ? where.role : undefined,
        };
        this.records.report('RUNTIME_LIFECYCLE_CALLBACK_FAILED', detail, id);
      }
    }
  }

  private reportHung(sourcesOnly: boolean): void {
    for (const { operator, operation } of this.partition?.unreturned(sourcesOnly) ?? []) {
      const operations = this.hung.get(operator) ?? new Set();
      if (operations.has(operation)) continue;
      this.hung.set(operator, operations.add(operation));
      this.records.report('RUNTIME_CALLBACK_HUNG', { operation }, operator);
    }
  }
}
