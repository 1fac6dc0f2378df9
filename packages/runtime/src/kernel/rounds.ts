import { BitSet } from './bit-set.ts';
import type { Segment } from './segment.ts';
import type { SelectingNode } from './selecting-node.ts';
import type { Turn } from './turn.ts';

/** Lets the operators that wait their turn go, as soon as nothing upstream of them can run. */
export class Rounds {
  /** By segment; such an operator always heads its own. */
  readonly waiting: BitSet;
  /** By segment, the segments upstream, as pairs of a word's index and its bits. */
  private readonly ancestry: (Int32Array | undefined)[] = [];

  constructor(
    private readonly segments: readonly Segment[],
    private readonly ready: BitSet,
    size: number,
  ) {
    this.waiting = new BitSet(size);
  }

  /** Holds one round. With `impatient`, those that must still wait are told that time is passing. */
  hold(impatient: boolean): void {
    const { waiting } = this;
    const alone = waiting.count === 1 && this.ready.count === 0;
    for (let index = waiting.next(0); index >= 0; index = waiting.next(index + 1)) {
      const turn = (this.segments[index].nodes[0] as SelectingNode).turn as Turn;
      if (alone || !this.isUpstreamBusy(index)) turn.clear();
      else if (impatient) turn.outwait();
    }
  }

  private isUpstreamBusy(index: number): boolean {
    this.ancestry[index] ??= this.trace(this.segments[index]);
    const pairs = this.ancestry[index];
    for (let at = 0; at < pairs.length; at += 2) {
      if ((this.waiting.words[pairs[at]] | this.ready.words[pairs[at]]) & pairs[at + 1])
        return true;
    }
    return false;
  }

  /** Worked out on first need: for every operator of a large graph it would be quadratic. */
  private trace(segment: Segment): Int32Array {
    const words = new Map<number, number>();
    const stack = [segment];
    for (let next = stack.pop(); next !== undefined; next = stack.pop()) {
      for (const { spec } of next.nodes[0].inputs) {
        if (spec.producer === undefined) continue;
        const { index } = spec.producer.segment;
        const word = words.get(index >> 5) ?? 0;
        if (word & (1 << index)) continue;
        words.set(index >> 5, word | (1 << index));
        stack.push(spec.producer.segment);
      }
    }
    return Int32Array.from([...words].flat());
  }
}
