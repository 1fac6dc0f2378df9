import { Damage } from '../../format/file-bytes.ts';
import { Opcode } from '../../format/library.ts';
import { eachRecord, LOG_TIME_AT, viewOf } from '../../format/records.ts';
import type { Span } from './contents.ts';

/** Where no other log time is this near zero, zero means that the recorder had no time yet. */
const NEAR_ZERO_NS = 60_000_000_000n;
/** What is left of a jump, so that the messages on its two sides stay in order. */
const CLOSED_GAP_NS = 1_000_000n;

/** A period of log times with no jump in it. */
interface Period {
  firstNs: bigint;
  lastNs: bigint;
  shiftNs: bigint;
}

/** The earliest and the latest of some corrected log times. */
export interface Extent {
  readonly startNs: bigint;
  readonly endNs: bigint;
}

/**
 * Corrects a bag's log times, for ordering and playing. Where the recorder's clock jumps, in file
 * order, the times after the jump are moved to follow those before it. The longest period keeps its
 * own. A message that was logged with no time takes that of the one before it.
 */
export class LogClock {
  private readonly periods: Period[] = [];
  /** The spans that need correcting, each with the log time that precedes it. */
  private readonly corrections = new Map<Span, Extent & { readonly beforeNs: bigint }>();
  private readonly maxGap: bigint;
  private isZeroUnset = false;

  /** With no `maxGapNs`, nothing is corrected. */
  constructor(
    spans: readonly Span[],
    readonly maxGapNs = Number.NaN,
  ) {
    this.maxGap = maxGapNs < 2 ** 64 ? BigInt(Math.ceil(maxGapNs)) : 2n ** 64n;
    if (Number.isNaN(maxGapNs)) return;
    const filled = spans.filter(({ startNs, endNs }) => startNs <= endNs);
    const times = filled.map((span) => this.keyTimesOf(span));
    const all = times.flat();
    this.isZeroUnset = all.includes(0n) && all.every((ns) => ns === 0n || ns > NEAR_ZERO_NS);
    const isSet = (ns: bigint): boolean => ns !== 0n || !this.isZeroUnset;
    const set = all.filter(isSet);
    this.findPeriods(set);
    if (this.periods.length < 2 && !this.isZeroUnset) return;
    let beforeNs = set[0] ?? 0n;
    for (const [index, span] of filled.entries()) {
      const own = times[index].map((ns) => (isSet(ns) ? ns : beforeNs));
      const corrected = own.map((ns) => this.correct(ns));
      this.corrections.set(span, {
        beforeNs,
        ...extentOf(corrected.map((ns) => ({ startNs: ns, endNs: ns }))),
      });
      beforeNs = times[index].findLast(isSet) ?? beforeNs;
    }
  }

  /** By how much each period of log times is moved; `[0n]` for a clock that never jumps. */
  get shiftsNs(): bigint[] {
    return this.periods.map(({ shiftNs }) => shiftNs);
  }

  /** A log time, moved by as much as the period that it is in or near. */
  correct(ns: bigint): bigint {
    const corrected = ns + (this.periodOf(ns)?.shiftNs ?? 0n);
    return corrected > 0n ? corrected : 0n;
  }

  /** What the recorder's clock read at a corrected log time. */
  stored(ns: bigint): bigint {
    const period = this.periods.find(
      (it) => ns >= it.firstNs + it.shiftNs && ns < it.lastNs + it.shiftNs + CLOSED_GAP_NS,
    );
    return ns - (period?.shiftNs ?? 0n);
  }

  extentOf(span: Span): Extent {
    return this.corrections.get(span) ?? span;
  }

  /** Corrects the log times in a span's records. Gives those that it changed, by their records' offsets. */
  correctRecords(span: Span, view: DataView): Map<number, bigint> | undefined {
    let beforeNs = this.corrections.get(span)?.beforeNs;
    if (beforeNs === undefined) return undefined;
    const changed = new Map<number, bigint>();
    eachLogTime(span, view, (ns, at) => {
      if (ns !== 0n || !this.isZeroUnset) beforeNs = ns;
      const corrected = this.correct(beforeNs as bigint);
      if (corrected === ns) return;
      changed.set(at, ns);
      view.setBigUint64(at + LOG_TIME_AT, corrected, true);
    });
    return changed;
  }

  /**
   * The log times needed to find jumps: a span's first and last, unless it may hold a zero or a jump.
   * Then it is read, for the least and the greatest of each run between those.
   */
  private keyTimesOf(span: Span): bigint[] {
    const { startNs, endNs } = span;
    const isPlain = endNs - startNs <= this.maxGap && (startNs > 0n || endNs <= NEAR_ZERO_NS);
    if (isPlain) return [startNs, endNs];
    const times: bigint[] = [];
    try {
      eachLogTime(span, viewOf(span.read()), (ns) => {
        const [least, greatest] = times.slice(-2);
        const goesOn =
          times.length > 0 &&
          (ns === 0n) === (least === 0n) &&
          ns >= greatest - this.maxGap &&
          ns <= least + this.maxGap;
        if (!goesOn) times.push(ns, ns);
        else if (ns < least) times[times.length - 2] = ns;
        else if (ns > greatest) times[times.length - 1] = ns;
      });
    } catch (error) {
      // It is reported when its messages are wanted.
      if (!(error instanceof Damage)) throw error;
    }
    return times;
  }

  private findPeriods(times: readonly bigint[]): void {
    const { periods } = this;
    const sorted = BigUint64Array.from(times).sort();
    for (const ns of sorted) {
      const last = periods.at(-1);
      if (last !== undefined && ns - last.lastNs <= this.maxGap) last.lastNs = ns;
      else periods.push({ firstNs: ns, lastNs: ns, shiftNs: 0n });
    }
    if (periods.length < 2) return;
    const placed = new Set<Period>();
    let latestNs: bigint | undefined;
    for (const ns of times) {
      const period = this.periodOf(ns) as Period;
      if (!placed.has(period) && latestNs !== undefined)
        period.shiftNs = latestNs + CLOSED_GAP_NS - period.firstNs;
      placed.add(period);
      if (latestNs === undefined || ns + period.shiftNs > latestNs) latestNs = ns + period.shiftNs;
    }
    const lengthOf = ({ firstNs, lastNs }: Period): bigint => lastNs - firstNs;
    let { shiftNs } = periods.reduce((a, b) => (lengthOf(b) >= lengthOf(a) ? b : a));
    // No time may come to lie before 1970.
    for (const period of periods)
      if (period.firstNs + period.shiftNs < shiftNs) shiftNs = period.firstNs + period.shiftNs;
    for (const period of periods) period.shiftNs -= shiftNs;
  }

  private periodOf(ns: bigint): Period | undefined {
    const { periods } = this;
    const margin = this.maxGap / 2n;
    let low = 0;
    for (let high = periods.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (ns > periods[middle].lastNs + margin) low = middle + 1;
      else high = middle;
    }
    return periods[low];
  }
}

/** The extent of several together. */
export function extentOf(parts: readonly Extent[]): Extent {
  let startNs = 2n ** 64n;
  let endNs = 0n;
  for (const part of parts) {
    if (part.startNs < startNs) startNs = part.startNs;
    if (part.endNs > endNs) endNs = part.endNs;
  }
  return { startNs, endNs };
}

function eachLogTime(span: Span, view: DataView, visit: (ns: bigint, at: number) => void): void {
  eachRecord(view, span.position, (opcode, at) => {
    if (opcode === Opcode.MESSAGE) visit(view.getBigUint64(at + LOG_TIME_AT, true), at);
  });
}
