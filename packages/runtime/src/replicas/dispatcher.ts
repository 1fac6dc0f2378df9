import type { Cell } from '@hsdk/graph/backend';
import type { Driver } from '../edges/driver-queue.ts';
import type { Edge } from '../edges/edge.ts';
import type { DropReason } from '../edges/input-counts.ts';
import type { Node } from '../kernel/node.ts';
import { Trigger } from '../kernel/triggers/trigger.ts';

/** A replica is sent samples ahead only for this much work, by the mean of its stage. */
const PREFETCH_MS = 2;
/** That mean is over about so many samples, and is not used before the least. */
const MEAN_SAMPLES = { most: 1024, least: 256 };

/** What a dispatcher knows of the other end of its stage. */
export interface Merger {
  /** Whether the next result in order has come, and not left yet. */
  readonly hasResult: boolean;
  /** The samples that a replica has yet to finish with, and those whose results have yet to leave. */
  unfinished(replica: number): number;
  underWay(replica: number): number;
  readonly totalUnderWay: number;
  noteSent(replica: number, stream: number): void;
  /** A stream's input is closed and empty. */
  noteEnded(stream: number): void;
}

/** The trigger of a stage's first part. It takes the streams in turn, and chooses each sample's replica. */
export class Dispatcher extends Trigger {
  declare merger: Merger;
  /** The replica of the present candidate. */
  target = -1;
  /** The flows of its samples, by replica. */
  edges: readonly Edge[] = [];
  /** How many samples one replica may have under way: the depth of those flows. */
  window = 0;
  private stream = -1;
  private isWaiting = false;
  private prefetch = 1;
  private meanMs = 0;
  private measured = 0;

  constructor(
    readonly node: Node,
    readonly streams: readonly Driver[],
    /** Sending ahead only pays across threads, and would let timings into a simulated run. */
    private readonly isThreaded: boolean,
  ) {
    super(node);
  }

  hasCandidate(): boolean {
    const { streams } = this;
    let found = false;
    for (let index = 0; index < streams.length; index++) {
      if (streams[index].hasNext()) found = true;
      else if (streams[index].closed) this.merger.noteEnded(index);
    }
    return found;
  }

  take(): void {
    const { streams } = this;
    do this.stream = (this.stream + 1) % streams.length;
    while (!streams[this.stream].hasNext());
    this.moment.time = streams[this.stream].nextTime();
    streams[this.stream].pickNext();
    this.target = this.freeReplica();
    this.merger.noteSent(this.target, this.stream);
  }

  override deliver(): void {
    this.streams[this.stream].deliver();
  }

  settle(reason: DropReason): void {
    this.streams[this.stream].consume(reason);
    if (this.streams.length > 1) this.node.wake();
  }

  exhausted(): boolean {
    return this.streams.every(hasEnded);
  }

  nextTime(): number {
    return this.streams.find((it) => it.hasNext())?.nextTime() ?? Number.NaN;
  }

  override awaited(): Driver[][] {
    const { streams } = this;
    return streams.some((it) => it.hasNext()) ? [] : [streams.filter(({ closed }) => !closed)];
  }

  /** The replica with the least to do among those that may take a sample; -1 if none may. */
  freeReplica(): number {
    const { merger, edges } = this;
    // Behind a slow receiver, samples wait at the input, where the flow's policy applies.
    if (merger.hasResult && merger.totalUnderWay >= edges.length) return -1;
    let found = -1;
    let least = this.prefetch;
    for (let step = 1; step <= edges.length && least > 0; step++) {
      const replica = (this.target + step) % edges.length;
      const unfinished = merger.unfinished(replica);
      if (unfinished >= least || merger.underWay(replica) >= this.window) continue;
      if (!edges[replica].hasRoom()) continue;
      found = replica;
      least = unfinished;
    }
    return found;
  }

  awaitReplica(): void {
    this.isWaiting = true;
  }

  /** Something has happened at the other end of the stage. */
  notify(): void {
    if (!this.isWaiting || this.freeReplica() < 0) return;
    this.isWaiting = false;
    this.node.wake();
  }

  noteDuration(durationMs: number): void {
    if (!this.isThreaded) return;
    if (this.measured < MEAN_SAMPLES.most) this.measured++;
    this.meanMs += (durationMs - this.meanMs) / this.measured;
    if (this.measured < MEAN_SAMPLES.least) return;
    this.prefetch = Math.min(Math.ceil(PREFETCH_MS / this.meanMs), this.window) | 0;
  }
}

function hasEnded(stream: Driver): boolean {
  return stream.closed && !stream.hasNext();
}

/** Stands for an output's flows to all replicas, and gives each sample to the chosen one. */
export class Route implements Edge {
  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly edges: readonly Edge[],
    /** The merger's jobs: only a merger that is stuck can hold the dispatcher for good. */
    readonly input: number,
  ) {}

  hasRoom(): boolean {
    const { dispatcher } = this;
    // A job has room whenever its sample has.
    return this.edges !== dispatcher.edges || dispatcher.freeReplica() >= 0;
  }

  holds(): boolean {
    return !this.hasRoom();
  }

  canAccept(): boolean {
    return true;
  }

  awaitRoom(): void {
    this.dispatcher.awaitReplica();
  }

  accept(sample: Cell): void {
    this.edges[this.dispatcher.target].accept(sample);
  }

  close(): void {
    for (const edge of this.edges) edge.close();
  }
}
