import type { ExecutionPlan } from '@hsdk/compile';
import {
  type DiagnosticDetail,
  fail,
  failWith,
  ok,
  type Result,
  RuntimeError,
} from '@hsdk/diagnostics';
import type { Stage } from '@hsdk/graph';
import type { Receipt } from '../../lifecycle/supervisor.ts';
import type { RunEnd } from '../../observe/observer.ts';
import { findCycles } from '../../threads/deadlock-watch.ts';
import { ThreadLink } from '../../threads/link.ts';
import { gcPressureFor } from '../../threads/shared-memory.ts';
import { Latch } from '../../time/latch.ts';
import type { Threads } from '../../time/platform/platform.ts';
import type { RunOptions } from '../partition/options.ts';
import {
  type Change,
  type Operators,
  Partition,
  type PartitionHost,
  type PendingCallback,
} from '../partition/partition.ts';
import type { Counts } from '../partition/stats.ts';
import type { WorkerConfig } from './protocol.ts';
import { RemotePartition } from './remote-partition.ts';

/** The operators of a run with several threads: partition 0 on this one, and a worker for each other. */
export class WorkerPool implements Operators {
  readonly gcPressure: ArrayBuffer;
  private readonly local: Partition;
  private readonly remotes: readonly RemotePartition[];
  private readonly link: ThreadLink;
  /** A call that is made before this would find no worker. */
  private readonly spawned = new Latch();
  private loadingNs = 0;
  private earliestWake = 0;
  private isCheckingCycles = false;
  private needsCycleCheck = false;
  private halted = false;

  constructor(
    private readonly plan: ExecutionPlan,
    private readonly threads: Threads,
    private readonly config: Omit<WorkerConfig, 'partition'>,
    private readonly options: RunOptions,
    private readonly session: PartitionHost,
  ) {
    const { shared, clocks } = config;
    const graph = plan.graph();
    let unfinished = graph.partitions.length;
    const onFinished = (): void => {
      if (--unfinished === 0) session.onFinished();
    };
    const strict = options.strict === true;
    const offsetMs = threads.offsetMs();
    const askForCycleCheck = (): void => void this.checkCycles();
    const link = new ThreadLink({
      graph,
      partition: 0,
      shared,
      offsetMs,
      strict,
      askForCycleCheck,
    });
    this.gcPressure = gcPressureFor(shared);
    this.link = link;
    this.local = new Partition(plan, clocks, options, { ...session, onFinished }, { link, shared });
    const { observers } = this.local;
    const host = { ...session, onFinished, observers, checkCycles: askForCycleCheck };
    this.remotes = graph.partitions
      .slice(1)
      .map(({ id }) => new RemotePartition(plan, { ...config, partition: id }, host));
  }

  async open(): Promise<void> {
    for (const remote of this.remotes) remote.spawn(this.threads, this.options.workerExecArgv);
    this.spawned.open();
    // A worker answers its first call once it has loaded.
    await this.all((remote) => remote.call('postStatus'));
    if (this.halted) return;
    this.loadingNs = this.elapsedNs();
    for (const clock of this.link.clocks) clock.postpone(this.loadingNs);
    const remotes = this.all((remote) => remote.call('open', this.loadingNs));
    await Promise.all([this.local.open(), remotes]);
  }

  async close(end: RunEnd): Promise<void> {
    // The caller's thread's observers may need what those of the workers send as they close.
    await this.all((remote) => remote.callWithTimeout('close', end));
    await this.local.close(end);
  }

  runStage(operator: number, stage: Stage): DiagnosticDetail[] | Promise<DiagnosticDetail[]> {
    const remote = this.remoteOf(operator);
    return remote ? this.runStageOn(remote, operator, stage) : this.local.runStage(operator, stage);
  }

  start(): void {
    const time = Math.min(this.earliestWake, this.local.earliestWake());
    this.config.shared.startedNs[0] = this.elapsedNs() - this.loadingNs;
    for (const remote of this.remotes) remote.start(time);
    this.local.start(time);
  }

  noteStop(drains: boolean): void {
    for (const remote of this.remotes) void remote.call('noteStop', drains);
    this.local.noteStop(drains);
  }

  drain(): void {
    for (const remote of this.remotes) remote.stop('drain');
    this.local.drain();
  }

  runLastTicks(): void {
    for (const remote of this.remotes) void remote.call('runLastTicks');
    this.local.runLastTicks();
  }

  halt(): void {
    this.halted = true;
    this.spawned.open();
    for (const remote of this.remotes) remote.stop('halt');
    this.local.halt();
  }

  async settled(except: readonly number[]): Promise<void> {
    const remotes = this.all((remote) => remote.call('settled', except));
    await Promise.all([this.local.settled(except), remotes]);
  }

  pendingCallbacks(sourcesOnly: boolean): PendingCallback[] {
    return [this.local, ...this.remotes].flatMap((it) => it.pendingCallbacks(sourcesOnly));
  }

  /** Only the caller's thread has the session, so only its operators can be calling it. */
  operatorOnStack(): number | undefined {
    return this.local.operatorOnStack();
  }

  async change(operator: number, change: Change): Promise<Result<Receipt>> {
    const remote = this.remoteOf(operator);
    if (remote === undefined) return this.local.change(operator, change);
    if (!this.threads.canSend(change)) {
      const { path } = this.plan.graph().operators[operator];
      return fail('InvalidArgument', `${path} is on a worker, so its values must be plain data`);
    }
    const copy = structuredClone(change);
    await this.spawned.opened;
    const reply = await remote.call('change', operator, copy);
    if (reply === undefined) return fail('Closed', 'the run has ended');
    if (!('code' in reply)) return ok(reply);
    return failWith(new RuntimeError(reply.code, reply.message, { token: reply.token }));
  }

  counts(): Counts {
    const all = [this.local, ...this.remotes].map((it) => it.counts());
    const merged = <K extends keyof Counts>(key: K): Counts[K] =>
      Object.fromEntries(all.flatMap((counts) => Object.entries(counts[key]))) as Counts[K];
    return { operators: merged('operators'), inputs: merged('inputs'), outputs: merged('outputs') };
  }

  async dispose(): Promise<void> {
    this.local.dispose();
    await this.all((remote) => remote.callWithTimeout('dispose'));
    this.local.unmap();
    await this.all((remote) => remote.callWithTimeout('shutDown').then(() => remote.end()));
  }

  /** Breaks deadlocks that span threads. A request that comes during a check leads to one more. */
  private async checkCycles(): Promise<void> {
    this.needsCycleCheck = true;
    if (this.isCheckingCycles) return;
    this.isCheckingCycles = true;
    while (this.needsCycleCheck) {
      this.needsCycleCheck = false;
      const snapshots = await this.all((remote) => remote.call('snapshot'));
      snapshots.push(this.halted ? undefined : this.link.snapshot());
      // A thread has ended, so the run is over and needs no further check.
      if (!snapshots.every((it) => it !== undefined)) return;
      const inputs = findCycles(this.plan.graph(), snapshots);
      if (inputs.length === 0) continue;
      this.link.breakCycles(inputs);
      for (const remote of this.remotes) void remote.call('breakCycles', inputs);
    }
    this.isCheckingCycles = false;
  }

  private async runStageOn(
    remote: RemotePartition,
    id: number,
    stage: Stage,
  ): Promise<DiagnosticDetail[]> {
    const failures = await remote.call('runStage', id, stage, this.session.hasFailed());
    if (stage === 'start') {
      this.earliestWake = Math.min(this.earliestWake, (await remote.call('earliestWake')) ?? 0);
    }
    return failures ?? [];
  }

  private elapsedNs(): number {
    const nowMs = performance.now() + this.threads.offsetMs();
    return Math.floor((nowMs - this.config.shared.originMs) * 1e6);
  }

  private remoteOf(operator: number): RemotePartition | undefined {
    return this.remotes[this.plan.graph().operators[operator].partition - 1];
  }

  private all<T>(ask: (remote: RemotePartition) => Promise<T>): Promise<T[]> {
    return Promise.all(this.remotes.map(ask));
  }
}
