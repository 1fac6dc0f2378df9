import type { ExecutionPlan } from '@hsdk/compile';
import type { Stage } from '@hsdk/graph';
import type { Secrets } from '../../lifecycle/secrets.ts';
import type { PostObserverMessage } from '../../observe/thread-observers.ts';
import type { ThreadWaits } from '../../threads/deadlock-watch.ts';
import { ThreadLink } from '../../threads/link.ts';
import { Latch } from '../../time/latch.ts';
import { type Change, Partition, type PartitionHost } from '../partition/partition.ts';
import type { Call, ChangeReply, WorkerConfig, WorkerMessage } from './protocol.ts';

/** How often a worker whose thread is free reports its status. */
const STATUS_MS = 50;

/** What a worker's operators need from the thread that they are on. */
export interface WorkerHost {
  readonly secrets: Secrets;
  readonly offsetMs: number;
  post(message: WorkerMessage, transfer?: readonly object[]): void;
  /** Resolves when all that was printed has left the thread. */
  flush(): Promise<unknown>;
}

/** What the caller's thread can call on a worker. */
export type WorkerMethods = Omit<WorkerPartition, 'handle'> &
  Pick<Partition, 'earliestWake' | 'noteStop' | 'runLastTicks' | 'settled' | 'close' | 'dispose'>;

/** The worker's side of a partition. `RemotePartition` is its proxy on the caller's thread. */
export class WorkerPartition {
  private readonly partition: Partition;
  private readonly link: ThreadLink;
  private readonly started = new Latch();
  private readonly heartbeat = setInterval(() => this.onHeartbeat(), STATUS_MS);
  /** A topic's counts, and a device's, change while no operator runs. */
  private readonly hasDriver: boolean;
  private stopping = false;
  private draining = false;
  private hasFailed = false;
  private reportedProgress = -1;

  constructor(
    plan: ExecutionPlan,
    { partition, clocks, options, shared }: WorkerConfig,
    private readonly host: WorkerHost,
  ) {
    const { secrets, offsetMs } = host;
    const graph = plan.graph();
    const { endpoints = [], operators } = graph;
    this.hasDriver = operators.some(
      ({ id, trigger, partition: place }) =>
        place === partition &&
        (trigger.kind === 'onNotified' || endpoints.some(({ operator }) => operator === id)),
    );
    const strict = options.strict === true;
    const askForCycleCheck = (): void => host.post({ kind: 'checkCycles' });
    const link = new ThreadLink({ graph, partition, shared, offsetMs, strict, askForCycleCheck });
    this.link = link;
    const session: PartitionHost = {
      secrets,
      started: this.started.opened,
      report: (diagnostic) => {
        host.post({ kind: 'diagnostic', diagnostic });
        if (diagnostic.severity === 'error') this.halt();
      },
      requestEnd: (request) => {
        host.post({ kind: 'end', request });
        this.halt();
      },
      hasFailed: () => this.hasFailed,
      onFinished: () => host.post({ kind: 'finished' }),
    };
    const post: PostObserverMessage = (index, data, transfer) =>
      host.post({ kind: 'observed', index, data }, transfer);
    this.partition = new Partition(plan, clocks, options, session, { link, shared, post });
  }

  /** Answers a call from the caller's thread. A method that this class lacks is the partition's. */
  async handle({ id, method, args }: Call): Promise<void> {
    const target: object = method in this ? this : this.partition;
    const value = await Reflect.apply(Reflect.get(target, method), target, args);
    this.host.post({ kind: 'reply', id, value });
  }

  postStatus(): void {
    const { partition, draining } = this;
    this.reportedProgress = partition.progress;
    const pending = [partition.pendingCallbacks(false), partition.pendingCallbacks(true)] as const;
    this.host.post({ kind: 'status', status: { counts: partition.counts(), pending, draining } });
  }

  async open(loadingNs: number): Promise<void> {
    for (const clock of this.link.clocks) clock.postpone(loadingNs);
    if (!this.stopping) await this.partition.open();
  }

  runStage(id: number, stage: Stage, hasFailed: boolean): ReturnType<Partition['runStage']> {
    this.hasFailed = hasFailed;
    return this.partition.runStage(id, stage);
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

  drain(): void {
    this.draining = true;
    this.partition.drain();
    this.postStatus();
  }

  halt(): void {
    this.stopping = true;
    // An error can be reported while the partition is still being built.
    this.partition?.halt();
    this.started.open();
  }

  async change(operator: number, change: Change): Promise<ChangeReply> {
    const result = await this.partition.change(operator, change);
    this.postStatus();
    if (result.ok) return result.value;
    const { code, message, token } = result.error;
    // The caller's thread makes a new RuntimeError, which adds the token to the message again.
    return { code, message: token ? message.slice(token.length + 2) : message, token };
  }

  /** The last call. By now every thread has released its tensors, so these counts are final. */
  async shutDown(): Promise<void> {
    clearInterval(this.heartbeat);
    this.partition.unmap();
    this.postStatus();
    await this.host.flush();
  }

  /** During a stop it reports even when nothing has changed, since silence then means a hang. */
  private onHeartbeat(): void {
    const mayHaveChanged = this.hasDriver || this.partition.progress !== this.reportedProgress;
    if (this.stopping || this.draining || mayHaveChanged) this.postStatus();
  }
}
