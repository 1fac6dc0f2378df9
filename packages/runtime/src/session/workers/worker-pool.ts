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
import { RunStatus } from '../../kernel/run-status.ts';
import type { Receipt } from '../../lifecycle/supervisor.ts';
import type { RunEnd } from '../../observe/observer.ts';
import { findCycles } from '../../threads/deadlock-watch.ts';
import { ThreadLink } from '../../threads/link.ts';
import { gcPressureFor } from '../../threads/shared-memory.ts';
import { Latch } from '../../time/latch.ts';
import type { Threads } from '../../time/platform/platform.ts';
import type { Operators } from '../partition/operators.ts';
import { Partition, type PartitionHost, type Unreturned } from '../partition/partition.ts';
import type { Counts } from '../partition/stats.ts';
import type { Briefing, Outcome } from './protocol.ts';
import { RemotePartition } from './remote-partition.ts';

/** What a pool is made from. */
export interface WorkerPoolParts {
  readonly plan: ExecutionPlan;
  readonly threads: Threads;
  readonly briefing: Omit<Briefing, 'partition'>;
  readonly execArgv: readonly string[] | undefined;
}

/** The operators of all of a run's threads: the caller's own partition, and a worker for each other. */
export class WorkerPool implements Operators {
  readonly gcPressure: ArrayBuffer;
  private readonly local: Partition;
  private readonly remotes: readonly RemotePartition[];
  private readonly link: ThreadLink;
  /** A call that is made before this would find no worker. */
  private readonly spawned = new Latch();
  private loadingNs = 0;
  private earliest = 0;
  /** How many checks for cycles have been asked for since the last began; undefined while none is under way. */
  private asked: number | undefined;
  private halted = false;

  constructor(
    private readonly parts: WorkerPoolParts,
    private readonly session: PartitionHost,
  ) {
    const { plan, briefing, threads } = parts;
    const { shared, clocks, options } = briefing;
    const graph = plan.graph();
    let unfinished = graph.partitions.length;
    const host: PartitionHost = {
      ...session,
      status: new RunStatus(plan, shared.cutShort),
      nextTransactionId: () => Atomics.add(shared.transactions, 0, 1) + 1,
      finished: () => {
        if (--unfinished === 0) session.finished();
      },
    };
    const strict = options.strict === true;
    const askForCycleCheck = (): void => void this.checkCycles();
    const link = new ThreadLink({
      graph,
      partition: 0,
      shared,
      offsetMs: threads.offsetMs(),
      strict,
      askForCycleCheck,
    });
    this.gcPressure = gcPressureFor(shared);
    this.link = link;
    this.local = new Partition(plan, clocks, strict, { ...host, link });
    this.remotes = graph.partitions
      .slice(1)
      .map(
        ({ id }) =>
          new RemotePartition(plan, { ...briefing, partition: id }, host, askForCycleCheck),
      );
  }

  async open(): Promise<void> {
    for (const remote of this.remotes) remote.spawn(this.parts.threads, this.parts.execArgv);
    this.spawned.open();
    await this.all((remote) => remote.call('ready'));
    if (this.halted) return;
    this.loadingNs = this.elapsedNs();
    for (const clock of this.link.clocks) clock.postpone(this.loadingNs);
    const remotes = this.all((remote) => remote.call('open', this.loadingNs));
    await Promise.all([this.local.open(), remotes]);
  }

  async close(end: RunEnd): Promise<void> {
    // The caller's observers may need what those of the workers send as they close.
    await this.all((remote) => remote.callLast('close', end));
    await this.local.close(end);
  }

  runStage(operator: number, stage: Stage): DiagnosticDetail[] | Promise<DiagnosticDetail[]> {
    const remote = this.remoteOf(operator);
    return remote ? this.runStageOn(remote, operator, stage) : this.local.runStage(operator, stage);
  }

  start(): void {
    const time = Math.min(this.earliest, this.local.earliestWake());
    this.parts.briefing.shared.startedNs[0] = this.elapsedNs() - this.loadingNs;
    void this.all((remote) => remote.call('start', time));
    this.local.start(time);
  }

  noteStop(drains: boolean): void {
    void this.all((remote) => remote.call('noteStop', drains));
    this.local.noteStop(drains);
  }

  drain(): void {
    for (const remote of this.remotes) remote.stop('drain');
    this.local.drain();
  }

  halt(): void {
    this.halted = true;
    this.spawned.open();
    for (const remote of this.remotes) remote.stop('halt');
    this.local.halt();
  }

  async settled(chosen: (operator: number) => boolean): Promise<void> {
    const ids = this.parts.plan.graph().operators.map(({ id }) => id);
    const remotes = this.all((remote) => remote.call('settled', ids.filter(chosen)));
    await Promise.all([this.local.settled(chosen), remotes]);
  }

  unreturned(sourcesOnly: boolean): Unreturned[] {
    return [this.local, ...this.remotes].flatMap((it) => it.unreturned(sourcesOnly));
  }

  /** Only the caller's thread holds the session. */
  calling(): number | undefined {
    return this.local.calling();
  }

  async updateParams(operator: number, values: unknown): Promise<Result<Receipt>> {
    const remote = this.remoteOf(operator);
    if (remote === undefined) return this.local.updateParams(operator, values);
    if (!this.parts.threads.canSend(values)) {
      const { path } = this.parts.plan.graph().operators[operator];
      return fail('InvalidArgument', `${path} is on a worker, so its values must be plain data`);
    }
    const copy = structuredClone(values);
    await this.spawned.opened;
    return resultOf(await remote.call('updateParams', operator, copy));
  }

  async restart(operator: number): Promise<Result<Receipt>> {
    const remote = this.remoteOf(operator);
    if (remote === undefined) return this.local.restart(operator);
    await this.spawned.opened;
    return resultOf(await remote.call('restart', operator));
  }

  counts(): Counts {
    const all = [this.local.counts(), ...this.remotes.map(({ status }) => status.stats)];
    const merged = <K extends keyof Counts>(key: K): Counts[K] =>
      Object.fromEntries(all.flatMap((stats) => Object.entries(stats[key]))) as Counts[K];
    return { operators: merged('operators'), inputs: merged('inputs'), outputs: merged('outputs') };
  }

  async dispose(): Promise<void> {
    this.local.dispose();
    await this.all((remote) => remote.callLast('dispose'));
    await this.all((remote) => remote.callLast('leave').then(() => remote.end()));
  }

  /** Breaks the cycles of waits that span threads. One check at a time. */
  private async checkCycles(): Promise<void> {
    if (this.asked !== undefined) {
      this.asked++;
      return;
    }
    do {
      this.asked = 0;
      const seen = await this.all((remote) => remote.call('snapshot'));
      seen.push(this.halted ? undefined : this.link.snapshot());
      if (!seen.every((it) => it !== undefined)) return;
      const inputs = findCycles(this.parts.plan.graph(), seen);
      if (inputs.length === 0) continue;
      this.link.breakCycles(inputs);
      void this.all((remote) => remote.call('breakCycles', inputs));
    } while (this.asked > 0);
    this.asked = undefined;
  }

  private async runStageOn(
    remote: RemotePartition,
    id: number,
    stage: Stage,
  ): Promise<DiagnosticDetail[]> {
    const failures = await remote.call('runStage', id, stage, this.session.hasFailed());
    if (stage === 'start') {
      this.earliest = Math.min(this.earliest, (await remote.call('earliestWake')) ?? 0);
    }
    return failures ?? [];
  }

  private elapsedNs(): number {
    const { threads, briefing } = this.parts;
    return Math.floor((performance.now() + threads.offsetMs() - briefing.shared.originMs) * 1e6);
  }

  private remoteOf(operator: number): RemotePartition | undefined {
    return this.remotes[this.parts.plan.graph().operators[operator].partition - 1];
  }

  private all<T>(ask: (remote: RemotePartition) => Promise<T>): Promise<T[]> {
    return Promise.all(this.remotes.map(ask));
  }
}

function resultOf(outcome: Outcome | undefined): Result<Receipt> {
  if (outcome === undefined) return fail('Closed', 'the run has ended');
  if (!('code' in outcome)) return ok(outcome);
  return failWith(new RuntimeError(outcome.code, outcome.message, { token: outcome.token }));
}
