import { type ExecutionPlan, expandedPlan } from '@hsdk/compile';
import {
  type Diagnostic,
  describeThrown,
  describeValue,
  fail,
  isAutomaticDiagnosticLoggingEnabled,
  logDiagnostics,
  type Result,
  suggest,
} from '@hsdk/diagnostics';
import { Secrets } from '../lifecycle/secrets.ts';
import type { Receipt } from '../lifecycle/supervisor.ts';
import { bindClocks } from './partition/clocks.ts';
import {
  type RunOptions,
  readOptions,
  readStopOptions,
  type StopOptions,
} from './partition/options.ts';
import type { Change, Operators } from './partition/partition.ts';
import { checkCosts } from './partition/simulated-cost.ts';
import { type RunStats, withTotals } from './partition/stats.ts';
import { ReplicatedStages } from './replicated-stages.ts';
import { RunLifecycle } from './run-lifecycle.ts';
import type { FinalState, RunSession } from './run-session.ts';
import { completeAfter, stopOnAbort, stopOnSignals } from './stop-conditions.ts';
import { createOperators } from './workers/create-operators.ts';

/** Sets up and starts a run. It is the object that `runAsync()` returns. */
export class Session implements RunSession {
  readonly #plan: ExecutionPlan;
  readonly #secrets = new Secrets();
  readonly #lifecycle: RunLifecycle;
  readonly #operators: Operators;
  readonly #stages: ReplicatedStages;
  readonly #ended: Promise<FinalState>;

  constructor(plan: ExecutionPlan, given: RunOptions, defaultPolicy: RunOptions['signalPolicy']) {
    const lifecycle = new RunLifecycle(plan);
    const { log } = lifecycle;
    log.open();
    this.#plan = plan;
    this.#lifecycle = lifecycle;
    const options = readOptions(given, this.#refuseOption);
    const { signalPolicy = defaultPolicy, signal, duration } = options;
    const expanded = expandedPlan(plan);
    const clocks = bindClocks(plan, options.clocks ?? {}, log.add);
    checkCosts(plan.graph(), clocks, options.simulatedCost ?? {}).forEach(this.#refuseOption);
    this.#operators = createOperators(expanded, clocks, options, {
      report: log.add,
      requestEnd: (request) => lifecycle.requestEnd(request),
      secrets: this.#secrets,
      started: lifecycle.started.opened,
      hasFailed: () => log.hasErrors,
      onFinished: () => lifecycle.finish(),
    });
    this.#stages = new ReplicatedStages(expanded.graph(), this.#operators);
    if (signalPolicy === 'managed') stopOnSignals(lifecycle);
    if (signal) stopOnAbort(lifecycle, signal);
    if (duration) completeAfter(lifecycle, duration, this.#operators, plan.graph(), clocks);
    this.#ended = lifecycle.run(this.#operators);
  }

  get state(): 'running' | FinalState {
    return this.#lifecycle.state;
  }

  wait(extra?: unknown): Promise<FinalState> {
    if (extra !== undefined)
      this.#refuseOption('wait() takes no options; give the run a duration or a signal.');
    if (this.state !== 'running') return this.#ended;
    const caller = this.#operators.operatorOnStack();
    if (caller === undefined) return this.#ended;
    const detail = describeThrown(new Error('wait() was called here'));
    const record = this.#lifecycle.log.report('RUNTIME_SELF_JOIN_FORBIDDEN', detail, caller);
    if (!isAutomaticDiagnosticLoggingEnabled()) logDiagnostics([record], this.#plan.graph());
    return Promise.resolve('failed');
  }

  requestStop(given?: StopOptions): void {
    const options = readStopOptions(given ?? {}, this.#refuseOption);
    if (options.error !== undefined) {
      const { detail } = this.#secrets.hideInRecord({ detail: describeThrown(options.error) });
      this.#lifecycle.log.report('RUNTIME_STOPPED_FOR_ERROR', detail);
    } else if (options.drain) this.#lifecycle.requestDrain();
    else this.#lifecycle.requestEnd('stopped');
  }

  diagnostics(): readonly Diagnostic[] {
    return this.#lifecycle.log.all();
  }

  stats(): RunStats {
    return withTotals(this.#stages.counts());
  }

  updateParams(path: string, values: unknown, extra?: unknown): Promise<Result<Receipt>> {
    if (extra === undefined) return this.#change(path, { kind: 'updateParams', values });
    const message = 'updateParams() takes a path and values, and no options';
    return Promise.resolve(fail('InvalidArgument', message));
  }

  restart(path: string, extra?: unknown): Promise<Result<Receipt>> {
    if (extra === undefined) return this.#change(path, { kind: 'restart' });
    const message = 'restart() takes only a path; change parameters with updateParams()';
    return Promise.resolve(fail('InvalidArgument', message));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.requestStop();
    await this.wait();
  }

  readonly #refuseOption = (message: string): void => {
    this.#lifecycle.log.report('RUNTIME_OPTION_INVALID', { message });
  };

  async #change(path: string, change: Change): Promise<Result<Receipt>> {
    const paths = this.#plan.graph().operators.map((operator) => operator.path);
    if (!paths.includes(path)) {
      const message = `there is no operator ${describeValue(path)}${suggest(String(path), paths)}`;
      return fail('NotFound', message);
    }
    const { isHalted, cleanups } = this.#lifecycle;
    if (isHalted) return fail('Closed', 'the run has ended');
    // The change may be waiting for a hook that hangs, so the end of the run also settles it.
    return new Promise((resolve) => {
      const giveUp = (): void => resolve(fail('Closed', 'the run has ended'));
      cleanups.add(giveUp);
      void this.#stages
        .change(path, change)
        .then(resolve)
        .finally(() => cleanups.delete(giveUp));
    });
  }
}
