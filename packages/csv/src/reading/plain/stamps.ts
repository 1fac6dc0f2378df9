import { POINT, ZERO } from '../../cells/ascii.ts';
import { POWERS } from '../../cells/exact.ts';
import type { Lines } from '../../text/lines.ts';
import type { RowRecord } from '../record.ts';
import type { DecimalScanner } from './decimal.ts';

/** Reads the usual stamps of a file into a record. */
export interface StampScanner {
  /** Gives the offset after the stamp, or -1 if it is not plain. */
  scan(from: number): number;
  /** Hears that the cell between these offsets was not plain, and that its stamp is in the record. */
  learn?(from: number, end: number): void;
}

/** Stamps that are numbers of a unit with so many decimal places of whole nanoseconds. */
export class NumberStamps implements StampScanner {
  constructor(
    private readonly decimal: DecimalScanner,
    private readonly places: number,
    private readonly record: RowRecord,
  ) {}

  scan(from: number): number {
    const { decimal } = this;
    const end = decimal.scan(from);
    const shift = this.places + decimal.exponent;
    if (end < 0 || shift < 0 || decimal.exponent > 0) return -1;
    const rounded = decimal.digits * POWERS[shift];
    const { stamp } = this.record;
    stamp[0] = decimal.sign * rounded;
    stamp[1] = decimal.sign * ((Math.imul(decimal.low, POWERS[shift]) - (rounded | 0)) | 0);
    return rounded < 9e18 ? end : -1;
  }
}

/** The length of `2024-01-31T12:00:`. */
const MINUTE_BYTES = 17;
/** What follows that: the seconds, and any zone. */
const SECONDS = /^.{16}:(\d\d)(?:\.(\d{1,9}))?(| ?[-+\w][:\w]*)$/;

/** Dates that differ only in their seconds from the last one that was parsed in full. */
export class DateStamps implements StampScanner {
  /** Zeros, which no date begins with, until one has been learnt. */
  private readonly minute = new DataView(new ArrayBuffer(MINUTE_BYTES));
  private zone: Uint8Array = Uint8Array.of(0);
  private readonly start = Float64Array.of(Number.NaN, 0);
  private readonly bytes: Buffer;
  private readonly view: DataView;

  constructor(
    { bytes, view }: Lines,
    private readonly record: RowRecord,
  ) {
    this.bytes = bytes;
    this.view = view;
  }

  scan(from: number): number {
    const { bytes, view, minute, zone, start } = this;
    for (let at = 0; at < 16; at += 4) {
      if (view.getInt32(from + at, true) !== minute.getInt32(at, true)) return -1;
    }
    let at = from + MINUTE_BYTES;
    const tens = bytes[at++] ^ ZERO;
    const ones = bytes[at++] ^ ZERO;
    if (bytes[from + 16] !== minute.getUint8(16) || tens > 5 || ones > 9) return -1;
    let fraction = 0;
    let places = 0;
    if (bytes[at] === POINT) {
      for (at++; places < 9 && (bytes[at] ^ ZERO) < 10; places++) {
        fraction = fraction * 10 + (bytes[at++] ^ ZERO);
      }
      if (places === 0) return -1;
    }
    for (let index = 0; index < zone.length; index++) {
      if (bytes[at++] !== zone[index]) return -1;
    }
    const { stamp } = this.record;
    stamp[0] = start[0];
    stamp[1] = start[1] + (tens * 10 + ones) * 1e9 + fraction * POWERS[9 - places];
    return Number.isNaN(start[0]) ? -1 : at;
  }

  learn(from: number, end: number): void {
    const parts = SECONDS.exec(this.bytes.toString('latin1', from, end));
    if (parts === null) return;
    const [, seconds, fraction = '', zone] = parts;
    this.bytes.copy(new Uint8Array(this.minute.buffer), 0, from);
    this.zone = new TextEncoder().encode(zone);
    this.start.set(this.record.stamp);
    this.start[1] -= Number(seconds + fraction.padEnd(9, '0'));
  }
}
