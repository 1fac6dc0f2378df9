import { type DateTime, midnightMs, splitClock, zoneMinutes } from '../cells/date.ts';
import { type DecimalMark, plainNumber, toInteger } from '../cells/number.ts';
import { toNanoseconds } from '../cells/stamp.ts';
import type { StampColumn } from '../layout/stamp-column.ts';
import { Fault, quote } from '../refusal.ts';

const MAX_NS = 2n ** 63n;
const HOUR_NS = 3600e9;
const DAY_NS = 86_400_000_000_000n;
/** Where the timers of microcontrollers start again. */
const USUAL_WRAPS = [2 ** 16, 2 ** 32];
const FRACTION = /^(.*\d:\d\d:\d\d[.,])(\d{1,9})(?!\d)(.*)$/;

const fractionNs = (digits: string): bigint => BigInt(digits.padEnd(9, '0'));

function noStamp(text: string, first?: DateTime): Fault {
  const expected = first
    ? 'one in the form of the first'
    : 'a number, or in every row a time of day or a date such as 2024-01-31T12:00:00.5Z';
  const message = /^\d\d:\d\d[.,]\d$/.test(text)
    ? `${quote(text)} has lost its hour, as in a spreadsheet; use the original file`
    : `${quote(text)} is no stamp; expected ${expected}`;
  const advice =
    text === '' ? '. If the file has none, give the sample rate with the option time.rate' : '';
  return new Fault('CSV_STAMP_INVALID', message + advice);
}

/** Turns each row's number, counter, date or time of day into nanoseconds. */
export class StampReader {
  private rowCount = 0n;
  private lastText = '';
  private lastValue = -MAX_NS;
  /** Set where a whole number needs no more than to be multiplied. */
  private readonly nsPerUnit: bigint | undefined;
  private wraps = 0n;
  private lastClockNs = Number.NaN;
  private days = 0n;
  /** The last date, which the next row is likely to share. */
  private midnight: { date: string; zone: string | undefined; ns: bigint } | undefined;
  /** The text around the last date's fraction of a second, and the stamp without that fraction. */
  private second: { before: string; after: string; ns: bigint } | undefined;

  constructor(
    readonly format: StampColumn,
    private readonly decimal: DecimalMark | undefined,
  ) {
    const { unit, rate, wrap, first } = format;
    if (unit && (rate ?? wrap ?? first) === undefined) this.nsPerUnit = toNanoseconds('1', unit);
  }

  read(cells: readonly string[]): bigint {
    const { fraction } = this.format;
    const stampNs = this.readColumn(cells);
    if (fraction === undefined) return stampNs;
    const text = cells[fraction.column].trim();
    const ns = /^\d+$/.test(text) ? toNanoseconds(text, fraction.unit) : MAX_NS;
    if (ns < 1e9) return stampNs + ns;
    const message = `${quote(text)}, in the next column, is no part of a second; if that column holds the stamps by itself, choose it with the option time.column`;
    throw new Fault('CSV_STAMP_INVALID', message);
  }

  private readColumn(cells: readonly string[]): bigint {
    const { column, dateColumn, first, lacksHour } = this.format;
    if (column === undefined) return this.atRate(this.rowCount++);
    const text = (lacksHour ? '0:' : '') + cells[column].trim();
    const wholeNs = this.nsPerUnit && /^\d{1,19}$/.test(text) && BigInt(text) * this.nsPerUnit;
    if (wholeNs && wholeNs >= this.lastValue && wholeNs < MAX_NS) {
      this.lastText = text;
      this.lastValue = wholeNs;
      return wholeNs;
    }
    const dated = dateColumn === undefined ? text : `${cells[dateColumn]} ${text}`;
    const inSameSecond = this.inLastSecond(dated);
    if (inSameSecond !== undefined) return inSameSecond;
    const number = plainNumber(text, this.decimal);
    if (number !== undefined && first === undefined) return this.fromNumber(number);
    const found = splitClock(dated) ?? { date: dated, clockNs: undefined, zone: undefined };
    const isClock = first?.date === '' && dateColumn === undefined;
    const lacksClock = found.clockNs === undefined && first?.clockNs !== undefined;
    if (!first || lacksClock || isClock !== (found.date === '')) throw noStamp(dated, first);
    const stampNs = isClock ? this.fromClock(found) : this.fromDate(found);
    if (stampNs === undefined) throw noStamp(dated, first);
    const [, before, digits, after] = FRACTION.exec(dated) ?? [];
    this.second = digits ? { before, after, ns: stampNs - fractionNs(digits) } : undefined;
    return stampNs;
  }

  /** Taking a date apart is slow, and most rows differ from the last only in their fraction of a second. */
  private inLastSecond(text: string): bigint | undefined {
    if (this.second === undefined) return undefined;
    const { before, after, ns } = this.second;
    const digits = text.slice(before.length, text.length - after.length);
    const isSame = text.slice(0, before.length) === before && text.endsWith(after);
    return isSame && /^\d{1,9}$/.test(digits) ? ns + fractionNs(digits) : undefined;
  }

  /** The rate is taken to a billionth of a hertz, so that no error builds up over the rows. */
  private atRate(count: bigint): bigint {
    const nanohertz = BigInt(Math.round(Number(this.format.rate?.hz) * 1e9));
    return (count * 10n ** 18n + nanohertz / 2n) / nanohertz;
  }

  private fromNumber(number: string): bigint {
    const { unit, rate, wrap } = this.format;
    if (rate === undefined) {
      const stampNs = toNanoseconds(number, unit);
      this.countWraps(number, stampNs);
      return this.wraps === 0n ? stampNs : stampNs + this.wraps * toNanoseconds(`${wrap}`, unit);
    }
    const { value, exact } = toInteger(number, 0);
    if (!exact || value < 0n) {
      const message = `${quote(number)} is no count of samples, which it must be with the option time.rate`;
      throw new Fault('CSV_STAMP_INVALID', message);
    }
    this.countWraps(number, value);
    return this.atRate(value + this.wraps * BigInt(wrap ?? 0));
  }

  /** A counter never steps back. Stamps may, but not from the top of a timer's range to its bottom. */
  private countWraps(text: string, value: bigint): void {
    const { rate, wrap } = this.format;
    if (wrap !== undefined && Number(text) >= wrap) {
      throw new Fault('CSV_STAMP_INVALID', `${text} is not below the option time.wrap, ${wrap}`);
    }
    const { lastText, lastValue } = this;
    this.lastText = text;
    this.lastValue = value;
    if (value >= lastValue) return;
    const [last, number] = [Number(lastText), Number(text)];
    if (wrap !== undefined && last - number >= wrap / 2) {
      this.wraps++;
      return;
    }
    const usual = USUAL_WRAPS.find((top) => last < top && last - number > 0.98 * top);
    const mayWrap = wrap === undefined && usual !== undefined && Number.isInteger(last);
    if (rate === undefined && !mayWrap) return;
    const message = `the count falls from ${last} to ${number}; if it wraps, give the number at which it does, such as ${usual ?? 256}, with the option time.wrap`;
    throw new Fault('CSV_FORMAT_AMBIGUOUS', message);
  }

  /** A time of day counts from the midnight before the first row, and on through later ones. */
  private fromClock({ clockNs = 0, zone = this.format.zone ?? 'Z' }: DateTime): bigint | undefined {
    const minutes = zoneMinutes(zone);
    if (minutes === undefined) return undefined;
    const fallNs = this.lastClockNs - clockNs;
    if (fallNs > 12 * HOUR_NS) this.days++;
    else if (fallNs < -23 * HOUR_NS) this.days--;
    else if (fallNs > HOUR_NS / 2) {
      const message =
        'the time of day falls back, but too little to have passed midnight; add the date, and AM or PM to a 12-hour clock';
      throw new Fault('CSV_FORMAT_AMBIGUOUS', message);
    }
    this.lastClockNs = clockNs;
    return this.days * DAY_NS + BigInt(clockNs - minutes * 60e9);
  }

  private fromDate({ date, clockNs = 0, zone = this.format.zone }: DateTime): bigint | undefined {
    if (this.midnight?.date !== date || this.midnight.zone !== zone) {
      const wallMs = midnightMs(date, this.format.dateOrder);
      const minutes = zoneMinutes(zone ?? 'Z');
      if (wallMs === undefined || minutes === undefined) return undefined;
      if (zone === undefined) {
        const message = `${quote(date)} names no time zone; give one, such as UTC or +02:00, with the option time.zone`;
        throw new Fault('CSV_FORMAT_AMBIGUOUS', message);
      }
      this.midnight = { date, zone, ns: BigInt(wallMs - minutes * 60_000) * 1_000_000n };
    }
    return this.midnight.ns + BigInt(clockNs);
  }
}
