import { Gate } from '../activation/gate.ts';
import type { Node } from '../activation/node.ts';
import { DrainQueue } from '../queues/drain-queue.ts';
import type { InputQueue } from '../queues/input-queue.ts';
import { isOccupied } from '../scheduling/on-its-way.ts';

/** One thing that an operator waits for. */
export interface Wait {
  readonly waiter: Node;
  /** Who could end the wait; undefined if nobody can. */
  readonly on: Node | undefined;
  readonly queue: InputQueue;
  /** Room in a full queue, a sample to drive it, or one without which its consumer keeps skipping. */
  readonly kind: 'room' | 'driver' | 'side';
  /** For a driver whose producer ticks in vain: the input for want of which that one skips. */
  readonly lacking?: InputQueue;
}

/** The side inputs that make an operator skip every candidate, until they get another sample. */
export function hopelessSides(node: Node): InputQueue[] {
  const ending = node.drivers.length > 0 && node.drivers.every(({ closed }) => closed);
  if (ending || node.gate !== 0 || node.trigger.hasCandidate()) return [];
  return node.sides.filter((side) => side.skipping && side.skipsFrom(node.time));
}

/** The open inputs without which an operator on a clock will tick for ever, and never run. */
export function tickingInVainFor(node: Node | undefined): InputQueue[] {
  if (node?.plan.trigger.kind !== 'onClock' || node.skipped === 0) return [];
  return hopelessSides(node).filter(({ closed, spec }) => !closed && spec.producer);
}

function waitsOf(waiter: Node): Wait[] {
  if (waiter.gate & (Gate.Pending | Gate.Paused)) return [];
  const waits: Wait[] = [];
  const sampleOn = (queue: InputQueue, kind: Wait['kind']): void => {
    const on = queue.closed ? undefined : queue.spec.producer;
    if (on !== undefined || queue.closed) waits.push({ waiter, on, queue, kind });
  };
  for (const queue of waiter.hold.queues) {
    if (!queue.holds()) continue;
    waits.push({ waiter, on: queue.node, queue, kind: 'room' });
    if (queue instanceof DrainQueue)
      for (const side of hopelessSides(queue.node)) sampleOn(side, 'side');
  }
  if (waiter.gate !== 0 || isOccupied(waiter) || waiter.trigger.exhausted()) return waits;
  const empty = waiter.drivers.filter((driver) => !driver.hasNext() && !driver.closed);
  const anyWillDo = waiter.plan.trigger.kind === 'onAnyInput';
  if (anyWillDo && empty.some(({ spec }) => spec.producer === undefined)) return waits;
  for (const queue of empty) {
    sampleOn(queue, 'driver');
    for (const lacking of tickingInVainFor(queue.spec.producer)) {
      waits.push({ waiter, on: lacking.spec.producer, queue, kind: 'driver', lacking });
    }
  }
  return waits;
}

/** Who waits for whom, as far as the waits of some operators lead, and which of them never end. */
export class WaitGraph {
  /** For each operator that can never run again as things stand, the waits that keep it so. */
  readonly stuck: Map<Node, Wait[]> = new Map();

  constructor(start: readonly Node[]) {
    const { stuck } = this;
    for (const node of start) stuck.set(node, waitsOf(node));
    // A Map's iterator also visits what is added meanwhile.
    for (const waits of stuck.values()) {
      for (const { on } of waits) if (on && !stuck.has(on)) stuck.set(on, waitsOf(on));
    }
    for (let before = -1; before !== stuck.size; ) {
      before = stuck.size;
      for (const [node, waits] of [...stuck].reverse()) this.narrow(node, waits);
    }
  }

  /** The waits that lead from one wait back to its waiter; undefined if it is on no cycle. */
  cycleThrough(first: Wait): Wait[] | undefined {
    const reachedBy = new Map<Node | undefined, Wait>([[first.on, first]]);
    for (const node of reachedBy.keys()) {
      if (node === first.waiter) return trail(reachedBy, first);
      for (const wait of (node && this.stuck.get(node)) ?? []) {
        if (!reachedBy.has(wait.on)) reachedBy.set(wait.on, wait);
      }
    }
    return undefined;
  }

  /** Drops the waits that will end, and the operator too if none is left. */
  private narrow(node: Node, waits: readonly Wait[]): void {
    const endless = ({ on }: Wait): boolean => on === undefined || this.stuck.has(on);
    const driven =
      node.plan.trigger.kind === 'onAnyInput' &&
      waits.some(
        ({ kind, queue }) =>
          kind === 'driver' && !waits.some((wait) => wait.queue === queue && endless(wait)),
      );
    const left = waits.filter((wait) => endless(wait) && !(driven && wait.kind === 'driver'));
    if (left.length === 0) this.stuck.delete(node);
    else this.stuck.set(node, left);
  }
}

function trail(reachedBy: ReadonlyMap<Node | undefined, Wait>, first: Wait): Wait[] {
  const waits = [reachedBy.get(first.waiter) as Wait];
  for (let last = waits[0]; last !== first; waits.push(last))
    last = reachedBy.get(last.waiter) as Wait;
  return waits.reverse();
}
