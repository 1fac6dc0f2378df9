import type { PlanGraph } from '@hsdk/compile';
import { Began, Ended, Tag } from '../../format/entries.ts';
import type { Recording } from '../../reading/recording.ts';
import { type RecordedChange, readChange } from '../param-change.ts';

/** A parameter's new value, and the first moment at which an activation sees it. */
export interface TimedChange extends RecordedChange {
  readonly time: number;
}

/** When things happened in a recorded run, as its clocks read. Operators are by recorded id. */
export interface Timeline {
  readonly changes: readonly (readonly TimedChange[])[];
  /** The last moment at which anything happened. */
  readonly endTime: number;
  /** A moment at which the run is known not to have begun to end. */
  readonly runningTime: number;
  /** Whether the file lacks part of a stream: it is damaged or holds only the recent past, or its run failed or was cut short. */
  readonly cutShort: boolean;
}

/** The triggers under which an activation's time is a reading of the clock. */
const SELF_TIMED = ['onClock', 'onTimer', 'onReady'];

/** The smallest time that is greater than this one. */
export function justAfter(time: number): number {
  return time + Math.max(1, Math.abs(time) * Number.EPSILON);
}

export function timelineOf(recording: Recording): Timeline {
  const { operators } = recording.manifest;
  const triggers = triggersOf(recording);
  const changes = operators.map((): TimedChange[] => []);
  const lastWakes = operators.map(() => Number.MIN_SAFE_INTEGER);
  let endTime = Number.MIN_SAFE_INTEGER;
  let runningTime = Number.MIN_SAFE_INTEGER;
  let cutShort = recording.isLive;
  const failed = new Set<number>();
  for (const entry of recording.chunks()) {
    while (entry.next()) {
      const { tag, subject } = entry;
      cutShort ||= tag === Tag.Began && (entry.u8(8) & Began.CutShort) !== 0;
      cutShort ||= tag === Tag.Incomplete || tag === Tag.Resumed;
      if (tag === Tag.Ended && entry.u8(0) & Ended.Failed) failed.add(subject);
      else if (tag === Tag.Ended || tag === Tag.Restarting) failed.delete(subject);
      if (tag === Tag.Sample || tag === Tag.Pushed) {
        runningTime = Math.max(runningTime, entry.f64(8));
        endTime = Math.max(endTime, runningTime);
      } else if (tag === Tag.Began && SELF_TIMED.includes(triggers[subject])) {
        // The last two may follow the end of its inputs: one finds that, and one gives safe defaults.
        runningTime = Math.max(runningTime, lastWakes[subject] - 1);
        lastWakes[subject] = entry.f64(0);
        endTime = Math.max(endTime, lastWakes[subject]);
      } else if (tag === Tag.Param) {
        const change = readChange(entry);
        const { time = endTime } = change;
        // Entries before it with the same time did not see the change.
        changes[subject].push({ ...change, time: time === endTime ? justAfter(time) : time });
      }
    }
  }
  // A clock starts at its earliest wake, so a run in which nothing happened must not end before 0.
  if (endTime === Number.MIN_SAFE_INTEGER) endTime = 0;
  // Format 1 does not say how the run ended, but shows an operator that failed and never ran again.
  cutShort ||= recording.manifest.version < 2 && failed.size > 0;
  return { changes, endTime, runningTime, cutShort: cutShort || recording.damage !== undefined };
}

/** The kind of each operator's trigger; none if the recorded plan cannot be read. */
function triggersOf({ manifest }: Recording): string[] {
  try {
    return (JSON.parse(manifest.plan) as PlanGraph).operators.map(({ trigger }) => trigger.kind);
  } catch {
    return [];
  }
}
