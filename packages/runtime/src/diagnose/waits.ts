import { DrainQueue } from '../edges/drain-queue.ts';
import type { InputQueue } from '../edges/input-queue.ts';
import { Gate } from '../kernel/gate.ts';
import type { Node } from '../kernel/node.ts';
import { isOccupied } from '../kernel/on-its-way.ts';
import { anyDriverWillDo, type Wait } from './wait-graph.ts';

/** A wait among the operators of one thread. */
export type LocalWait = Wait<Node, InputQueue>;

/** The side inputs that make an operator skip every candidate, until they get another sample. */
export function hopelessSides(node: Node): InputQueue[] {
  const ending = node.drivers.length > 0 && node.drivers.every(({ closed }) => closed);
  // An onTimer operator that never runs asks for no more wakes, so it finishes and frees its inputs.
  if (ending || node.plan.trigger.kind === 'onTimer') return [];
  if (node.gate !== 0 || node.trigger.hasCandidate()) return [];
  // An anchor that is still in its window may have stepped back to where a sample can be found.
  const next = node.trigger.nextTime();
  const time = node.trigger.waitsForSides && !Number.isNaN(next) ? next : node.time;
  return node.sides.filter((side) => side.skipping && side.skipsFrom(time));
}

/**
 * The open inputs without which an operator on a clock will tick for ever, and never run. Where another
 * such operator feeds one of those, what that one lacks is among them.
 */
export function tickingInVainFor(node: Node | undefined): InputQueue[] {
  if (!hasSkippedTicks(node)) return [];
  const lacking: InputQueue[] = [];
  const tickers = new Set([node]);
  for (const ticker of tickers) {
    for (const side of hopelessSides(ticker)) {
      if (side.closed) continue;
      lacking.push(side);
      if (hasSkippedTicks(side.spec.producer)) tickers.add(side.spec.producer);
    }
  }
  return lacking;
}

function hasSkippedTicks(node: Node | undefined): node is Node {
  return node?.plan.trigger.kind === 'onClock' && node.skipped > 0;
}

/** The drivers on which an idle operator needs a sample. */
export function emptyDrivers(node: Node): InputQueue[] {
  if (node.gate !== 0 || isOccupied(node) || node.trigger.exhausted()) return [];
  return node.drivers.filter((driver) => !driver.hasNext() && !driver.closed);
}

/** What an operator waits for from others on its thread. */
export function waitsOf(waiter: Node, forGood: boolean): LocalWait[] {
  if (waiter.gate & (Gate.Pending | Gate.Paused)) return [];
  const waits: LocalWait[] = [];
  const sampleOn = (queue: InputQueue, kind: Wait['kind']): void => {
    const on = queue.closed ? undefined : queue.spec.producer;
    if (on !== undefined || queue.closed) waits.push({ waiter, on, queue, kind });
    for (const lacking of tickingInVainFor(on)) {
      const { producer } = lacking.spec;
      if (producer) waits.push({ waiter, on: producer, queue, kind, lacking });
    }
  };
  for (const queue of forGood && !waiter.hold.isHeld ? [] : waiter.hold.queues) {
    if (!queue.holds()) continue;
    waits.push({ waiter, on: queue.node, queue, kind: 'room' });
    if (queue instanceof DrainQueue)
      for (const side of hopelessSides(queue.node)) sampleOn(side, 'side');
  }
  const empty = emptyDrivers(waiter);
  const anyWillDo = anyDriverWillDo(waiter, forGood);
  if (anyWillDo && empty.some(({ spec }) => spec.producer === undefined)) return waits;
  for (const queue of empty) sampleOn(queue, 'driver');
  return waits;
}
