import type { PlannedOperator } from '@hsdk/compile';

/** An operator: a node of this thread, or what another thread has said of one. */
export interface Waiter {
  readonly path: string;
  readonly plan: PlannedOperator;
}

/** An input's queue, likewise. */
export interface WaitedOn {
  readonly spec: { readonly path: string; readonly depth: number };
  readonly node: Waiter;
  readonly yields: boolean;
}

/** One thing that an operator waits for. */
export interface Wait<N = Waiter, Q = WaitedOn> {
  readonly waiter: N;
  /** Who could end the wait; undefined if nobody can. */
  readonly on: N | undefined;
  readonly queue: Q;
  /** Room in a full queue, a sample to drive it, or one without which its consumer keeps skipping. */
  readonly kind: 'room' | 'driver' | 'side';
  /** For an input whose producer ticks in vain: the input for want of which that one skips. */
  readonly lacking?: Q;
}

/** Tells a cycle of waits as one sentence. */
export function describeWaits(waits: readonly Wait[]): string {
  return `${waits.map(describeWait).join('; ')}.`;
}

function describeWait({ waiter, queue, kind, on, lacking }: Wait): string {
  const { path, depth } = queue.spec;
  if (kind === 'room') return `${waiter.path} waits for room in ${path} (full at ${depth})`;
  const why = lacking && `; ${lacking.node.path} skips every tick for want of ${lacking.spec.path}`;
  if (kind === 'driver') return `${waiter.path} waits for a sample on ${path}${why ?? ''}`;
  return `${queue.node.path} skips every candidate for want of ${path}${on ? (why ?? '') : ', which is closed'}`;
}

/**
 * Gives what an operator waits for. With `forGood` it leaves out what the end of a stream could still
 * undo: a full queue, unless the operator has work for it now; and one empty driver beside another
 * that is not stuck. Such an operator cannot run, but it may finish, and so free the others.
 */
export type WaitsOf<N, Q> = (waiter: N, forGood: boolean) => Wait<N, Q>[];

/** Whether news on any one of its empty drivers would end an operator's wait for all of them. */
export function anyDriverWillDo({ plan }: Waiter, forGood: boolean): boolean {
  return forGood || plan.trigger.kind === 'onAnyInput';
}

/** Who waits for whom, as far as the waits of some operators lead, and which of them never end. */
export class WaitGraph<N extends Waiter, Q extends WaitedOn> {
  /** For each operator that can never run again as things stand, the waits that keep it so. */
  readonly stuck: Map<N, Wait<N, Q>[]> = new Map();

  constructor(
    private readonly start: readonly N[],
    private readonly waitsOf: WaitsOf<N, Q>,
    private readonly forGood = false,
  ) {
    const { stuck } = this;
    for (const node of start) stuck.set(node, waitsOf(node, forGood));
    // A Map's iterator also visits what is added meanwhile.
    for (const waits of stuck.values()) {
      for (const { on } of waits) if (on && !stuck.has(on)) stuck.set(on, waitsOf(on, forGood));
    }
    for (let before = -1; before !== stuck.size; ) {
      before = stuck.size;
      for (const [node, waits] of [...stuck].reverse()) this.narrow(node, waits);
    }
  }

  /** The waits on a cycle for room in a queue that can give up its oldest sample. */
  yielding(): Wait<N, Q>[] {
    const waits = [...this.stuck.values()].flat();
    return waits.filter((it) => it.kind === 'room' && it.queue.yields && this.cycleThrough(it));
  }

  /** Where nothing yields: a cycle of waits, or a lone wait that nobody can end. */
  fatal(): Wait<N, Q>[] | undefined {
    if (this.stuck.size === 0) return undefined;
    if (!this.forGood) return new WaitGraph(this.start, this.waitsOf, true).fatal();
    for (const wait of [...this.stuck.values()].flat()) {
      const cycle =
        wait.on === undefined ? [wait] : wait.kind !== 'driver' && this.cycleThrough(wait);
      if (cycle) return cycle;
    }
    return undefined;
  }

  /** The waits that lead from one wait back to its waiter; undefined if it is on no cycle. */
  private cycleThrough(first: Wait<N, Q>): Wait<N, Q>[] | undefined {
    const reachedBy = new Map<N | undefined, Wait<N, Q>>([[first.on, first]]);
    for (const node of reachedBy.keys()) {
      if (node === first.waiter) return trail(reachedBy, first);
      for (const wait of (node && this.stuck.get(node)) ?? []) {
        if (!reachedBy.has(wait.on)) reachedBy.set(wait.on, wait);
      }
    }
    return undefined;
  }

  /** Drops the waits that will end, and the operator too if none is left. */
  private narrow(node: N, waits: readonly Wait<N, Q>[]): void {
    const endless = ({ on }: Wait<N, Q>): boolean => on === undefined || this.stuck.has(on);
    const driven =
      anyDriverWillDo(node, this.forGood) &&
      waits.some(
        ({ kind, queue }) =>
          kind === 'driver' && !waits.some((wait) => wait.queue === queue && endless(wait)),
      );
    const left = waits.filter((wait) => endless(wait) && !(driven && wait.kind === 'driver'));
    if (left.length === 0) this.stuck.delete(node);
    else this.stuck.set(node, left);
  }
}

function trail<N, Q>(
  reachedBy: ReadonlyMap<N | undefined, Wait<N, Q>>,
  first: Wait<N, Q>,
): Wait<N, Q>[] {
  const waits = [reachedBy.get(first.waiter) as Wait<N, Q>];
  for (let last = waits[0]; last !== first; waits.push(last))
    last = reachedBy.get(last.waiter) as Wait<N, Q>;
  return waits.reverse();
}
