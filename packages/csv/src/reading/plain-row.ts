import type { FixedType } from '@hsdk/graph';
import { placesOf } from '../cells/stamp.ts';
import type { Layout, PlacedField } from '../layout/layout.ts';
import { CR, LF, type Lines } from './lines.ts';
import type { RowRecord } from './record.ts';

const TAB = 9;
const SPACE = 32;
const QUOTE = 34;
const HASH = 35;
const PLUS = 43;
const MINUS = 45;
const ZERO = 48;
const POWERS = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));
const NOT_PLAIN = -1;

/** Unsigned, one comparison tells a digit from any other byte. */
const isDigit = (byte: number): boolean => (byte - ZERO) >>> 0 < 10;
const isExponent = (byte: number): boolean => byte === 69 || byte === 101;

/**
 * Reads the usual row, of plain numbers, straight from its bytes: making a string of each cell and
 * converting that takes three times as long. It refuses nothing, and leaves any row that it is not
 * sure of to the splitter. Each reader of a cell gives the offset after it, or `NOT_PLAIN`.
 */
export class PlainRowReader {
  private readonly bytes: Buffer;
  private readonly fieldAt: (PlacedField | undefined)[];
  private readonly delimiter: number;
  private readonly mark: number;
  private readonly places: number;

  /** Whether a file's rows can be plain at all. */
  static suits({ unit, fields, timeColumn }: Layout): boolean {
    const columns = new Set([timeColumn, ...fields.map(({ column }) => column)]);
    const areNumbers = fields.every(({ type }) => type.accepts(0));
    return unit !== undefined && areNumbers && columns.size === fields.length + 1;
  }

  constructor(
    private readonly lines: Lines,
    private readonly layout: Layout,
    private readonly record: RowRecord,
  ) {
    const { fields, delimiter, decimal, unit = 'ns' } = layout;
    this.bytes = lines.bytes;
    this.fieldAt = Array.from({ length: layout.maxCells }, () => undefined);
    for (const field of fields) this.fieldAt[field.column] = field;
    this.delimiter = delimiter.charCodeAt(0);
    this.mark = decimal === undefined || decimal === delimiter ? -1 : decimal.charCodeAt(0);
    this.places = placesOf[unit];
  }

  /** Reads the row at the cursor and steps over it, if it is plain. */
  read(): boolean {
    const { bytes, lines, fieldAt, delimiter } = this;
    const { timeColumn, minCells } = this.layout;
    let at = lines.cursor;
    if (at >= lines.limit) return false;
    for (let column = 0; column < fieldAt.length; column++) {
      const isQuoted = bytes[at] === QUOTE;
      if (isQuoted) at++;
      while (bytes[at] === SPACE) at++;
      const field = fieldAt[column];
      if (field !== undefined) at = this.number(at, field);
      else at = column === timeColumn ? this.stamp(at) : this.unused(at);
      if (at === NOT_PLAIN || (isQuoted && bytes[at++] !== QUOTE)) return false;
      if (bytes[at] === LF || bytes[at] === CR) {
        if (column + 1 < minCells) return false;
        lines.cursor = lines.after(at);
        lines.line++;
        return true;
      }
      if (bytes[at++] !== delimiter) return false;
    }
    return false;
  }

  private unused(from: number): number {
    const { bytes, delimiter } = this;
    const bySpaces = delimiter === SPACE;
    for (let at = from; ; at++) {
      const byte = bytes[at];
      if (byte === delimiter || byte === LF || byte === CR || byte === QUOTE) {
        return bySpaces && at === from ? NOT_PLAIN : at;
      }
      if (byte === HASH || byte === TAB) return NOT_PLAIN;
    }
  }

  private number(from: number, field: PlacedField): number {
    const { bytes } = this;
    const isNegative = bytes[from] === MINUS;
    const first = isNegative ? from + 1 : from;
    let at = first;
    let digits = 0;
    let places = 0;
    for (; isDigit(bytes[at]); at++) digits = digits * 10 + (bytes[at] - ZERO);
    if (at === first) return NOT_PLAIN;
    if (bytes[at] === this.mark) {
      const fraction = ++at;
      // Two at a time halves the chain of multiplications, each of which waits for the last.
      for (; isDigit(bytes[at]) && isDigit(bytes[at + 1]); at += 2) {
        digits = digits * 100 + (bytes[at] * 10 + bytes[at + 1] - ZERO * 11);
      }
      for (; isDigit(bytes[at]); at++) digits = digits * 10 + (bytes[at] - ZERO);
      places = at - fraction;
      if (places === 0) return NOT_PLAIN;
    }
    let value: number;
    if (digits <= Number.MAX_SAFE_INTEGER && places < POWERS.length && !isExponent(bytes[at])) {
      // Both operands are exact, so their quotient is correctly rounded.
      value = ((isNegative ? -digits : digits) / POWERS[places]) * field.scale;
    } else {
      if (isExponent(bytes[at])) at += bytes[at + 1] === MINUS || bytes[at + 1] === PLUS ? 2 : 1;
      while (isDigit(bytes[at])) at++;
      value = Number(bytes.toString('latin1', from, at)) * field.scale;
      if (!Number.isFinite(value)) return NOT_PLAIN;
    }
    const type = field.type as FixedType;
    if (type.kind === 'f64') this.record.view.setFloat64(field.offset, value, true);
    else if (type.accepts(value)) type.codec.write(this.record.view, field.offset, value);
    else return NOT_PLAIN;
    return at;
  }

  private stamp(from: number): number {
    const { bytes, places } = this;
    let end = from;
    while (isDigit(bytes[end])) end++;
    if (end === from) return NOT_PLAIN;
    let at = from;
    let seconds = 0;
    let nanos = 0;
    for (; at < end - (9 - places); at++) seconds = seconds * 10 + (bytes[at] - ZERO);
    for (; at < end; at++) nanos = nanos * 10 + (bytes[at] - ZERO);
    let missingPlaces = places;
    if (bytes[at] === this.mark) {
      for (at++; isDigit(bytes[at]); at++, missingPlaces--) {
        nanos = nanos * 10 + (bytes[at] - ZERO);
      }
      if (missingPlaces < 0 || missingPlaces === places) return NOT_PLAIN;
    }
    if (seconds > 9e9) return NOT_PLAIN;
    this.record.stamp[0] = seconds;
    this.record.stamp[1] = nanos * POWERS[missingPlaces];
    return at;
  }
}
