import type { ExecutionPlan } from '@hsdk/compile';
import {
  type Diagnostic,
  type DiagnosticDetail,
  describeThrown,
  fail,
  isAutomaticDiagnosticLoggingEnabled,
  logDiagnostics,
  type Result,
} from '@hsdk/diagnostics';
import { describeValue, suggest } from '@hsdk/graph/backend';
import { Secrets } from '../lifecycle/secrets.ts';
import type { Receipt } from '../lifecycle/supervisor.ts';
import { Observation } from '../observe/observation.ts';
import { settlesWithin } from '../time/deadline.ts';
import { assemble } from './assemble.ts';
import { CallbackTrace } from './callback-trace.ts';
import { Course } from './course.ts';
import { Devices } from './devices/devices.ts';
import type { Operators } from './operators.ts';
import { type RunOptions, readOptions } from './options.ts';
import { bindClocks } from './partition/clocks.ts';
import type { Unreturned } from './partition/partition.ts';
import type { FinalState, RunSession } from './run-session.ts';
import type { RunStats } from './stats.ts';
import { stopOnAbort, stopOnSignals } from './stop-requests.ts';
import { completeAfter } from './time-limit.ts';

/** How often a change that is waiting asks whether it waits for its own caller. */
const SELF_JOIN_CHECK_MS = 50;

/** Puts a run together, and is what its caller holds. */
export class Session implements RunSession {
  readonly #plan: ExecutionPlan;
  readonly #trace = new CallbackTrace();
  readonly #secrets = new Secrets();
  readonly #course: Course;
  readonly #partition: Operators;
  readonly #ended: Promise<FinalState>;

  constructor(plan: ExecutionPlan, given: RunOptions, defaultPolicy: RunOptions['signalPolicy']) {
    const course = new Course(plan);
    const { records } = course;
    records.open();
    const options = readOptions(given, (message) =>
      records.report('RUNTIME_OPTION_INVALID', { message }),
    );
    const clocks = bindClocks(plan, options.clocks ?? {}, records.add);
    let transactions = 0;
    this.#plan = plan;
    this.#course = course;
    this.#partition = assemble(plan, clocks, options, {
      report: records.add,
      requestEnd: (request) => course.requestEnd(request),
      observation: new Observation(plan, options.observers ?? [], records.add),
      transports: options.transports ?? [],
      devices: new Devices(options.devices ?? [], records.add),
      follow: this.#trace.follow,
      secrets: this.#secrets,
      started: course.started.opened,
      nextTransactionId: () => ++transactions,
      hasFailed: () => records.hasErrors,
      finished: () => course.halt(),
    });
    if ((options.signalPolicy ?? defaultPolicy) === 'managed') stopOnSignals(course);
    if (options.signal) stopOnAbort(course, options.signal);
    if (options.duration)
      completeAfter(options.duration, course, this.#partition, plan.graph(), clocks);
    this.#ended = course.live(this.#partition);
  }

  get state(): 'running' | FinalState {
    return this.#course.state;
  }

  wait(): Promise<FinalState> {
    if (this.state !== 'running') return this.#ended;
    const caller = this.#partition.calling();
    if (caller === undefined && !this.#trace.isInsideCallback()) return this.#ended;
    // Where several callbacks are pending, only the stack says which of them this is.
    const detail = describeThrown(new Error('wait() was called here'));
    this.#reportSelfJoin(detail, this.#partition.unreturned(false), caller);
    return Promise.resolve('failed');
  }

  requestStop(options?: { readonly drain?: boolean; readonly error?: unknown }): void {
    if (options?.error !== undefined) {
      const { detail } = this.#secrets.hideInRecord({ detail: describeThrown(options.error) });
      this.#course.records.report('RUNTIME_STOPPED_FOR_ERROR', detail);
    } else if (options?.drain === true) this.#course.requestDrain();
    else this.#course.requestEnd('stopped');
  }

  diagnostics(): readonly Diagnostic[] {
    return this.#course.records.all();
  }

  stats(): RunStats {
    return this.#partition.stats();
  }

  updateParams(path: string, values: Readonly<Record<string, unknown>>): Promise<Result<Receipt>> {
    return this.#change(path, (id) => this.#partition.updateParams(id, values));
  }

  restart(path: string): Promise<Result<Receipt>> {
    return this.#change(path, (id) => this.#partition.restart(id));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.requestStop();
    await this.wait();
  }

  async #change(
    path: string,
    change: (id: number) => Promise<Result<Receipt>>,
  ): Promise<Result<Receipt>> {
    const paths = this.#plan.graph().operators.map((operator) => operator.path);
    if (!paths.includes(path)) {
      const message = `there is no operator ${describeValue(path)}${suggest(String(path), paths)}`;
      return fail('NotFound', message);
    }
    if (this.#course.isHalted) return fail('Closed', 'the run has ended');
    const id = paths.indexOf(path);
    const done = change(id);
    // Only the stack shows who awaits this, and a callback may begin to do so at any time.
    while (!(await settlesWithin(done, SELF_JOIN_CHECK_MS)) && !this.#course.isHalted) {
      if (!this.#trace.isInsideCallback()) continue;
      const pending = this.#partition.unreturned(false);
      const isOwnHook = pending.length === 1 && isHookOf(pending[0], id);
      if (!isOwnHook && !this.#course.isStarting) continue;
      const message = `A hook awaits a change of ${path}, which waits for that hook. Ask for the change without awaiting it.`;
      this.#reportSelfJoin({ message }, pending);
      return fail('NotReady', message);
    }
    if (!this.#course.isHalted) return done;
    // The run may give up on a hook that the change is waiting for.
    return Promise.race([done, this.#ended.then(() => fail('Closed', 'the run has ended'))]);
  }

  #reportSelfJoin(detail: DiagnosticDetail, pending: readonly Unreturned[], caller?: number): void {
    const operator = caller ?? (pending.length === 1 ? pending[0].operator : undefined);
    const record = this.#course.records.report('RUNTIME_SELF_JOIN_FORBIDDEN', detail, operator);
    if (!isAutomaticDiagnosticLoggingEnabled()) logDiagnostics([record], this.#plan.graph());
  }
}

function isHookOf({ operator, operation }: Unreturned, id: number): boolean {
  return operator === id && operation !== 'compute' && operation !== 'finish';
}
