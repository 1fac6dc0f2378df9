import type { ExecutionPlan } from '@hsdk/compile';
import {
  type Diagnostic,
  describeThrown,
  fail,
  isAutomaticDiagnosticLoggingEnabled,
  logDiagnostics,
  type Result,
} from '@hsdk/diagnostics';
import { describeValue, suggest } from '@hsdk/graph/backend';
import { RunStatus } from '../kernel/run-status.ts';
import { Secrets } from '../lifecycle/secrets.ts';
import type { Receipt } from '../lifecycle/supervisor.ts';
import { ThreadObservers } from '../observe/thread-observers.ts';
import { bindClocks } from './partition/clocks.ts';
import { Devices } from './partition/devices/devices.ts';
import type { Operators } from './partition/operators.ts';
import {
  type RunOptions,
  readOptions,
  readStopOptions,
  type StopOptions,
} from './partition/options.ts';
import { type RunStats, withTotals } from './partition/stats.ts';
import { RunLifecycle } from './run-lifecycle.ts';
import type { FinalState, RunSession } from './run-session.ts';
import { stopOnAbort, stopOnSignals } from './stop-requests.ts';
import { completeAfter } from './time-limit.ts';
import { assemble } from './workers/assemble.ts';

async function refuseExtra(message: string): Promise<Result<never>> {
  return fail('InvalidArgument', message);
}

/** Puts a run together, and is what its caller holds. */
export class Session implements RunSession {
  readonly #plan: ExecutionPlan;
  readonly #secrets = new Secrets();
  /** How to end each change that is under way. */
  readonly #changes = new Set<() => void>();
  readonly #lifecycle: RunLifecycle;
  readonly #partition: Operators;
  readonly #ended: Promise<FinalState>;

  constructor(plan: ExecutionPlan, given: RunOptions, defaultPolicy: RunOptions['signalPolicy']) {
    const lifecycle = new RunLifecycle(plan);
    const { records } = lifecycle;
    records.open();
    this.#lifecycle = lifecycle;
    const options = readOptions(given, this.#refuseOption);
    const clocks = bindClocks(plan, options.clocks ?? {}, records.add);
    let transactions = 0;
    this.#plan = plan;
    this.#partition = assemble(plan, clocks, options, {
      report: records.add,
      requestEnd: (request) => lifecycle.requestEnd(request),
      observation: new ThreadObservers(plan, options.observers ?? [], records.add),
      transports: options.transports ?? [],
      devices: new Devices(options.devices ?? [], records.add),
      secrets: this.#secrets,
      status: new RunStatus(plan),
      started: lifecycle.started.opened,
      nextTransactionId: () => ++transactions,
      hasFailed: () => records.hasErrors,
      finished: () => lifecycle.finish(),
    });
    if ((options.signalPolicy ?? defaultPolicy) === 'managed') stopOnSignals(lifecycle);
    if (options.signal) stopOnAbort(lifecycle, options.signal);
    if (options.duration)
      completeAfter(options.duration, lifecycle, this.#partition, plan.graph(), clocks);
    lifecycle.teardown.defer(() => {
      for (const giveUp of this.#changes) giveUp();
    });
    this.#ended = lifecycle.live(this.#partition);
  }

  get state(): 'running' | FinalState {
    return this.#lifecycle.state;
  }

  wait(extra?: unknown): Promise<FinalState> {
    if (extra !== undefined)
      this.#refuseOption('wait() takes no options; give the run a duration or a signal.');
    if (this.state !== 'running') return this.#ended;
    const caller = this.#partition.calling();
    if (caller === undefined) return this.#ended;
    const detail = describeThrown(new Error('wait() was called here'));
    const record = this.#lifecycle.records.report('RUNTIME_SELF_JOIN_FORBIDDEN', detail, caller);
    if (!isAutomaticDiagnosticLoggingEnabled()) logDiagnostics([record], this.#plan.graph());
    return Promise.resolve('failed');
  }

  requestStop(given?: StopOptions): void {
    const options = readStopOptions(given ?? {}, this.#refuseOption);
    if (options.error !== undefined) {
      const { detail } = this.#secrets.hideInRecord({ detail: describeThrown(options.error) });
      this.#lifecycle.records.report('RUNTIME_STOPPED_FOR_ERROR', detail);
    } else if (options.drain) this.#lifecycle.requestDrain();
    else this.#lifecycle.requestEnd('stopped');
  }

  diagnostics(): readonly Diagnostic[] {
    return this.#lifecycle.records.all();
  }

  stats(): RunStats {
    return withTotals(this.#partition.counts());
  }

  updateParams(
    path: string,
    values: Readonly<Record<string, unknown>>,
    extra?: unknown,
  ): Promise<Result<Receipt>> {
    if (extra !== undefined)
      return refuseExtra('updateParams() takes a path and values, and no options');
    return this.#change(path, (id) => this.#partition.updateParams(id, values));
  }

  restart(path: string, extra?: unknown): Promise<Result<Receipt>> {
    if (extra !== undefined)
      return refuseExtra('restart() takes only a path; change parameters with updateParams()');
    return this.#change(path, (id) => this.#partition.restart(id));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.requestStop();
    await this.wait();
  }

  readonly #refuseOption = (message: string): void => {
    this.#lifecycle.records.report('RUNTIME_OPTION_INVALID', { message });
  };

  async #change(
    path: string,
    change: (id: number) => Promise<Result<Receipt>>,
  ): Promise<Result<Receipt>> {
    const paths = this.#plan.graph().operators.map((operator) => operator.path);
    if (!paths.includes(path)) {
      const message = `there is no operator ${describeValue(path)}${suggest(String(path), paths)}`;
      return fail('NotFound', message);
    }
    if (this.#lifecycle.isHalted) return fail('Closed', 'the run has ended');
    // The run may give up on a hook that the change is waiting for.
    return new Promise((resolve) => {
      const giveUp = (): void => resolve(fail('Closed', 'the run has ended'));
      this.#changes.add(giveUp);
      void change(paths.indexOf(path))
        .then(resolve)
        .finally(() => this.#changes.delete(giveUp));
    });
  }
}
