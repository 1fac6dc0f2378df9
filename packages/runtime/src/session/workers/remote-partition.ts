import { diffPlans, type ExecutionPlan } from '@hsdk/compile';
import {
  createDiagnostic,
  createLogger,
  type DiagnosticDetail,
  describeThrown,
  registerTokens,
  type Token,
} from '@hsdk/diagnostics';
import type { ThreadObservers } from '../../observe/thread-observers.ts';
import { withoutSlots } from '../../threads/shared-memory.ts';
import { GRACE_MS } from '../../time/deadline.ts';
import { Latch } from '../../time/latch.ts';
import type { Thread, Threads } from '../../time/platform/platform.ts';
import type { PartitionHost, PendingCallback } from '../partition/partition.ts';
import type { Counts } from '../partition/stats.ts';
import { initialCounts } from './initial-counts.ts';
import type { Call, WorkerConfig, WorkerMessage, WorkerStatus } from './protocol.ts';
import type { WorkerMethods } from './worker-partition.ts';

type Method = keyof WorkerMethods;
type Reply<M extends Method> = Awaited<ReturnType<WorkerMethods[M]>>;

/** Where the messages of a worker go. */
export interface RemoteHost extends PartitionHost {
  readonly observers: ThreadObservers;
  checkCycles(): void;
}

/** How long `end()` waits for a worker that is still loading. */
const LOADING_MS = 2000;
/** A worker whose thread is free reports several times within this, if anything has changed. */
const SILENT_MS = 250;
/** How often a running worker is checked for a callback that holds its thread. */
const WATCH_MS = 1000;

/** The caller's thread's proxy for a worker. Once the worker has ended, every call returns undefined. */
export class RemotePartition {
  status: WorkerStatus;
  private readonly name: string;
  private readonly openCalls = new Map<number, Call & { resolve(value: unknown): void }>();
  private readonly log = createLogger({});
  private thread: Thread | undefined;
  /** Opens once the worker has loaded, or has failed to. */
  private readonly loaded = new Latch();
  private ended: Promise<void> | undefined;
  private watchdog: ReturnType<typeof setInterval> | undefined;
  /** The checks since its last message. A count, since this thread may itself have stood still. */
  private silentChecks = 0;
  private nextCallId = 0;
  private lastMessageAtMs = Number.NaN;
  private stoppedAtMs = Number.POSITIVE_INFINITY;

  constructor(
    private readonly plan: ExecutionPlan,
    private readonly config: WorkerConfig,
    private readonly host: RemoteHost,
  ) {
    this.name = plan.graph().partitions[config.partition].name;
    this.status = { counts: initialCounts(plan.graph(), config.partition), pending: [[], []] };
  }

  /** Starts the worker, which answers its first call once it has built its operators. */
  spawn(threads: Threads, execArgv: readonly string[] | undefined): void {
    const { name, config } = this;
    const [shared, attachments] = withoutSlots(config.shared);
    try {
      this.thread = threads.spawn({
        name,
        config: { ...config, shared },
        attachments,
        execArgv,
        onMessage: (message) => this.onMessage(message as WorkerMessage),
        onExit: (error) => {
          this.loaded.open();
          this.endWithError('RUNTIME_PARTITION_WORKER_LOST', 'has ended', describeThrown(error));
        },
      });
    } catch (error) {
      this.report('RUNTIME_PARTITION_LOAD_FAILED', 'could not be started', describeThrown(error));
    }
  }

  call<M extends Method>(
    method: M,
    ...args: Parameters<WorkerMethods[M]>
  ): Promise<Reply<M> | undefined> {
    return new Promise((resolve) => {
      if (this.thread === undefined) return resolve(undefined);
      const call = { id: this.nextCallId++, method, args };
      this.openCalls.set(call.id, { ...call, resolve });
      this.thread.send(call);
    });
  }

  /** Admits its operators, and from then on warns if one holds its thread. */
  start(time: number): void {
    void this.call('start', time);
    if (this.thread) this.watchdog = setInterval(() => this.checkBlocked(), WATCH_MS);
  }

  /** For calls after the last hook, when the session no longer checks for a worker that hangs. */
  async callWithTimeout<M extends 'close' | 'dispose' | 'shutDown'>(
    method: M,
    ...args: Parameters<WorkerMethods[M]>
  ): Promise<void> {
    const interval = setInterval(() => this.pendingCallbacks(false), GRACE_MS);
    await this.call(method, ...args);
    clearInterval(interval);
  }

  /** The counts that it last sent. One that is stuck in a callback sends none, so that is added. */
  counts(): Counts {
    const { counts } = this.status;
    const isSilent = this.thread && performance.now() - this.lastMessageAtMs > SILENT_MS;
    const current = isSilent ? this.currentCallback() : undefined;
    if (current?.operation !== 'compute') return counts;
    const { path } = this.plan.graph().operators[current.operator];
    const busy = { ...counts.operators[path], state: 'busy', waitsFor: [] } as const;
    return { ...counts, operators: { ...counts.operators, [path]: busy } };
  }

  stop(how: 'drain' | 'halt'): void {
    this.stoppedAtMs = Math.min(this.stoppedAtMs, performance.now());
    if (how === 'halt') clearInterval(this.watchdog);
    // A worker that has sent nothing is still loading, and has no hook to undo.
    if (Number.isNaN(this.lastMessageAtMs)) void this.end();
    else void this.call(how);
  }

  /** Called when a stop has run out of time. A worker that no longer answers is ended and reported. */
  pendingCallbacks(sourcesOnly: boolean): PendingCallback[] {
    if (this.thread === undefined) return [];
    const silentMs = performance.now() - Math.max(this.lastMessageAtMs, this.stoppedAtMs);
    if (silentMs < GRACE_MS / 2) return this.status.pending[Number(sourcesOnly)];
    const current = this.currentCallback();
    if (sourcesOnly && !(current && this.isLimitedByDrain(current.operator))) return [];
    if (current === undefined) {
      this.endWithError('RUNTIME_PARTITION_WORKER_LOST', 'stopped answering, and was ended', {});
    } else {
      const { operator, operation } = current;
      const what = 'was still blocked five seconds into the stop, and was ended';
      this.endWithError('RUNTIME_CALLBACK_HUNG', what, { operation }, operator);
    }
    return [];
  }

  /** Ends the worker, whatever it is doing. */
  async end(): Promise<void> {
    const { thread } = this;
    this.thread = undefined;
    clearInterval(this.watchdog);
    for (const { resolve } of this.openCalls.values()) resolve(undefined);
    this.openCalls.clear();
    if (thread) this.ended = this.endOnceLoaded(thread);
    await this.ended;
  }

  /** Node never closes a module's file that a worker was opening as it was ended. */
  private async endOnceLoaded(thread: Thread): Promise<void> {
    const limit = setTimeout(() => this.loaded.open(), LOADING_MS);
    await this.loaded.opened;
    clearTimeout(limit);
    await thread.end();
  }

  private checkBlocked(): void {
    const silentMs = this.silentChecks++ * WATCH_MS;
    // An idle worker is silent too, but answers.
    if (silentMs === WATCH_MS) void this.call('earliestWake');
    if (silentMs !== GRACE_MS) return;
    const what = 'has been blocked for five seconds';
    this.report('RUNTIME_PARTITION_WORKER_BLOCKED', what, {}, this.currentCallback()?.operator);
  }

  /** During a drain the time limit applies only to sources that have no inbox, as on the caller's thread. */
  private isLimitedByDrain(operator: number): boolean {
    const { inputs, trigger } = this.plan.graph().operators[operator];
    return !this.status.draining && inputs.length === 0 && trigger.kind !== 'onNotified';
  }

  /** The callback that the worker is in. This works even if the worker is blocked. */
  private currentCallback(): PendingCallback | undefined {
    const { shared, partition } = this.config;
    const running = Atomics.load(shared.running[partition], 0);
    if (running > 0) return { operator: running - 1, operation: 'compute' };
    const hook = [...this.openCalls.values()].find(({ method }) => method === 'runStage');
    return hook && { operator: hook.args[0] as number, operation: hook.args[1] as string };
  }

  private onMessage(message: WorkerMessage): void {
    if (message.kind !== 'log') this.loaded.open();
    if (this.thread === undefined) return;
    const { host } = this;
    const { partition } = this.config;
    if (message.kind === 'status' || message.kind === 'reply') this.silentChecks = 0;
    switch (message.kind) {
      case 'status':
        this.lastMessageAtMs = performance.now();
        this.status = message.status;
        break;
      case 'reply':
        this.lastMessageAtMs = performance.now();
        this.openCalls.get(message.id)?.resolve(message.value);
        this.openCalls.delete(message.id);
        break;
      case 'tokens':
        registerTokens(message.entries);
        break;
      case 'diagnostic': {
        const { token, source, ...rest } = message.diagnostic;
        const init = host.secrets.hideInRecord({ ...rest, source: { ...source, partition } });
        host.report(createDiagnostic(token, init));
        break;
      }
      case 'mismatch': {
        const changes = diffPlans(this.plan.json(), message.json).slice(0, 3);
        const what = `made a different plan: ${changes.map(({ text }) => text).join('; ')}`;
        this.endWithError('RUNTIME_PARTITION_PLAN_MISMATCH', what, {});
        break;
      }
      case 'log':
        this.log[message.level](message.fields, message.text);
        break;
      case 'observed':
        host.observers.deliver(message.index, message.data, partition);
        break;
      case 'end':
        host.requestEnd(message.request);
        break;
      case 'checkCycles':
        host.checkCycles();
        break;
      case 'finished':
        host.onFinished();
        break;
    }
  }

  private endWithError(
    token: Token,
    what: string,
    detail: DiagnosticDetail,
    operator?: number,
  ): void {
    if (this.thread === undefined) return;
    void this.end();
    this.report(token, what, detail, operator ?? this.currentCallback()?.operator);
  }

  private report(token: Token, what: string, more: DiagnosticDetail, operator?: number): void {
    const detail = {
      message: `The worker of partition '${this.name}' ${what}.`,
      operatorPath: this.plan.graph().operators[operator ?? -1]?.path,
      location: this.plan.bindings().operators[operator ?? -1]?.site.location,
      ...more,
    };
    const source = { partition: this.config.partition, operator };
    this.host.report(createDiagnostic(token, this.host.secrets.hideInRecord({ source, detail })));
  }
}
