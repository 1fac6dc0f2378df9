import type { FixedType } from '@hsdk/graph';
import { CR, HASH, LF, QUOTE, SPACE, TAB } from '../../cells/ascii.ts';
import { parseStamp, placesOf } from '../../cells/stamp.ts';
import type { Layout, PlacedField } from '../../layout/layout.ts';
import { Fault } from '../../refusal.ts';
import type { Lines } from '../../text/lines.ts';
import type { RowRecord } from '../record.ts';
import { readTextCell } from '../text-row.ts';
import { DecimalScanner } from './decimal.ts';
import { DateStamps, NumberStamps, type StampScanner } from './stamps.ts';

/** What is done with a column's cells. */
const Use = { None: 0, Stamp: 1, Double: 2, Number: 3, Text: 4 } as const;

function useOf({ type }: PlacedField): number {
  if (type.kind === 'f64') return Use.Double;
  return type.accepts(0) ? Use.Number : Use.Text;
}

/**
 * Reads the usual row straight from its bytes: splitting it into strings and converting those takes
 * five times as long. A cell of an unusual spelling is read as text. It refuses nothing, and leaves
 * any row that it is not sure of to the splitter.
 */
export class PlainRowReader {
  private readonly uses: Uint8Array;
  /** By column. Apart from the fields, since their hidden classes differ from file to file. */
  private readonly scales: Float64Array;
  private readonly offsets: Int32Array;
  private readonly minCells: number;
  private readonly fieldAt: PlacedField[] = [];
  private readonly delimiter: number;
  private readonly decimal: DecimalScanner;
  private readonly stamps: StampScanner;

  /** Whether a file's rows can be plain at all: no column is read twice. */
  static suits({ fields, timeColumn }: Layout): boolean {
    return new Set([timeColumn, ...fields.map(({ column }) => column)]).size === fields.length + 1;
  }

  constructor(
    private readonly lines: Lines,
    private readonly layout: Layout,
    private readonly record: RowRecord,
  ) {
    const { fields, delimiter, decimal, unit, isDated } = layout;
    this.uses = new Uint8Array(layout.maxCells);
    this.scales = new Float64Array(layout.maxCells);
    this.offsets = new Int32Array(layout.maxCells);
    this.minCells = layout.minCells;
    this.uses[layout.timeColumn] = Use.Stamp;
    for (const field of fields) {
      this.fieldAt[field.column] = field;
      this.scales[field.column] = field.scale;
      this.offsets[field.column] = field.offset;
      this.uses[field.column] = useOf(field);
    }
    this.delimiter = delimiter.charCodeAt(0);
    const mark = decimal === undefined || decimal === delimiter ? -1 : decimal.charCodeAt(0);
    this.decimal = new DecimalScanner(lines, mark);
    this.stamps =
      isDated || unit === undefined
        ? new DateStamps(lines, record)
        : new NumberStamps(this.decimal, placesOf[unit], record);
  }

  /** Reads the row at the cursor and steps over it, if it is plain. */
  read(): boolean {
    const { lines, uses, delimiter, decimal } = this;
    const { bytes } = lines;
    let at = lines.cursor;
    if (at >= lines.limit) return false;
    for (let column = 0; column < uses.length; column++) {
      let closer = delimiter;
      if (bytes[at] <= QUOTE) {
        if (bytes[at] === QUOTE) closer = bytes[at++];
        while (bytes[at] === SPACE) at++;
      }
      const use = uses[column];
      let end = -1;
      if (use === Use.Stamp) {
        end = this.stamps.scan(at);
      } else if (use === Use.Double || use === Use.Number) {
        end = decimal.scan(at);
        const value = decimal.nearest() * this.scales[column];
        if (!Number.isFinite(value)) end = -1;
        else if (use === Use.Double) this.record.view.setFloat64(this.offsets[column], value, true);
        else if (!this.store(this.fieldAt[column], value)) return false;
      }
      if (end < 0 || (bytes[end] !== closer && bytes[end] !== LF && bytes[end] !== CR)) {
        end = this.endOfText(at, closer, column);
        if (end < 0 || (use !== Use.None && !this.readText(at, end, column))) return false;
      }
      if (closer === QUOTE && bytes[end++] !== QUOTE) return false;
      if (bytes[end] !== delimiter) return column + 1 >= this.minCells && this.endRow(end);
      at = end + 1;
    }
    // A separator may follow the last cell.
    return this.endRow(at);
  }

  private endRow(at: number): boolean {
    const { lines } = this;
    if (lines.bytes[at] !== LF && lines.bytes[at] !== CR) return false;
    lines.cursor = lines.after(at);
    lines.line++;
    return true;
  }

  private store({ type, offset }: PlacedField, value: number): boolean {
    if (!type.accepts(value)) return false;
    (type as FixedType).codec.write(this.record.view, offset, value);
    return true;
  }

  /** Where a cell ends, unless it may be a comment, or a blank that the splitter would not count. */
  private endOfText(from: number, closer: number, column: number): number {
    const { bytes } = this.lines;
    const bySpaces = this.delimiter === SPACE;
    const mayBeComment = column === 0 && closer !== QUOTE;
    let isBlank = true;
    for (let at = from; ; at++) {
      const byte = bytes[at];
      if (byte === closer || byte === LF || byte === CR || byte === QUOTE) {
        return isBlank && (bySpaces || mayBeComment) ? -1 : at;
      }
      if (isBlank && byte === HASH && mayBeComment) return -1;
      if (byte === TAB && bySpaces) return -1;
      if (byte > SPACE && byte < 127) isBlank = false;
    }
  }

  private readText(from: number, end: number, column: number): boolean {
    const { layout, record } = this;
    const text = this.lines.bytes.toString('utf8', from, end).trim();
    try {
      if (column !== layout.timeColumn) {
        return readTextCell(text, this.fieldAt[column], layout, record);
      }
      record.stampNs = parseStamp(text, layout);
      this.stamps.learn?.(from, end);
      return true;
    } catch (error) {
      if (error instanceof Fault) return false;
      throw error;
    }
  }
}
