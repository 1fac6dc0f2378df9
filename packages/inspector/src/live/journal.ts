import type { PlanGraph, PlannedOperator } from '@hsdk/compile';
import { inputStates, missingReasons } from '@hsdk/graph';
import type { Activation, Candidate } from '@hsdk/runtime';
import { offsetMs } from '../timing/process-time.ts';
import { sharedRows } from '../timing/shared.ts';
import type { Span } from '../timing/span.ts';
import type { InputPick, JournalEntry } from './protocol.ts';
import type { EventCount } from './rate.ts';

// An operator's journal is a row of shared numbers: a header, then a ring of its last candidates.
// It is always kept, so that an operator which has stopped running can still be asked why.
const COUNT = 0;
const BUSY_SINCE = 1;
const BUSY_NS = 2;
const ALONE_NS = 3;
const RUNS = 4;
const LAST_RUN_AT = 5;
const HEADER = 6;
const SLOTS = 64;
const ENTRY = 3;
const PICK = 7;

const outcomes: readonly JournalEntry['outcome'][] = [
  'ran',
  'degraded',
  'failed',
  'missing',
  'declined',
  'expired',
];
const reasons = [undefined, ...missingReasons];

/** Takes the memory of every operator's journal. */
export function allocateJournals({ operators }: PlanGraph): Float64Array[] {
  return sharedRows(operators.map(({ inputs }) => HEADER + SLOTS * (ENTRY + PICK * inputs.length)));
}

function placeOf(number: number, inputs: number): number {
  return HEADER + (number & (SLOTS - 1)) * (ENTRY + PICK * inputs);
}

/** Notes that a call has begun. */
export function noteBegin(row: Float64Array, activation: Activation): void {
  row[BUSY_SINCE] = activation.startMs + offsetMs;
  if (activation.operation !== 'compute') return;
  row[LAST_RUN_AT] = row[BUSY_SINCE];
  row[RUNS]++;
}

/** Notes that the call has ended. */
export function noteEnd(row: Float64Array): void {
  row[BUSY_SINCE] = 0;
}

/** Notes a part of a call during which no other operator on the thread ran. */
export function noteStretch(row: Float64Array, { ns }: Span): void {
  row[ALONE_NS] += ns;
}

/** When the present call began, or 0; the time in all calls that have ended; and in their stretches. */
export function readBusy(row: Float64Array): { sinceMs: number; totalNs: number; aloneNs: number } {
  return { sinceMs: row[BUSY_SINCE], totalNs: row[BUSY_NS], aloneNs: row[ALONE_NS] };
}

/** How many calls of `compute()` have begun, and when the last did. */
export function readRuns(row: Float64Array): EventCount {
  return { count: row[RUNS], atMs: row[LAST_RUN_AT] };
}

/** Notes what became of a candidate, and which samples it had. */
export function noteCandidate(
  row: Float64Array,
  candidate: Candidate,
  outcome: JournalEntry['outcome'],
  { ns: computeNs }: Span,
): void {
  const { inputs } = candidate;
  let at = placeOf(row[COUNT], inputs.length);
  row[at] = candidate.time;
  row[at + 1] = outcome === 'ran' ? 0 : outcomes.indexOf(outcome);
  row[at + 2] = computeNs;
  at += ENTRY;
  for (let index = 0; index < inputs.length; index++, at += PICK) {
    const selection = inputs[index];
    const { state, count } = selection;
    row[at] = state === 'selected' ? 0 : inputStates.indexOf(state);
    row[at + 1] = state === 'selected' ? 0 : reasons.indexOf(selection.reason);
    row[at + 2] = count;
    if (count === 0) continue;
    row[at + 3] = selection.sequence(0);
    row[at + 4] = count === 1 ? row[at + 3] : selection.sequence(count - 1);
    row[at + 5] = selection.captureTime(0);
    row[at + 6] = count === 1 ? row[at + 5] : selection.captureTime(count - 1);
  }
  row[BUSY_NS] += computeNs;
  row[COUNT]++;
}

function readPick(row: Float64Array, at: number): InputPick {
  return {
    state: inputStates[row[at]],
    reason: reasons[row[at + 1]],
    count: row[at + 2],
    sequences: [row[at + 3], row[at + 4]],
    times: [row[at + 5], row[at + 6]],
  };
}

/** An operator's latest candidates, at most `most` of them, oldest first. */
export function latestEntries(
  row: Float64Array,
  { inputs }: PlannedOperator,
  most: number,
): JournalEntry[] {
  const count = row[COUNT];
  const copy = row.slice();
  // Its thread may have gone round the ring while it was copied.
  const first = Math.max(0, count - most, row[COUNT] + 1 - SLOTS);
  return Array.from({ length: Math.max(0, count - first) }, (_, index) => {
    const at = placeOf(first + index, inputs.length);
    return {
      number: first + index,
      time: copy[at],
      outcome: outcomes[copy[at + 1]],
      computeNs: Math.round(copy[at + 2]),
      picks: inputs.map((_, input) => readPick(copy, at + ENTRY + input * PICK)),
    };
  });
}
