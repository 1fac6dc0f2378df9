import { diffPlans, type ExecutionPlan } from '@hsdk/compile';
import {
  createDiagnostic,
  createLogger,
  type DiagnosticDetail,
  describeThrown,
  type Token,
} from '@hsdk/diagnostics';
import { withoutSlots } from '../../threads/shared-memory.ts';
import { GRACE_MS } from '../../time/deadline.ts';
import { Latch } from '../../time/latch.ts';
import type { Thread, Threads } from '../../time/platform/platform.ts';
import type { PartitionHost, Unreturned } from '../partition/partition.ts';
import { blankStats } from './blank-stats.ts';
import type { Briefing, Call, Notice, Status } from './protocol.ts';
import type { WorkerPartition } from './worker-partition.ts';

type Method = keyof WorkerPartition;
type Answer<M extends Method> = Awaited<ReturnType<WorkerPartition[M]>>;

/** How long a worker that is to end may go on loading. */
const LOADING_MS = 2000;

/** A worker, as the caller's thread sees it. Once it has ended, every call gives undefined. */
export class RemotePartition {
  status: Status;
  private readonly name: string;
  private readonly pending = new Map<number, Call & { resolve(value: unknown): void }>();
  private readonly log = createLogger({});
  private thread: Thread | undefined;
  /** Opens once the worker has loaded, or has failed to. */
  private readonly loaded = new Latch();
  private ended: Promise<void> | undefined;
  private calls = 0;
  private heardAtMs = Number.NaN;
  private stoppedAtMs = Number.POSITIVE_INFINITY;

  constructor(
    private readonly plan: ExecutionPlan,
    private readonly briefing: Briefing,
    private readonly host: PartitionHost,
    private readonly askForCycleCheck: () => void,
  ) {
    this.name = plan.graph().partitions[briefing.partition].name;
    this.status = { stats: blankStats(plan.graph(), briefing.partition), unreturned: [[], []] };
  }

  /** Starts the worker, which answers its first call once it has built its operators. */
  spawn(threads: Threads, execArgv: readonly string[] | undefined): void {
    const { name, briefing } = this;
    const [shared, attachments] = withoutSlots(briefing.shared);
    try {
      this.thread = threads.spawn({
        name,
        briefing: { ...briefing, shared },
        attachments,
        execArgv,
        heard: (notice) => this.hear(notice as Notice),
        lost: (error) => {
          this.loaded.open();
          this.lose('RUNTIME_PARTITION_WORKER_LOST', 'has ended', describeThrown(error));
        },
      });
    } catch (error) {
      this.report('RUNTIME_PARTITION_LOAD_FAILED', 'could not be started', describeThrown(error));
    }
  }

  call<M extends Method>(
    method: M,
    ...args: Parameters<WorkerPartition[M]>
  ): Promise<Answer<M> | undefined> {
    return new Promise((resolve) => {
      if (this.thread === undefined) return resolve(undefined);
      const call = { id: this.calls++, method, args };
      this.pending.set(call.id, { ...call, resolve });
      this.thread.send(call);
    });
  }

  /** A call after the last hook, when the session keeps no deadline for a worker that hangs. */
  async callLast<M extends 'close' | 'dispose' | 'leave'>(
    method: M,
    ...args: Parameters<WorkerPartition[M]>
  ): Promise<void> {
    const watch = setInterval(() => this.unreturned(false), GRACE_MS);
    await this.call(method, ...args);
    clearInterval(watch);
  }

  stop(how: 'drain' | 'halt'): void {
    this.stoppedAtMs = Math.min(this.stoppedAtMs, performance.now());
    // One that has not spoken is still loading, and has no hook to undo.
    if (Number.isNaN(this.heardAtMs)) void this.end();
    else void this.call(how);
  }

  /** Asked when a stop has run out of time. A worker that no longer answers is ended, and named. */
  unreturned(sourcesOnly: boolean): Unreturned[] {
    if (this.thread === undefined) return [];
    const answers = performance.now() - Math.max(this.heardAtMs, this.stoppedAtMs) < GRACE_MS / 2;
    if (answers) return this.status.unreturned[Number(sourcesOnly)];
    const culprit = this.culprit();
    if (sourcesOnly && !(culprit && this.isLimitedByDrain(culprit.operator))) return [];
    if (culprit === undefined) {
      this.lose('RUNTIME_PARTITION_WORKER_LOST', 'stopped answering, and was ended', {});
    } else {
      const { operator, operation } = culprit;
      this.lose('RUNTIME_CALLBACK_HUNG', 'was ended', { operation }, operator);
    }
    return [];
  }

  /** Ends the worker, whatever it is doing. */
  async end(): Promise<void> {
    const { thread } = this;
    this.thread = undefined;
    for (const { resolve } of this.pending.values()) resolve(undefined);
    this.pending.clear();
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

  /** As on the caller's thread, a drain limits only the `compute()` of a source with no inbox. */
  private isLimitedByDrain(operator: number): boolean {
    const { inputs, trigger } = this.plan.graph().operators[operator];
    return !this.status.draining && inputs.length === 0 && trigger.kind !== 'onNotified';
  }

  private culprit(): Unreturned | undefined {
    const { shared, partition } = this.briefing;
    const running = Atomics.load(shared.running[partition], 0);
    if (running > 0) return { operator: running - 1, operation: 'compute' };
    const hook = [...this.pending.values()].find(({ method }) => method === 'runStage');
    return hook && { operator: hook.args[0] as number, operation: hook.args[1] as string };
  }

  private hear(notice: Notice): void {
    if (notice.kind !== 'log') this.loaded.open();
    if (this.thread === undefined) return;
    if (notice.kind === 'status') this.status = notice.status;
    if (notice.kind === 'status' || notice.kind === 'reply') this.heardAtMs = performance.now();
    if (notice.kind === 'reply') {
      this.pending.get(notice.id)?.resolve(notice.value);
      this.pending.delete(notice.id);
    } else if (notice.kind === 'diagnostic') {
      const { token, source, ...rest } = notice.diagnostic;
      const { partition } = this.briefing;
      const init = this.host.secrets.hideInRecord({ ...rest, source: { ...source, partition } });
      this.host.report(createDiagnostic(token, init));
    } else if (notice.kind === 'log') {
      this.log[notice.level](notice.fields, notice.text);
    } else if (notice.kind === 'end') {
      this.host.requestEnd(notice.request);
    } else if (notice.kind === 'mismatch') {
      const changes = diffPlans(this.plan.json(), notice.json).slice(0, 3);
      const what = changes.map(({ text }) => text).join('; ');
      this.lose('RUNTIME_PARTITION_PLAN_MISMATCH', `made a different plan: ${what}`, {});
    } else if (notice.kind === 'observed') {
      this.host.observation.deliver(notice.index, notice.data, this.briefing.partition);
    } else if (notice.kind === 'checkCycles') {
      this.askForCycleCheck();
    } else if (notice.kind === 'finished') {
      this.host.finished();
    }
  }

  private lose(token: Token, what: string, detail: DiagnosticDetail, operator?: number): void {
    if (this.thread === undefined) return;
    void this.end();
    this.report(token, what, detail, operator ?? this.culprit()?.operator);
  }

  private report(token: Token, what: string, more: DiagnosticDetail, operator?: number): void {
    const detail = {
      message: `The worker of partition '${this.name}' ${what}.`,
      operatorPath: this.plan.graph().operators[operator ?? -1]?.path,
      location: this.plan.bindings().operators[operator ?? -1]?.site.location,
      ...more,
    };
    const source = { partition: this.briefing.partition, operator };
    this.host.report(createDiagnostic(token, this.host.secrets.hideInRecord({ source, detail })));
  }
}
