import { Gate } from './gate.ts';
import { PATIENCE_NS } from './hold.ts';
import type { Node } from './node.ts';

/** Whether an operator has a candidate waiting or a tick to come, or is working on one. */
export function isOccupied(node: Node): boolean {
  return (node.gate & Gate.Pending) !== 0 || !Number.isNaN(node.trigger.nextTime());
}

/** Whether a candidate for `consumer` is waiting, or is on its way from upstream. */
export function isCandidateComing(consumer: Node): boolean {
  if (isOccupied(consumer)) return true;
  // Most ways upstream never branch, and then this allocates nothing.
  let seen: Set<Node> | undefined;
  let branches: Node[] | undefined;
  for (let node: Node | undefined = consumer; node !== undefined; ) {
    let next: Node | undefined;
    for (const driver of node.drivers) {
      const { producer } = driver.spec;
      if (driver.closed || driver.hasNext()) continue;
      if (driver.spec.sender.isPromised?.()) return true;
      if (producer === undefined) continue;
      if (producer.drivers.length === 0 ? isLively(producer) : isOccupied(producer)) return true;
      // One that is ending takes nothing more from upstream.
      if (producer.gate & Gate.Ending) continue;
      if (producer.drivers.length === 0 || seen?.has(producer)) continue;
      if (next === undefined) {
        next = producer;
      } else {
        seen ??= new Set();
        branches ??= [];
        branches.push(producer);
      }
      seen?.add(producer);
    }
    node = next ?? branches?.pop();
  }
  return false;
}

/** Whether a sample is on its way from an operator, or from those that drive it. */
export function isOnItsWay(producer: Node): boolean {
  return producer.drivers.length === 0 ? isLively(producer) : isCandidateComing(producer);
}

/** Whether a source is due, or is busy and has emitted lately. */
function isLively(source: Node): boolean {
  if (source.gate & Gate.Pending) {
    const quietAt = source.waits.lastEmitTime() + PATIENCE_NS + 1;
    if (source.clock.reading >= quietAt) return false;
    source.hold.reviewAt(quietAt);
    return true;
  }
  if (source.gate !== 0) return false;
  // An onReady source is always due. One that is free to run and has sent nothing polls in vain.
  const polls = source.plan.trigger.kind === 'onReady' && !source.scheduler.simulated;
  return polls ? source.hold.isHeld : source.trigger.hasCandidate();
}
