import { completeSets, isReady, nextCandidate, workDueAt } from './candidates.ts';
import type { Inlet } from './inlet.ts';
import { MS } from './run.ts';

// Whether a full join input makes its producer wait. The model does not know how much a history has
// discarded, nor the order within an instant, so it gives two bounds: `mayHold` and `mustHold`.

/** Whether its consumer has an activation that is running or waiting, or a tick or wake to come. */
function isExpecting({ is: { consumer } }: Inlet): boolean {
  return consumer.busy !== undefined || consumer.paused || nextCandidate(consumer) !== undefined;
}

/** How many complete sets it has, or anchors whose wait is over, the running one included. */
export function backlogIn(inlet: Inlet, now: number): number {
  const { consumer } = inlet.is;
  const { trigger, sides } = consumer;
  if (trigger.kind !== 'onWindow') return completeSets(consumer) + inlet.inUse.length;
  // Anchors keep their order, so one that waits has all those behind it wait too.
  const first = inlet.waiting.findIndex(
    ({ time, arrivedAt }) =>
      arrivedAt + trigger.maxWaitMs * MS > now && !sides.every((side) => isReady(side, time)),
  );
  return (first < 0 ? inlet.waiting.length : first) + inlet.inUse.length;
}

/** Whether an input may be keeping its producer from running. */
export function mayHold(inlet: Inlet, now: number): boolean {
  const { consumer, label, output } = inlet.is;
  if (consumer.finished || !inlet.blocks) return false;
  const backlog = label.backlog - (output?.maxEmits ?? 1);
  if (inlet.mostHeld > backlog && backlogIn(inlet, now) > backlog) return true;
  if (!inlet.holdsAt(inlet.mostHeld)) return false;
  if (inlet.holdsAt(inlet.pinned) || label.pacing === 'unpaced') return true;
  if (inlet.isMember) return label.pacing === 'paced' || backlogIn(inlet, now) > 0;
  if (label.pacing === 'paced') return isExpecting(inlet) || inlet.isDriverBehind;
  return inlet.drains && !consumer.busy && isExpecting(inlet);
}

/** Whether an input that is full must make its producer wait, unless that closes a cycle. */
export function mustHold(inlet: Inlet, now: number): boolean {
  const { consumer, label } = inlet.is;
  if (label.pacing === 'unpaced' || (label.pacing === 'paced' && inlet.isMember)) return true;
  if (label.pacing === 'live' && !inlet.isMember) return false;
  if (consumer.trigger.kind === 'onClock') return true;
  if (consumer.busy && !inlet.isMember) return consumer.busySince < now;
  const drivers = nextCandidate(consumer)?.drivers ?? [];
  return drivers.length > 0 && drivers.every(({ waiting }) => waiting[0].arrivedAt < now);
}

/** From when the oldest sample of a full anchor on a live flow is timed out; infinite if never. */
export function hurriedFrom(anchor: Inlet): number {
  const { label, producer } = anchor.is;
  const isFull = label.pacing === 'live' && anchor.holdsAt(anchor.pinned);
  return isFull && producer ? workDueAt(producer) : Number.POSITIVE_INFINITY;
}
