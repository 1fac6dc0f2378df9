import type { Span } from './span.ts';

/** How a duration is spread, in nanoseconds. A percentile is within 2% of the true one. */
export interface Percentiles {
  /** How many durations were measured. */
  readonly count: number;
  /** Their mean. */
  readonly meanNs: number;
  /** Their median. */
  readonly p50Ns: number;
  /** Nine in ten were at most this long. */
  readonly p90Ns: number;
  /** 99 in 100 were at most this long. */
  readonly p99Ns: number;
  /** The longest. */
  readonly maxNs: number;
}

// A histogram is a row of shared numbers: one thread adds to it, and any other reads it meanwhile.
const SUM = 0;
const MAX = 1;
const FIRST = 2;
/** Each doubling has 32 buckets, and 46 doublings of a nanosecond are 19 hours. */
const STEP_BITS = 5;
const BUCKETS = 46 << STEP_BITS;

/** The length of a histogram's row. */
export const HISTOGRAM_LENGTH = FIRST + BUCKETS;

// A float's exponent and leading fraction bits are its bucket, with no logarithm to take.
const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);
const SHIFT = 23 - STEP_BITS;
const ONE = 127 << STEP_BITS;

function bucketOfFloat(): number {
  return Math.max(0, Math.min((bits[0] >> SHIFT) - ONE, BUCKETS - 1));
}

/** The last bucket that holds anything. */
function topBucketOf(histogram: Float64Array): number {
  float[0] = histogram[MAX];
  return bucketOfFloat();
}

function middleOf(bucket: number): number {
  bits[0] = ((bucket + ONE) << SHIFT) | (1 << (SHIFT - 1));
  return bucket === 0 ? 0 : float[0];
}

/** Counts a duration. One that is negative or unknown is left out. */
export function record(histogram: Float64Array, { ns }: Span): void {
  if (!(ns >= 0)) return;
  histogram[SUM] += ns;
  if (ns > histogram[MAX]) histogram[MAX] = ns;
  float[0] = ns;
  histogram[FIRST + bucketOfFloat()]++;
}

/** The histogram of all that these have counted. */
export function combine(histograms: readonly Float64Array[]): Float64Array {
  if (histograms.length === 1) return histograms[0];
  const all = new Float64Array(HISTOGRAM_LENGTH);
  for (const histogram of histograms) {
    for (let at = 0; at < all.length; at++) {
      all[at] = at === MAX ? Math.max(all[at], histogram[at]) : all[at] + histogram[at];
    }
  }
  return all;
}

/** A duration's distribution, as Prometheus has it. */
export interface Buckets {
  /** For each bound, how many were at most that long, to within 2%. */
  readonly counts: readonly number[];
  /** How many durations were measured. */
  readonly count: number;
  /** Their sum, in nanoseconds. */
  readonly sumNs: number;
}

/** Counts a histogram up to each of some rising bounds. */
export function cumulate(histogram: Float64Array, boundsNs: readonly number[]): Buckets {
  const top = topBucketOf(histogram);
  let [count, bucket] = [0, 0];
  const upTo = (boundNs: number): number => {
    for (; bucket <= top && middleOf(bucket) <= boundNs; bucket++)
      count += histogram[FIRST + bucket];
    return count;
  };
  return {
    counts: boundsNs.map(upTo),
    count: upTo(Number.POSITIVE_INFINITY),
    sumNs: histogram[SUM],
  };
}

const nothing = new Float64Array(HISTOGRAM_LENGTH);

/** Sums up what was counted since `earlier` was copied from it; undefined if that is nothing. */
export function summarize(
  histogram: Float64Array,
  earlier: Float64Array = nothing,
): Percentiles | undefined {
  const maxNs = histogram[MAX];
  const top = FIRST + topBucketOf(histogram);
  const filled: [bucket: number, upTo: number][] = [];
  let count = 0;
  for (let at = FIRST; at <= top; at++) {
    const inBucket = histogram[at] - earlier[at];
    if (inBucket === 0) continue;
    count += inBucket;
    filled.push([at - FIRST, count]);
  }
  if (count === 0) return undefined;
  const rank = (share: number): number => {
    const [bucket] = filled.find(([, upTo]) => upTo >= share * count) as [number, number];
    return Math.round(Math.min(middleOf(bucket), maxNs));
  };
  return {
    count,
    meanNs: Math.round((histogram[SUM] - earlier[SUM]) / count),
    p50Ns: rank(0.5),
    p90Ns: rank(0.9),
    p99Ns: rank(0.99),
    maxNs: maxNs > earlier[MAX] ? Math.round(maxNs) : rank(1),
  };
}
