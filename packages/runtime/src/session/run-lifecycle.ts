import { type ExecutionPlan, expandedPlan } from '@hsdk/compile';
import type { DiagnosticDetail } from '@hsdk/diagnostics';
import { type Stage, startupStages } from '@hsdk/graph';
import type { EndRequest } from '../kernel/host.ts';
import type { RunEnd } from '../observe/observer.ts';
import { Deadline, GRACE_MS } from '../time/deadline.ts';
import { delay } from '../time/delay.ts';
import { Latch } from '../time/latch.ts';
import { MAX_TIMEOUT_MS } from '../time/platform/platform.ts';
import type { Operators, PendingCallback } from './partition/partition.ts';
import { RunLog } from './run-log.ts';
import type { FinalState } from './run-session.ts';

const STARTUP = { phase: 'startup' } as const;
const ROLLBACK = { phase: 'startup', role: 'rollback' } as const;
const SHUTDOWN = { phase: 'shutdown', role: 'teardown' } as const;

/** Takes a run through its life: startup, running, and cleanup. */
export class RunLifecycle {
  state: 'running' | FinalState = 'running';
  readonly log: RunLog;
  /** Called when the run ends, so that none of its timers and listeners outlives it. */
  readonly cleanups: Set<() => void> = new Set();
  /** Opens when startup has ended, well or not. */
  readonly started: Latch = new Latch();
  private readonly halted = new Latch();
  private readonly deadline = new Deadline(() => this.reportHung(false));
  /** The callbacks that the run has stopped waiting for. */
  private readonly hung: PendingCallback[] = [];
  private readonly ids: readonly number[];
  private phase: 'startup' | 'running' | 'draining' | 'halted' = 'startup';
  private request: EndRequest | undefined;
  private end: RunEnd = 'notStarted';
  private operators: Operators | undefined;

  constructor(plan: ExecutionPlan) {
    this.ids = expandedPlan(plan)
      .graph()
      .operators.map(({ id }) => id);
    this.log = new RunLog(plan, () => this.abort());
  }

  get isHalted(): boolean {
    return this.phase === 'halted';
  }

  /** Runs the operators from their first hook to their last. Never rejects. */
  async run(operators: Operators): Promise<FinalState> {
    this.operators = operators;
    // A run may be waiting on nothing that Node knows of, such as an inbox.
    const keepAlive = setInterval(() => {}, MAX_TIMEOUT_MS);
    this.cleanups.add(() => clearInterval(keepAlive));
    // Lets `runAsync()` return the session before any callback runs.
    await undefined;

    if (!this.isHalted) await this.deadline.guard(operators.open());
    for (const stage of startupStages) await this.runStage(stage, this.ids, STARTUP);
    const cleanupPhase = this.log.hasErrors ? ROLLBACK : SHUTDOWN;
    if (this.phase === 'startup') {
      this.phase = 'running';
      this.end = 'incomplete';
      operators.start();
    } else {
      operators.halt();
    }
    this.started.open();

    await this.halted.opened;
    await this.deadline.guard(operators.settled(this.hung.map(({ operator }) => operator)));
    const reversed = this.ids.toReversed();
    await this.runStage('stop', reversed, cleanupPhase);
    await this.runStage('release', reversed, cleanupPhase);
    await this.runStage('dispose', reversed, cleanupPhase);
    await operators.close(this.log.hasErrors && this.end === 'complete' ? 'incomplete' : this.end);
    await operators.dispose();
    for (const cleanup of this.cleanups) cleanup();
    this.cleanups.clear();
    this.state = this.log.hasErrors ? 'failed' : (this.request ?? 'completed');
    this.log.close();
    return this.state;
  }

  /** Calls `action` after a delay, unless the run has ended by then. */
  after(delayMs: number, action: () => void): void {
    this.cleanups.add(delay(delayMs, action));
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
    if (request === 'stopped') this.operators?.noteStop(true);
    if (this.phase === 'running') {
      this.request = request;
      this.phase = 'draining';
      this.after(GRACE_MS, () => {
        this.reportHung(true);
        if (this.phase === 'draining') this.reportSlowDrain();
      });
      this.operators?.drain();
    } else if (request === 'stopped') {
      if (this.phase === 'draining') this.request = request;
      else this.requestEnd(request);
    }
  }

  /** Cuts a drain short after this long. Watchdogs get their last tick in time for it to reach a motor. */
  limitDrain(limitMs: number): void {
    this.after(0.75 * limitMs, () => this.operators?.runLastTicks());
    this.after(limitMs, () => {
      if (this.phase === 'draining') {
        this.log.report('RUNTIME_DRAIN_TIMED_OUT', { message: this.describeWork() });
      }
      this.requestEnd('stopped');
    });
  }

  /** Called when every operator has finished. */
  finish(): void {
    if (!this.isHalted) this.end = 'complete';
    this.halt();
  }

  /** Begins no more callbacks. Unlike `abort()`, it sets no time limit on cleanup. */
  private halt(): void {
    if (this.isHalted) return;
    this.phase = 'halted';
    this.operators?.halt();
    this.halted.open();
  }

  private reportSlowDrain(): void {
    const message = `The run is ending, but its drain has taken five seconds. ${this.describeWork()}`;
    this.log.report('RUNTIME_DRAIN_SLOW', { message });
  }

  /** What a drain waits for. */
  private describeWork(): string {
    const { operators = {}, inputs = {} } = this.operators?.counts() ?? {};
    const busy = Object.keys(operators).filter((path) => operators[path].state === 'busy');
    const queued = Object.entries(inputs).flatMap(([path, { queued }]) =>
      queued > 0 ? `${queued} at ${path}` : [],
    );
    const list = (items: string[]): string => items.slice(0, 10).join(', ') || 'none';
    return `Operators still busy: ${list(busy)}. Samples still queued: ${list(queued)}.`;
  }

  private abort(): void {
    this.operators?.noteStop(false);
    this.deadline.enforce();
    this.halt();
  }

  /** Runs one stage of each operator in turn. A halt interrupts startup, but never cleanup. */
  private async runStage(
    stage: Stage,
    ids: readonly number[],
    where: DiagnosticDetail,
  ): Promise<void> {
    for (const id of ids) {
      if (where === STARTUP && this.isHalted) return;
      const running = this.operators?.runStage(id, stage);
      const failures = running instanceof Promise ? await this.deadline.guard(running) : running;
      for (const failure of failures ?? []) {
        const role = this.log.hasErrors ? where.role : undefined;
        this.log.report('RUNTIME_LIFECYCLE_CALLBACK_FAILED', { ...failure, ...where, role }, id);
      }
    }
  }

  private reportHung(sourcesOnly: boolean): void {
    for (const { operator, operation } of this.operators?.pendingCallbacks(sourcesOnly) ?? []) {
      if (this.hung.some((it) => it.operator === operator && it.operation === operation)) continue;
      this.hung.push({ operator, operation });
      this.log.report('RUNTIME_CALLBACK_HUNG', { operation }, operator);
    }
  }
}
