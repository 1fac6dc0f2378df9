import type { Input, InputState, MissingReason, Sample } from '@hsdk/graph';

/** What one input held for one activation. */
export interface Reading<T> {
  /** Whether it had a fresh sample, a stand-in for one, or none. */
  readonly state: InputState;
  /** Why its selector found nothing, if it did not. */
  readonly reason: MissingReason | undefined;
  /** The one sample picked, a whole batch, a default's value, or none. */
  readonly samples: readonly Sample<T>[];
}

/** Reads an input during an activation. `keep` turns each value into one that outlasts it. */
export function readInput<T>(input: Input, keep: (data: unknown) => T): Reading<T> {
  const { state, reason } = input;
  const samples: Sample<T>[] = [];
  const result = input.receiveBatch();
  if (result.ok) {
    const batch = result.value;
    for (let index = 0; index < batch.length; index++) {
      const data = keep(batch.at(index));
      samples.push({
        data,
        captureTime: batch.captureTime(index),
        sequence: batch.sequence(index),
      });
    }
  }
  return { state, reason, samples };
}
