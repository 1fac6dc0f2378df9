import type { PlanGraph, PlannedOutput } from '@hsdk/compile';
import type { ObserverContext, Publication } from '@hsdk/runtime';
import { offsetMs } from './process-time.ts';
import { sharedRows } from './shared.ts';

/** When one sample was published, by `processMs()`, and captured. */
export interface Stamp {
  readonly sequence: number;
  readonly atMs: number;
  readonly captureTime: number;
}

// A row is the count of an output's samples, then a ring of [atMs, captureTime] by sequence.
const COUNT = 0;
const MIN_SLOTS = 512;
const MAX_SLOTS = 1 << 20;

function slotsFor({ flows, inputs }: PlanGraph, output: PlannedOutput): number {
  const held = output.flows.map(
    (id) => inputs[flows[id].input].capacity + (flows[id].ring?.slots ?? 0),
  );
  return Math.min(2 ** Math.ceil(Math.log2(Math.max(MIN_SLOTS, ...held) + 1)), MAX_SLOTS);
}

/** For each output, room for the stamps of all the samples that its receivers can hold. */
export function allocateStamps(graph: PlanGraph): Float64Array[] {
  return sharedRows(graph.outputs.map((output) => 1 + 2 * slotsFor(graph, output)));
}

function placeOf(row: Float64Array, sequence: number): number {
  return 1 + 2 * (sequence & ((row.length >> 1) - 1));
}

/** Notes a publication in its output's row, and gives the place there of its `processMs()`. */
export function stamp(
  row: Float64Array,
  publication: Publication,
  { writeNow }: Pick<ObserverContext, 'writeNow'>,
): number {
  const { sequence } = publication;
  const place = placeOf(row, sequence);
  writeNow(row, place);
  row[place] += offsetMs;
  row[place + 1] = publication.captureTime;
  row[COUNT] = sequence + 1;
  return place;
}

/** When a sample was published; NaN if so many have followed it that this is forgotten. */
export function publishedAtMs(row: Float64Array, sequence: number): number {
  const atMs = row[placeOf(row, sequence)];
  return row[COUNT] - sequence < row.length >> 1 ? atMs : Number.NaN;
}

/** An output's latest stamps, at most `most` of them, oldest first. */
export function latestStamps(row: Float64Array, most: number): Stamp[] {
  const count = row[COUNT];
  const length = Math.min(count, most, row.length >> 1);
  const stamps = Array.from({ length }, (_, index) => {
    const sequence = count - length + index;
    const captureTime = row[placeOf(row, sequence) + 1];
    return { sequence, captureTime, atMs: publishedAtMs(row, sequence) };
  });
  return stamps.filter(({ atMs }) => !Number.isNaN(atMs));
}

/** The output that feeds an input, if one does. */
export function outputInto(graph: PlanGraph, input: number): PlannedOutput | undefined {
  const { flow } = graph.inputs[input];
  return flow === null ? undefined : graph.outputs[graph.flows[flow].output];
}
