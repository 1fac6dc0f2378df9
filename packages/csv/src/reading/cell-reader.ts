import { isFixedType, type PayloadType } from '@hsdk/graph';
import { isFloat, isTextual, valueAt } from '../cells/fields.ts';
import { nonFinite, toDouble } from '../cells/number.ts';
import { parseValue } from '../cells/value.ts';
import type { Layout, PlacedField } from '../layout/layout.ts';
import type { RowOptions } from '../read-options.ts';
import { Fault, quote } from '../refusal.ts';
import { filledWidth, type Row } from '../text/rows.ts';
import { StampReader } from './stamp-reader.ts';

/** A field, with the place in the payload that its value goes to. */
interface Slot extends PlacedField {
  readonly parent: Record<string | number, unknown>;
  readonly key: string | number;
}

/** Reads the cells of a row as a stamp and a value. Each row overwrites the value. */
export class CellReader {
  stampNs = 0n;
  /** The column that was read last, or that failed; -1 if the row as a whole did. */
  column = -1;
  readonly result: { value: unknown };
  private readonly slots: readonly Slot[];
  private readonly stamps: StampReader;

  constructor(
    type: PayloadType | undefined,
    readonly layout: Layout,
    private readonly options: RowOptions,
  ) {
    const codec = type && isFixedType(type) ? type.codec : undefined;
    this.result = { value: codec?.read(new DataView(new ArrayBuffer(codec.bytes)), 0) };
    this.stamps = new StampReader(layout.stamps, layout.decimal);
    this.slots = layout.fields.map((field) => {
      const path = ['value', ...field.path];
      const key = path.pop() as string | number;
      return { ...field, parent: valueAt(this.result, path) as Slot['parent'], key };
    });
  }

  /** Gives false for a row that `missing` leaves out, and throws a `Fault` for one that is damaged. */
  read(row: Row): boolean {
    const { cells } = row;
    this.column = -1;
    this.checkShape(row);
    let isWhole = true;
    for (const slot of this.slots) {
      this.column = slot.column;
      if (!this.readCell(cells[slot.column], slot)) isWhole = false;
    }
    this.column = this.layout.stamps.column ?? -1;
    this.stampNs = this.stamps.read(cells);
    return isWhole;
  }

  /** A fault's message, with the column that it is in. */
  explain({ message }: Fault): string {
    if (this.column < 0) return message;
    const name = this.layout.headings[this.column]?.text;
    return `column ${this.column + 1}${name ? ` (${quote(name)})` : ''}: ${message}`;
  }

  private checkShape({ cells, hasStrayQuote }: Row): void {
    const { minCells, maxCells } = this.layout;
    if (hasStrayQuote) {
      throw new Fault('CSV_ROW_MALFORMED', 'a quote is left open, or has text after it');
    }
    if (cells.length < minCells) {
      throw new Fault('CSV_ROW_MALFORMED', `expected ${minCells} cells, but found ${cells.length}`);
    }
    if (cells.length > maxCells && filledWidth(cells) > maxCells) {
      const message = `expected ${maxCells} cells, but found ${filledWidth(cells)}, as if one held the separator or a decimal comma`;
      throw new Fault('CSV_ROW_MALFORMED', message);
    }
  }

  private readCell(text: string, { type, scale, parent, key }: Slot): boolean {
    const { decimal } = this.layout;
    const number = type.kind === 'f64' ? toDouble(text, decimal) * scale : Number.NaN;
    if (Number.isFinite(number)) {
      parent[key] = number;
      return true;
    }
    const { missing = 'fail', encoding } = this.options;
    if (isTextual(type)) {
      if (encoding === undefined && text.includes('\uFFFD')) {
        const message = `${quote(text)} may not be in the encoding that the file begins in; give the right one, such as windows-1252 or utf-8, with the option encoding`;
        throw new Fault('CSV_CELL_INVALID', message);
      }
    } else if (missing !== 'fail') {
      const absent = nonFinite(text.trim());
      if (absent !== undefined && missing === 'skipRow') return false;
      if (absent !== undefined && isFloat(type)) {
        parent[key] = absent;
        return true;
      }
    }
    parent[key] = parseValue(text, type, scale, decimal);
    return true;
  }
}
