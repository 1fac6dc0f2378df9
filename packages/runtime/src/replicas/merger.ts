import type { DriverQueue } from '../edges/driver-queue.ts';
import type { DropReason } from '../edges/input-counts.ts';
import type { Node } from '../kernel/node.ts';
import { Trigger } from '../kernel/triggers/trigger.ts';
import type { Dispatcher, Merger } from './dispatcher.ts';
import { dropReasons, Receipt } from './replica.ts';

/** One replica, as the merger sees it. */
interface ReplicaQueues {
  readonly receipts: DriverQueue;
  /** By output. */
  readonly results: readonly DriverQueue[];
  sent: number;
  underWay: number;
}

/**
 * The trigger of a stage's last part. It goes through the jobs in the order that they were sent. Once
 * a job's receipt has come, each candidate takes the next of its results on every output. What the
 * replicas emit in `finish` follows the last job, one replica after another.
 */
export class OrderedMerger extends Trigger implements Merger {
  hasResult = false;
  totalUnderWay = 0;
  private readonly jobs: DriverQueue;
  private readonly replicas: readonly ReplicaQueues[];
  /** The replica and the stream of each job under way, in a circle that begins at `first`. */
  private readonly replicaOf: Uint16Array;
  private readonly streamOf: Uint16Array;
  private first = 0;
  /** By stream: its jobs under way, or -1 once its outputs are closed. */
  private readonly jobsOf: Int32Array;
  /** By output, the results that the first job has left. */
  private readonly left: Int32Array;
  /** The replica whose results are next. */
  private current: ReplicaQueues;
  /** Whether a replica has completed, after which no later sample has results. */
  private isComplete = false;

  constructor(
    private readonly node: Node,
    [jobs, ...queues]: readonly DriverQueue[],
    replicaCount: number,
    private readonly dispatcher: Dispatcher,
  ) {
    super(node);
    const results = queues.slice(replicaCount);
    this.jobs = jobs;
    this.replicas = queues.slice(0, replicaCount).map((receipts, replica) => ({
      receipts,
      results: results.filter((_, index) => index % replicaCount === replica),
      sent: 0,
      underWay: 0,
    }));
    this.current = this.replicas[0];
    this.replicaOf = new Uint16Array(jobs.spec.depth);
    this.streamOf = new Uint16Array(jobs.spec.depth);
    this.jobsOf = new Int32Array(dispatcher.streams.length);
    this.left = new Int32Array(this.current.results.length);
    dispatcher.merger = this;
  }

  unfinished(replica: number): number {
    const { sent, receipts } = this.replicas[replica];
    return sent - receipts.counts.accepted;
  }

  underWay(replica: number): number {
    return this.replicas[replica].underWay;
  }

  noteSent(replica: number, stream: number): void {
    const at = (this.first + this.totalUnderWay++) % this.replicaOf.length;
    this.replicaOf[at] = replica;
    this.streamOf[at] = stream;
    this.replicas[replica].sent++;
    this.replicas[replica].underWay++;
    this.jobsOf[stream]++;
  }

  /** A stream's receivers hear of its end as soon as its last result has left. */
  noteEnded(stream: number): void {
    const { jobsOf } = this;
    if (jobsOf.length === 1 || jobsOf[stream] !== 0) return;
    jobsOf[stream] = -1;
    const { outputs } = this.node;
    for (let index = stream; index < outputs.length; index += jobsOf.length) outputs[index].close();
  }

  hasCandidate(): boolean {
    while (!this.hasResult && this.jobs.hasNext() && this.openJob());
    this.dispatcher.notify();
    if (this.hasResult) return this.haveResultsCome();
    return this.jobs.closed && !this.jobs.hasNext() && this.findFinalResults();
  }

  take(): void {
    const { left, jobs } = this;
    const { results } = this.current;
    for (let index = 0; index < results.length; index++) {
      if (left[index] === 0) continue;
      results[index].pickNext();
      this.moment.time = results[index].nextTime();
    }
    if (this.hasResult) jobs.pickNext();
  }

  settle(): void {
    const { left } = this;
    const { results } = this.current;
    let remaining = 0;
    for (let index = 0; index < results.length; index++) {
      if (left[index] === 0) continue;
      results[index].deliver();
      results[index].consume('unread');
      remaining += --left[index];
    }
    if (this.hasResult && remaining === 0) this.closeJob();
    this.node.wake();
  }

  exhausted(): boolean {
    return this.jobs.closed && !this.jobs.hasNext() && this.replicas.every(hasEnded);
  }

  nextTime(): number {
    return this.hasResult ? this.jobs.nextTime() : Number.NaN;
  }

  override awaited(): DriverQueue[][] {
    const { jobs, replicas } = this;
    if (this.hasResult) return [];
    if (jobs.hasNext()) return [[replicas[this.replicaOf[this.first]].receipts]];
    return jobs.closed ? [] : [[jobs]];
  }

  /** The run is over, so the samples whose results have not left count as unread. */
  override cancel(): void {
    for (let index = 0; index < this.totalUnderWay; index++) {
      this.countAsDropped(this.streamOf[(this.first + index) % this.streamOf.length], 'unread');
    }
    this.totalUnderWay = 0;
  }

  /** Reads the first job's receipt, and closes the job if it has no results. False if it must wait. */
  private openJob(): boolean {
    const { left, dispatcher } = this;
    this.current = this.replicas[this.replicaOf[this.first]];
    const { receipts, results } = this.current;
    if (!receipts.hasNext()) {
      if (!receipts.closed) return false;
      this.complete();
      this.closeJob('unread');
      return true;
    }
    receipts.pickNext();
    const receipt = receipts.selectedSample().unwrap().data as readonly number[];
    let total = 0;
    for (let index = 0; index < left.length; index++) {
      left[index] = receipt[Receipt.Emits + index];
      total += left[index];
    }
    const isLate = this.isComplete;
    if (isLate && !this.haveResultsCome()) return false;
    const dropped = receipt[Receipt.Dropped];
    dispatcher.noteDuration(receipt[Receipt.DurationMs]);
    if (receipt[Receipt.IsLast] === 1) this.complete();
    receipts.deliver();
    receipts.consume('unread');
    if (isLate) {
      for (let index = 0; index < left.length; index++) {
        for (; left[index] > 0; left[index]--) results[index].dropOldest('unread');
      }
      this.closeJob('unread');
    } else if (total === 0) this.closeJob(dropped < 0 ? undefined : dropReasons[dropped]);
    else this.hasResult = true;
    return true;
  }

  private closeJob(dropped?: DropReason): void {
    const { jobs, first } = this;
    const stream = this.streamOf[first];
    if (dropped) this.countAsDropped(stream, dropped);
    jobs.deliver();
    jobs.consume('unread');
    this.hasResult = false;
    this.first = (first + 1) % this.streamOf.length;
    this.totalUnderWay--;
    this.current.underWay--;
    this.jobsOf[stream]--;
    const input = this.dispatcher.streams[stream];
    if (input.closed && !input.hasNext()) this.noteEnded(stream);
  }

  /** Results and receipts have rings of their own, so either may be seen first. */
  private haveResultsCome(): boolean {
    const { left } = this;
    const { results } = this.current;
    for (let index = 0; index < results.length; index++) {
      if (results[index].size < left[index]) return false;
    }
    return true;
  }

  private findFinalResults(): boolean {
    const replica = this.replicas.find((it) => !hasEnded(it));
    if (replica === undefined) return false;
    this.current = replica;
    for (const [index, queue] of replica.results.entries())
      this.left[index] = Number(queue.hasNext());
    return this.left.includes(1);
  }

  private complete(): void {
    this.isComplete = true;
    this.dispatcher.node.complete();
  }

  /** The stage's input counted the sample as delivered when it was sent to a replica. */
  private countAsDropped(stream: number, reason: DropReason): void {
    const { counts } = this.dispatcher.streams[stream];
    counts.delivered--;
    counts.dropped[reason]++;
  }
}

function hasEnded({ receipts, results }: ReplicaQueues): boolean {
  return receipts.closed && results.every((queue) => queue.closed && !queue.hasNext());
}
