import { Tag } from '../format/entries.ts';
import { picksOf } from './began.ts';
import type { Cast } from './cast.ts';
import type { Recording } from './recording.ts';
import { Shelf } from './shelf.ts';

/** What a replay must know before its first step, from one reading of the whole file. */
export interface Survey {
  /** By recorded output, knowing how often each sample is taken; so none is held longer than needed. */
  readonly shelves: readonly Shelf[];
  /** By input of today's plan. */
  readonly largestSelections: ReadonlyMap<number, number>;
  /** By recorded operator: its clock's epoch, and what it read from that clock outside activations. */
  readonly epochs: readonly bigint[];
  readonly hookReadings: readonly number[][];
  /** By recorded operator: the time of its first activation, or of a source's first emit. */
  readonly firstTimes: ReadonlyMap<number, number>;
}

export function survey(recording: Recording, { roles }: Cast): Survey {
  const { operators, outputs } = recording.manifest;
  const shelves = outputs.map(() => new Shelf());
  const largestSelections = new Map<number, number>();
  const epochs = operators.map(() => 0n);
  const hookReadings = operators.map((): number[] => []);
  const firstTimes = new Map<number, number>();
  const active = operators.map(() => false);
  for (const entry of recording.stretches()) {
    while (entry.next()) {
      const { tag, subject } = entry;
      if (tag === Tag.Epoch) epochs[subject] = entry.i64(0);
      else if (tag === Tag.ClockRead && !active[subject]) hookReadings[subject].push(entry.f64(0));
      else if (tag === Tag.Began || tag === Tag.Ended) active[subject] = tag === Tag.Began;
      if (tag === Tag.Began && !firstTimes.has(subject)) firstTimes.set(subject, entry.f64(0));
      if (tag === Tag.Sample && !firstTimes.has(outputs[subject].operator)) {
        firstTimes.set(outputs[subject].operator, entry.f64(8));
      }
      const role = tag === Tag.Began ? roles.get(subject) : undefined;
      if (role === undefined) continue;
      for (const [at, { sequences }] of picksOf(entry).entries()) {
        const { index, from } = role.inputs[at];
        const input = role.plan.inputs[index];
        if (sequences.length > (largestSelections.get(input) ?? 0))
          largestSelections.set(input, sequences.length);
        for (const sequence of sequences) shelves[from as number].reserve(sequence);
      }
    }
  }
  return { shelves, largestSelections, epochs, hookReadings, firstTimes };
}
