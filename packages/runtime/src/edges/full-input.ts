import type { PlannedFlow } from '@hsdk/compile';
import type { Consumer } from './edge.ts';

/** A join input that is still full after it has discarded what no activation can pick. */
export interface FullInput {
  readonly kind: 'member' | 'history' | 'drain' | 'previous';
  readonly spec: Pick<PlannedFlow, 'pacing'>;
  readonly consumer: Consumer;
  /** Whether the last candidate left over half the depth in samples later than its own time. */
  readonly isDriverBehind?: boolean;
  /** Whether the next candidate may pick the oldest sample, which none has had yet. */
  readonly isOldestWanted?: boolean;
}

/**
 * Whether the producer waits; otherwise the input drops its oldest sample. Waiting costs an unpaced
 * flow nothing and a paced one time, but a live one loses data by it, for its other readers too.
 */
export function producerWaits(input: FullInput): boolean {
  const { kind, consumer } = input;
  const { pacing } = input.spec;
  if (pacing === 'unpaced' || kind === 'previous') return true;
  if (kind === 'member') return pacing === 'paced' || consumer.trigger.countWaiting(1) > 0;

  const hasNext = !Number.isNaN(consumer.trigger.nextTime());
  if (pacing === 'paced') return consumer.state.isBusy || hasNext || input.isDriverBehind === true;
  // A consumer that skips for want of another input would never make room.
  if (consumer.isSkipping) return false;
  if (kind === 'drain') return consumer.isFree && hasNext;
  // This wait takes no time: the consumer is next to run.
  return consumer.isDue && input.isOldestWanted === true;
}
