import { HistoryQueue } from '../edges/history-queue.ts';
import { BitSet } from './bit-set.ts';
import type { Node } from './node.ts';
import { isCandidateComing } from './on-its-way.ts';

/**
 * The operators held by a full side input or aligned member, and the verdicts on them: retire what
 * is of no more use; else hold the producer while a candidate is coming; else drop the oldest.
 * Verdicts wait until nothing can run, so they do not depend on the order of running.
 */
export class Crowding {
  private readonly held: BitSet;

  constructor(
    private readonly nodes: readonly Node[],
    size: number,
  ) {
    this.held = new BitSet(size);
  }

  get isEmpty(): boolean {
    return this.held.count === 0;
  }

  add(node: Node): void {
    this.held.add(node.plan.id);
  }

  /** Judges every case, waking the operators that may go on. */
  judge(): void {
    const { held } = this;
    for (let id = held.next(0); id >= 0; id = held.next(id + 1)) {
      const node = this.nodes[id];
      if (isFarAhead(node)) continue;
      if (!node.hold.isHeld || judge(node)) held.remove(id);
    }
  }

  /** The held operator with the lowest id from `id` on. */
  next(id: number): Node | undefined {
    const found = this.held.next(id);
    return found < 0 ? undefined : this.nodes[found];
  }
}

/**
 * Whether an `onReady` source feeds one history only, and is so far ahead of the waiting candidate
 * that anything it could add for it would be a clock reset. Leaving it held then changes no pick,
 * and lets it refill the history in one long run, not a few samples at a time.
 */
function isFarAhead({ plan, hold }: Node): boolean {
  if (plan.trigger.kind !== 'onReady' || hold.edges.length !== 1) return false;
  const queue = hold.queues[0];
  const { node } = queue;
  const later = node.trigger.nextTime() + node.resetAfterNs;
  return (
    queue instanceof HistoryQueue &&
    !queue.spec.refuses &&
    plan.inputs.length === 0 &&
    queue.lastTime > later
  );
}

function judge(producer: Node): boolean {
  const { queues } = producer.hold;
  const canWait = producer.plan.readySources === 'all';
  for (let index = 0; index < queues.length; index++) {
    const queue = queues[index];
    if (!queue.hasRoom()) queue.retire();
    queue.rolls = !canWait && !queue.hasRoom() && queue.yields && !isCandidateComing(queue.node);
  }
  return releaseIfClear(producer);
}

/** Lets a producer run if each full queue has agreed to drop its oldest, or to refuse the emit. */
export function releaseIfClear(producer: Node): boolean {
  const { edges } = producer.hold;
  for (let index = 0; index < edges.length; index++) if (edges[index].holds()) return false;
  producer.hold.waive();
  return true;
}
