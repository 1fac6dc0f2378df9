import type { ExecutionPlan } from '@hsdk/compile';
import {
  createDiagnostic,
  type Diagnostic,
  type DiagnosticDetail,
  DiagnosticLog,
  fail,
  isAutomaticDiagnosticLoggingEnabled,
  logDiagnostics,
  type Result,
  type Token,
} from '@hsdk/diagnostics';
import type { Stage } from '@hsdk/graph';
import { describeValue, startupStages, suggest } from '@hsdk/graph/backend';
import { platform } from '#platform';
import type { EndRequest } from '../activation/host.ts';
import type { Receipt } from '../lifecycle/supervisor.ts';
import { MAX_TIMEOUT_MS } from '../platform.ts';
import { bindClocks } from '../wiring/clocks.ts';
import { CallbackTrace } from './callback-trace.ts';
import { Deadline, GRACE_MS } from './deadline.ts';
import type { RunOptions } from './options.ts';
import { Partition } from './partition.ts';
import type { FinalState, RunSession } from './run-session.ts';
import { manageSignals } from './signals.ts';
import type { RunStats } from './stats.ts';

/** How long the queues may drain after a signal. */
const SIGNAL_DRAIN_MS = 2000;

/** Takes a run through its life: startup, running, and cleanup. */
export class Session implements RunSession {
  state: 'running' | FinalState = 'running';
  readonly #plan: ExecutionPlan;
  readonly #log = new DiagnosticLog();
  readonly #trace = new CallbackTrace();
  readonly #deadline = new Deadline(() => this.#reportHung(false));
  readonly #started = signalled();
  readonly #halted = signalled();
  readonly #ended: Promise<FinalState>;
  readonly #partition: Partition | undefined;
  /** What must be undone so that nothing outlives the run. */
  readonly #undo: (() => void)[] = [];
  #phase: 'startup' | 'running' | 'draining' | 'halted' = 'startup';
  #request: EndRequest | undefined;
  #transactions = 0;

  constructor(plan: ExecutionPlan, options: RunOptions, managesSignals: boolean) {
    this.#plan = plan;
    const report = (diagnostic: Diagnostic): void => this.#report(diagnostic);
    const clocks = bindClocks(plan, options.clocks ?? {}, report);
    this.#partition = new Partition(plan, clocks, options.strict === true, {
      report,
      requestEnd: (request) => this.#requestEnd(request),
      follow: this.#trace.follow,
      started: this.#started.promise,
      nextTransactionId: () => ++this.#transactions,
      finished: () => this.#halt(),
    });
    // A run may be waiting on nothing that Node knows of, such as an inbox.
    const keepAlive = setInterval(() => {}, MAX_TIMEOUT_MS);
    this.#undo.push(() => clearInterval(keepAlive));
    if (managesSignals) this.#manageSignals();
    if (options.signal) this.#obey(options.signal);
    // Deferred, so that the caller holds the session before any callback runs.
    this.#ended = Promise.resolve().then(() => this.#live(this.#partition as Partition));
  }

  wait(): Promise<FinalState> {
    if (this.state !== 'running') return this.#ended;
    const caller = this.#partition?.calling();
    if (caller === undefined && !this.#trace.isInsideCallback()) return this.#ended;
    const pending = this.#partition?.unreturned(false) ?? [];
    const operator = caller ?? (pending.length === 1 ? pending[0].operator : undefined);
    const record = this.#reportOn('RUNTIME_SELF_JOIN_FORBIDDEN', operator, {});
    if (!isAutomaticDiagnosticLoggingEnabled()) logDiagnostics([record], this.#plan.graph());
    return Promise.resolve('failed');
  }

  requestStop(options: { readonly drain?: boolean } = {}): void {
    if (options.drain !== true || this.#phase === 'startup' || this.#phase === 'halted') {
      this.#requestEnd('stopped');
    } else if (this.#phase === 'running') {
      this.#request = 'stopped';
      this.#phase = 'draining';
      this.#after(GRACE_MS, () => this.#reportHung(true));
      this.#partition?.drain();
    }
  }

  diagnostics(): readonly Diagnostic[] {
    return this.#log.records();
  }

  stats(): RunStats {
    return (this.#partition as Partition).stats();
  }

  updateParams(path: string, values: Readonly<Record<string, unknown>>): Promise<Result<Receipt>> {
    return this.#change(path, (partition, id) => partition.updateParams(id, values));
  }

  restart(path: string): Promise<Result<Receipt>> {
    return this.#change(path, (partition, id) => partition.restart(id));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.requestStop();
    await this.wait();
  }

  async #live(partition: Partition): Promise<FinalState> {
    const ids = this.#plan.graph().operators.map(({ id }) => id);
    for (const stage of startupStages) await this.#runStage(stage, ids, { phase: 'startup' });
    const startupFailed = this.#phase === 'halted' && this.#log.hasErrors;
    if (this.#phase === 'startup') {
      this.#phase = 'running';
      partition.start();
    }
    this.#started.resolve();
    await this.#halted.promise;
    partition.halt();
    if (!this.#hung) await this.#deadline.guard(partition.settled());
    const where = startupFailed
      ? ({ phase: 'startup', role: 'rollback' } as const)
      : ({ phase: 'shutdown', role: 'teardown' } as const);
    ids.reverse();
    for (const stage of ['stop', 'release'] as const) await this.#runStage(stage, ids, where);
    partition.dispose();
    for (const undo of this.#undo) undo();
    this.state = this.#log.hasErrors ? 'failed' : (this.#request ?? 'completed');
    if (this.state === 'failed' && isAutomaticDiagnosticLoggingEnabled()) {
      logDiagnostics(this.diagnostics(), this.#plan.graph());
    }
    return this.state;
  }

  /** One barrier. Startup breaks off when the run halts; cleanup always goes to the end. */
  async #runStage(stage: Stage, ids: readonly number[], where: DiagnosticDetail): Promise<void> {
    for (const id of ids) {
      if (where.role === undefined && this.#phase === 'halted') return;
      const running = this.#partition?.runStage(id, stage);
      const failures = running instanceof Promise ? await this.#deadline.guard(running) : running;
      for (const failure of failures ?? []) {
        const role = this.#log.hasErrors ? where.role : undefined;
        this.#reportOn('RUNTIME_LIFECYCLE_CALLBACK_FAILED', id, { ...failure, ...where, role });
      }
    }
  }

  #change(
    path: string,
    change: (partition: Partition, id: number) => Promise<Result<Receipt>>,
  ): Promise<Result<Receipt>> {
    const paths = this.#plan.graph().operators.map((operator) => operator.path);
    if (!paths.includes(path)) {
      const message = `there is no operator ${describeValue(path)}${suggest(String(path), paths)}`;
      return Promise.resolve(fail('NotFound', message));
    }
    if (this.#phase === 'halted') return Promise.resolve(fail('Closed', 'the run has ended'));
    return change(this.#partition as Partition, paths.indexOf(path));
  }

  #report(diagnostic: Diagnostic): void {
    if (this.state !== 'running') return;
    const isNew = this.#log.add(diagnostic);
    if (diagnostic.severity === 'error') {
      this.#deadline.enforce();
      this.#halt();
    } else if (isNew && isAutomaticDiagnosticLoggingEnabled()) {
      // A warning explains a run that may go on for hours, so it cannot wait for the end.
      logDiagnostics([diagnostic], this.#plan.graph());
    }
  }

  #reportOn(token: Token, operator: number | undefined, detail: DiagnosticDetail): Diagnostic {
    const operatorPath = this.#plan.graph().operators[operator ?? -1]?.path;
    const location = this.#plan.bindings().operators[operator ?? -1]?.site.location;
    const init = { source: { operator }, detail: { operatorPath, location, ...detail } };
    const diagnostic = createDiagnostic(token, init);
    this.#report(diagnostic);
    return diagnostic;
  }

  readonly #hungCallbacks = new Set<string>();

  get #hung(): boolean {
    return this.#hungCallbacks.size > 0;
  }

  #reportHung(sourcesOnly: boolean): void {
    for (const { operator, operation } of this.#partition?.unreturned(sourcesOnly) ?? []) {
      if (this.#hungCallbacks.has(`${operator} ${operation}`)) continue;
      this.#hungCallbacks.add(`${operator} ${operation}`);
      this.#reportOn('RUNTIME_CALLBACK_HUNG', operator, { operation });
    }
  }

  #requestEnd(request: EndRequest): void {
    if (this.state !== 'running') return;
    if (this.#request !== 'stopped') this.#request = request;
    this.#deadline.enforce();
    this.#halt();
  }

  #halt(): void {
    if (this.#phase === 'halted') return;
    this.#phase = 'halted';
    this.#partition?.halt();
    this.#halted.resolve();
  }

  #after(delayMs: number, action: () => void): void {
    const timeout = setTimeout(action, delayMs);
    this.#undo.push(() => clearTimeout(timeout));
  }

  #obey(signal: AbortSignal): void {
    const stop = (): void => this.requestStop();
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    this.#undo.push(() => signal.removeEventListener('abort', stop));
  }

  #manageSignals(): void {
    if (platform.signals === undefined) {
      this.#reportOn('RUNTIME_MANAGED_SIGNAL_DOMAIN_REQUIRED', undefined, {});
      return;
    }
    const record = (token: Token, signal: string): void =>
      void this.#reportOn(token, undefined, { message: `The process received ${signal}.` });
    const unmanage = manageSignals(platform.signals, {
      received: (signal) => {
        record('RUNTIME_MANAGED_SIGNAL_RECEIVED', signal);
        this.requestStop({ drain: true });
        this.#after(SIGNAL_DRAIN_MS, () => this.requestStop());
      },
      escalated: (signal) => {
        record('RUNTIME_MANAGED_SIGNAL_ESCALATED', signal);
        this.requestStop();
      },
    });
    this.#undo.push(unmanage);
  }
}

function signalled(): { promise: Promise<void>; resolve: () => void } {
  let resolve = (): void => {};
  const promise = new Promise<void>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
