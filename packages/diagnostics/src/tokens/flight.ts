import type { TokenEntry } from './entry.ts';

/** What a flight recorder, and a replay of what it saved, can report. */
export const flightTokens = {
  FLIGHT_RECORDER_DISK_FAILING: {
    id: 3660,
    severity: 'warning',
    meaning: "The flight recorder's disk fails or cannot keep up. The run goes on.",
    remedy: 'Free some space, use a folder that can be written to, or record fewer ports.',
  },
  FLIGHT_RECORDING_SHORTENED: {
    id: 3661,
    severity: 'warning',
    meaning: "The flight recorder keeps less than `keepLast`, to stay within the folder's bound.",
    remedy: 'Raise `maxBytes` (`--max-size`), or record fewer ports.',
  },
  REPLAY_NEEDS_EARLIER_STATE: {
    id: 3662,
    severity: 'error',
    meaning: 'A flight recording lacks earlier parts of its run, so it cannot be replayed exactly.',
    remedy: 'Replay it with `--fresh`, or `withRecordedSources`.',
  },
  RECORDING_HAS_GAPS: {
    id: 3663,
    severity: 'warning',
    meaning: 'A flight recording lacks samples in its middle, since the disk failed or was slow.',
    remedy: "See the recorded run's log for the cause, and for how many were lost.",
  },
} as const satisfies Record<string, TokenEntry>;
