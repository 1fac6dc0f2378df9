import { HEAD_BYTES, SAMPLE_BYTES, Tag } from '../../format/entries.ts';
import type { Recording } from '../../reading/recording.ts';
import type { Matching } from './matching.ts';
import { SampleCache } from './sample-cache.ts';
import { SelectionCursor } from './selection-cursor.ts';

/** What a replay must know before its first step, from one reading of the whole file. */
export interface RecordingScan {
  /** By recorded output, knowing how often each sample is taken; so none is held longer than needed. */
  readonly caches: readonly SampleCache[];
  /** By input of the present plan. */
  readonly largestSelections: ReadonlyMap<number, number>;
  /** By recorded operator: its clock's epoch. */
  readonly epochs: readonly bigint[];
  /** By recorded operator: what it read from its clock outside activations, a list for each start. */
  readonly hookReadings: readonly number[][][];
  /** By recorded operator: the time of its first activation, or of a source's first emit; else NaN. */
  readonly firstTimes: readonly number[];
  /** Whether a flight recorder has left out the run's start, and how many gaps it has left after that. */
  readonly lacksStart: boolean;
  readonly gaps: number;
  /** How many chunks were read. A file that is still being recorded has more by now. */
  readonly chunks: number;
}

export function scanRecording(recording: Recording, matches: Matching['matches']): RecordingScan {
  const { operators, outputs } = recording.manifest;
  const caches = outputs.map(() => new SampleCache());
  const largest = operators.map(({ inputs }) => inputs.map(() => 0));
  const epochs = operators.map(() => 0n);
  const hookReadings = operators.map((): number[][] => [[]]);
  const firstTimes = operators.map(() => Number.NaN);
  const active = operators.map(() => false);
  const isMatched = operators.map((_, id) => matches.has(id));
  // A later sample cannot be in the file, so no memory is set aside for it.
  const mostSamples = recording.bytes / (HEAD_BYTES + SAMPLE_BYTES);
  let chunks = 0;
  let lacksStart = false;
  let gaps = 0;
  for (const entry of recording.chunks()) {
    chunks++;
    while (entry.next()) {
      const { tag, subject } = entry;
      if (tag === Tag.Resumed && chunks === 1) lacksStart = true;
      else if (tag === Tag.Resumed) gaps++;
      else if (tag === Tag.Epoch) epochs[subject] = entry.i64(0);
      else if (tag === Tag.ClockRead && !active[subject])
        hookReadings[subject].at(-1)?.push(entry.f64(0));
      else if (tag === Tag.Restarting) hookReadings[subject].push([]);
      else if (tag === Tag.Ended) active[subject] = false;
      else if (tag === Tag.Sample && Number.isNaN(firstTimes[outputs[subject].operator])) {
        firstTimes[outputs[subject].operator] = entry.f64(8);
      }
      if (tag !== Tag.Began) continue;
      active[subject] = true;
      if (Number.isNaN(firstTimes[subject]) && !operators[subject].source)
        firstTimes[subject] = entry.f64(0);
      if (!isMatched[subject]) continue;
      for (const selection = new SelectionCursor(entry); selection.next(); ) {
        const { input, count } = selection;
        if (count > largest[subject][input]) largest[subject][input] = count;
        for (let index = 0; index < count; index++) {
          const cache = caches[operators[subject].inputs[input].from as number];
          if (selection.sequence(index) < mostSamples) cache.reserve(selection.sequence(index));
        }
      }
    }
  }
  const largestSelections = new Map(
    [...matches.values()].flatMap(({ recorded, plan, inputs }) =>
      inputs.map(({ index }, input) => [plan.inputs[index], largest[recorded][input]] as const),
    ),
  );
  return {
    caches,
    largestSelections,
    epochs,
    hookReadings,
    firstTimes,
    lacksStart,
    gaps,
    chunks,
  };
}
