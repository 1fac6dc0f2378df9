import type { InputState, MissingReason } from '@hsdk/graph';
import { type EntryCursor, reasons, SELECTION_BYTES, states } from '../format/entries.ts';

/** What one input gave to a recorded activation. */
export interface Pick {
  readonly state: InputState;
  readonly reason: MissingReason | undefined;
  readonly from: number;
  readonly sequences: readonly number[];
}

/** Reads the selections of a `Began`, in the order of the recorded inputs. */
export function picksOf(entry: EntryCursor): Pick[] {
  const picks: Pick[] = [];
  for (let at = 9; entry.at + at < entry.end; ) {
    const sequences: number[] = [];
    const count = entry.u32(at + 2);
    picks.push({
      state: states[entry.u8(at)],
      reason: reasons[entry.u8(at + 1)],
      from: entry.f64(at + 6),
      sequences,
    });
    at += SELECTION_BYTES;
    for (let index = 0; index < count; index++, at += 8) sequences.push(entry.f64(at));
  }
  return picks;
}
