/// <reference lib="es2024.sharedmemory" />
import type { PlanGraph, PlannedInput } from '@hsdk/compile';
import type { Node } from '../../kernel/node.ts';
import type { ThreadLink } from '../../threads/link.ts';
import { type Checkpoint, checkpointsAt, drivenInputs } from './checkpoints.ts';

const POLL_MS = 1;
/** How long an import that has been drained waits for the other threads to report. */
const SETTLE_MS = 1000;

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, POLL_MS));

/**
 * Follows an import's samples through all the operators that they drive, and out of blocking exports.
 * A pass visits their inputs in topological order, and waits at each for what had entered it by then, so
 * other traffic through it delays the pass only so long.
 *
 * Every thread has one of these. They share a word that says how many inputs the pass has left. Only
 * the thread of the next input lowers it, and only the import's thread raises it, from 0.
 */
export class DownstreamProgress {
  /** How many samples the import should have at once: enough for each replica to have one. */
  readonly concurrency: number;
  private readonly inputs: readonly PlannedInput[];
  /** By input; undefined for those of other threads. */
  private readonly checkpoints: readonly (readonly Checkpoint[] | undefined)[];
  private readonly left: Int32Array;
  /** How many samples the pass is following, and how many have been followed to the end. */
  private followed = 0;
  private finished = 0;
  /** The checkpoint of the next input that the pass is at, and what had entered that when it came. */
  private at = 0;
  private awaited: number | undefined;

  constructor(graph: PlanGraph, source: number, nodes: readonly Node[], link?: ThreadLink) {
    this.inputs = drivenInputs(graph, source);
    this.checkpoints = this.inputs.map((input) => {
      const node = nodes.find(({ plan }) => plan.id === input.operator);
      return node && checkpointsAt(input, node, link);
    });
    const parts = this.inputs.map(({ operator }) => graph.operators[operator].part);
    this.concurrency = parts.reduce((most, part) => Math.max(most, part?.replicas ?? 1), 1);
    this.left = link?.groupPassOf(source) ?? new Int32Array(1);
  }

  /** On the import's thread: how many of the latest samples that it has `read` may still be under way. */
  unfinished(read: number): number {
    while (this.advance() === 0) {
      this.finished = this.followed;
      if (this.followed === read) break;
      this.followed = read;
      this.setLeft(this.inputs.length);
    }
    return read - this.finished;
  }

  /** After a drain, the work is done, but the pass may have other threads still to visit. */
  async settle(read: number): Promise<void> {
    if (!this.checkpoints.includes(undefined)) return;
    const untilMs = performance.now() + SETTLE_MS;
    while (this.unfinished(read) > 0 && performance.now() < untilMs) await pause();
  }

  /** On any other thread: takes each pass through its own inputs, until the signal. */
  async serve(signal: AbortSignal): Promise<void> {
    if (!this.checkpoints.some(Boolean)) return;
    signal.addEventListener('abort', () => Atomics.notify(this.left, 0));
    while (!signal.aborted) {
      const left = this.advance();
      const isHere = this.checkpoints[this.inputs.length - left] !== undefined;
      await (isHere ? pause() : Atomics.waitAsync(this.left, 0, left).value);
    }
  }

  /** Takes the pass as far as this thread can, and gives how many inputs it has left. */
  private advance(): number {
    for (let left = Atomics.load(this.left, 0); ; this.setLeft(--left)) {
      const checkpoints = this.checkpoints[this.inputs.length - left];
      if (checkpoints === undefined || !this.passes(checkpoints)) return left;
    }
  }

  private passes(checkpoints: readonly Checkpoint[]): boolean {
    for (; this.at < checkpoints.length; this.at++) {
      const checkpoint = checkpoints[this.at];
      this.awaited ??= checkpoint.entered();
      // In this order, since another thread may add to a ring between the two.
      if (checkpoint.entered() - checkpoint.unfinished() < this.awaited) return false;
      this.awaited = undefined;
    }
    this.at = 0;
    return true;
  }

  private setLeft(left: number): void {
    Atomics.store(this.left, 0, left);
    Atomics.notify(this.left, 0);
  }
}
