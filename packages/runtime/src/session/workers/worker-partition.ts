import type { ExecutionPlan } from '@hsdk/compile';
import type { Diagnostic, Result } from '@hsdk/diagnostics';
import type { Stage } from '@hsdk/graph';
import { RunStatus } from '../../kernel/run-status.ts';
import type { Secrets } from '../../lifecycle/secrets.ts';
import type { Receipt } from '../../lifecycle/supervisor.ts';
import type { RunEnd } from '../../observe/observer.ts';
import { type Post, ThreadObservers } from '../../observe/thread-observers.ts';
import type { ThreadWaits } from '../../threads/deadlock-watch.ts';
import { ThreadLink } from '../../threads/link.ts';
import { Latch } from '../../time/latch.ts';
import { Devices } from '../partition/devices/devices.ts';
import { Partition } from '../partition/partition.ts';
import type { Briefing, Notice, Outcome } from './protocol.ts';

/** How old a worker's counts can be while its thread is free. */
const STATUS_MS = 50;

/** What a worker's operators need of the thread that they are on. */
export interface WorkerHost {
  readonly secrets: Secrets;
  readonly offsetMs: number;
  tell(notice: Notice, transfer?: readonly object[]): void;
  /** Resolves when all that was printed has left the thread. */
  flush(): Promise<unknown>;
}

/** One partition on a worker. The caller's thread drives it by calling these methods. */
export class WorkerPartition {
  private readonly partition: Partition;
  private readonly link: ThreadLink;
  private readonly started = new Latch();
  private readonly heartbeat = setInterval(() => this.beat(), STATUS_MS);
  /** A topic's counts change while no operator runs. */
  private readonly hasEndpoint: boolean;
  private stopping = false;
  private draining = false;
  private hasFailed = false;
  private toldAt = -1;

  constructor(
    plan: ExecutionPlan,
    { partition, clocks, options, shared }: Briefing,
    private readonly host: WorkerHost,
  ) {
    const { secrets, offsetMs, tell } = host;
    const strict = options.strict === true;
    const askForCycleCheck = (): void => tell({ kind: 'checkCycles' });
    const link = new ThreadLink({
      graph: plan.graph(),
      partition,
      shared,
      offsetMs,
      strict,
      askForCycleCheck,
    });
    const { endpoints = [], operators } = plan.graph();
    this.hasEndpoint = endpoints.some((it) => operators[it.operator].partition === partition);
    this.link = link;
    const report = (diagnostic: Diagnostic): void => {
      tell({ kind: 'diagnostic', diagnostic });
      if (diagnostic.severity === 'error') this.halt();
    };
    const post: Post = (index, data, transfer) => tell({ kind: 'observed', index, data }, transfer);
    this.partition = new Partition(plan, clocks, strict, {
      link,
      secrets,
      status: new RunStatus(plan, shared.cutShort),
      report,
      observation: new ThreadObservers(plan, options.observers ?? [], report, partition, post),
      devices: new Devices(options.devices ?? [], report),
      requestEnd: (request) => {
        tell({ kind: 'end', request });
        this.halt();
      },
      transports: options.transports ?? [],
      started: this.started.opened,
      nextTransactionId: () => Atomics.add(shared.transactions, 0, 1) + 1,
      hasFailed: () => this.hasFailed,
      finished: () => tell({ kind: 'finished' }),
    });
  }

  ready(): void {
    this.tellStatus();
  }

  async open(loadingNs: number): Promise<void> {
    for (const clock of this.link.clocks) clock.postpone(loadingNs);
    if (!this.stopping) await this.partition.open();
  }

  runStage(id: number, stage: Stage, hasFailed: boolean): ReturnType<Partition['runStage']> {
    this.hasFailed = hasFailed;
    return this.partition.runStage(id, stage);
  }

  earliestWake(): number {
    return this.partition.earliestWake();
  }

  start(time: number): void {
    if (!this.stopping) this.partition.start(time);
    this.started.open();
  }

  snapshot(): ThreadWaits | undefined {
    return this.link.snapshot();
  }

  breakCycles(inputs: readonly number[]): void {
    this.link.breakCycles(inputs);
  }

  noteStop(drains: boolean): void {
    this.partition.noteStop(drains);
  }

  drain(): void {
    this.draining = true;
    this.partition.drain();
    this.tellStatus();
  }

  halt(): void {
    this.stopping = true;
    // A report can come while the partition is being built.
    this.partition?.halt();
    this.started.open();
  }

  settled(operators: readonly number[]): Promise<void> {
    const chosen = new Set(operators);
    return this.partition.settled((id) => chosen.has(id));
  }

  async updateParams(operator: number, values: unknown): Promise<Outcome> {
    return this.outcomeOf(await this.partition.updateParams(operator, values));
  }

  async restart(operator: number): Promise<Outcome> {
    return this.outcomeOf(await this.partition.restart(operator));
  }

  close(end: RunEnd): Promise<void> {
    return this.partition.close(end);
  }

  dispose(): void {
    this.partition.dispose();
  }

  /** The last call. By now every thread has given its tensors back, so these counts are final. */
  async leave(): Promise<void> {
    clearInterval(this.heartbeat);
    this.tellStatus();
    await this.host.flush();
  }

  private outcomeOf(result: Result<Receipt>): Outcome {
    this.tellStatus();
    if (result.ok) return result.value;
    const { code, message, token } = result.error;
    return { code, message: token ? message.slice(token.length + 2) : message, token };
  }

  /** In a stop it speaks even with nothing new to say, since silence then means a hang. */
  private beat(): void {
    const mayHaveNews = this.hasEndpoint || this.partition.progress !== this.toldAt;
    if (this.stopping || this.draining || mayHaveNews) this.tellStatus();
  }

  private tellStatus(): void {
    const { partition, draining } = this;
    this.toldAt = partition.progress;
    const unreturned = [partition.unreturned(false), partition.unreturned(true)] as const;
    this.host.tell({ kind: 'status', status: { stats: partition.counts(), unreturned, draining } });
  }
}
