import type { PlanGraph } from '@hsdk/compile';
import { BitSet } from './bit-set.ts';
import type { Scheduler } from './scheduler.ts';

/** Lets the operators that wait their turn go, as soon as nothing upstream of them can run. */
export class Rounds {
  /** By rank. */
  readonly waiting: BitSet;
  /** By rank, the ranks upstream, as pairs of a word's index and its bits. */
  private readonly upstreamOf: (Int32Array | undefined)[] = [];

  constructor(
    private readonly graph: PlanGraph,
    private readonly scheduler: Scheduler,
    private readonly ready: BitSet,
  ) {
    this.waiting = new BitSet(graph.operators.length);
  }

  /** Runs one round. Those that must still wait are told if a slice of wall time has ended. */
  run(hasSliceEnded: boolean): void {
    const { waiting } = this;
    const alone = waiting.count === 1 && this.ready.count === 0;
    for (let rank = waiting.next(0); rank >= 0; rank = waiting.next(rank + 1)) {
      const { turn } = this.scheduler.tasks[rank].node;
      if (alone || !this.isUpstreamBusy(rank)) turn?.clear();
      else if (hasSliceEnded) turn?.noteSliceEnd();
    }
  }

  private isUpstreamBusy(rank: number): boolean {
    this.upstreamOf[rank] ??= this.trace(rank);
    const pairs = this.upstreamOf[rank];
    for (let at = 0; at < pairs.length; at += 2) {
      const busy = this.waiting.words[pairs[at]] | this.ready.words[pairs[at]];
      if (busy & pairs[at + 1]) return true;
    }
    return false;
  }

  /** Worked out on first need: for every operator of a large graph it would be quadratic. */
  private trace(from: number): Int32Array {
    const { inputs, outputs, flows } = this.graph;
    const words = new Map<number, number>();
    const stack = [this.scheduler.tasks[from].node];
    for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
      for (const id of node.plan.inputs) {
        const flow = flows[inputs[id].flow ?? -1];
        const producer = flow && this.scheduler.nodes[outputs[flow.output].operator];
        if (producer === undefined || flow.feedback) continue;
        const { rank } = producer.task;
        const word = words.get(rank >> 5) ?? 0;
        if (word & (1 << rank)) continue;
        words.set(rank >> 5, word | (1 << rank));
        stack.push(producer);
      }
    }
    return Int32Array.from([...words].flat());
  }
}
