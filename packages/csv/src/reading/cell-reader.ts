import { isFixedType, type PayloadType } from '@hsdk/graph';
import { isFloat, isTextual, valueAt } from '../cells/fields.ts';
import { type DecimalMark, findDecimalMark, nonFinite, toDouble } from '../cells/number.ts';
import { parseValue } from '../cells/value.ts';
import { findColumn, scaleOf } from '../layout/columns.ts';
import { findStamps } from '../layout/stamp-column.ts';
import type { Table } from '../layout/table.ts';
import { wantedFields } from '../layout/wanted.ts';
import type { RowOptions } from '../read-options.ts';
import { Fault, quote } from '../refusal.ts';
import { filledWidth, type Row } from '../text/rows.ts';
import { StampReader } from './stamp-reader.ts';

/** A field's column, and the place in the payload that its value goes to. */
interface Slot {
  readonly column: number;
  readonly type: PayloadType;
  readonly scale: number;
  readonly parent: Record<string | number, unknown>;
  readonly key: string | number;
}

/** How much of a number follows its decimal mark. */
const decimalsOf = (cell: string): number => /^[-+]?\d*[.,](\d.*)$/.exec(cell)?.[1].length ?? 0;

/** Reads the cells of a row as a stamp and a value. Each row overwrites the value. */
export class CellReader {
  stampNs = 0n;
  value: unknown;
  /** The column that was read last, or that failed; -1 if the row as a whole did. */
  column = -1;
  /** A row with fewer cells has its values in the wrong columns. */
  readonly minCells: number;
  private readonly slots: readonly Slot[];
  private readonly stamps: StampReader;
  private readonly decimal: DecimalMark | undefined;

  /** Finds the stamps and the payload's fields in a table that has rows. */
  constructor(
    type: PayloadType | undefined,
    private readonly table: Table,
    private readonly options: RowOptions,
  ) {
    const codec = type && isFixedType(type) ? type.codec : undefined;
    this.value = codec?.read(new DataView(new ArrayBuffer(codec.bytes)), 0);
    this.slots = wantedFields(type, options.columns).map(({ name, path, type, query }) => {
      const purpose = typeof path[0] === 'number' ? `element ${name}` : name;
      const column = findColumn(table, query, purpose, 'columns');
      const scale = scaleOf(query, purpose, table.header.headings[column]);
      const parent = valueAt(this, ['value', ...path].slice(0, -1)) as Slot['parent'];
      return { column, type, scale, parent, key: path.at(-1) ?? 'value' };
    });
    const taken = this.slots.map(({ column }) => column);
    const stamps = findStamps(table, options.time ?? {}, new Set(taken));
    const numeric = this.slots.filter(({ type }) => !isTextual(type)).map(({ column }) => column);
    const numbers = table.sample.map((cells) =>
      [stamps.column ?? -1, ...numeric].map((i) => cells[i] ?? ''),
    );
    const usualMark = table.splitter.delimiter === ';' ? undefined : '.';
    this.decimal = options.decimal ?? findDecimalMark(numbers, usualMark);
    this.stamps = new StampReader(stamps, this.decimal);
    const last = Math.max(
      ...taken,
      stamps.fraction?.column ?? stamps.column ?? 0,
      stamps.dateColumn ?? 0,
    );
    this.minCells = Math.max(last + 1, Math.min(table.width, table.maxCells));
  }

  /** Gives false for a row that `missing` leaves out, and throws a `Fault` for one that is damaged. */
  read(row: Row): boolean {
    const { cells } = row;
    this.column = -1;
    this.checkShape(row);
    let isWhole = true;
    for (const slot of this.slots) {
      this.column = slot.column;
      const value = this.cellValue(cells[slot.column], slot);
      if (value === undefined) isWhole = false;
      else slot.parent[slot.key] = value;
    }
    this.column = this.stamps.format.column ?? -1;
    this.stampNs = this.stamps.read(cells);
    return isWhole;
  }

  /**
   * Whether the last cell of a file with no last line end was written to its end. A logger that lost
   * its power leaves `9.8` for `9.8123`, and only the rows above can show that.
   */
  judgeLastCell(cells: readonly string[]): 'whole' | 'cut' | 'unknown' {
    const [column, cell] = [cells.length - 1, cells[cells.length - 1]];
    const isStamp = column === this.stamps.format.column;
    if (!isStamp && !this.slots.some((slot) => slot.column === column)) return 'whole';
    const above = this.table.sample.map((row) => row[column] ?? '');
    const decimals = decimalsOf(above[0]);
    // Three rows may share their number of decimals by chance.
    if (above.length > 3 && decimals > 0 && above.every((it) => decimalsOf(it) === decimals)) {
      return decimalsOf(cell) < decimals ? 'cut' : 'whole';
    }
    if (isStamp && above.every(({ length }) => length > cell.length)) return 'cut';
    return above.some(({ length }) => length > cell.length) ? 'unknown' : 'whole';
  }

  private checkShape({ cells, hasStrayQuote }: Row): void {
    const { maxCells } = this.table;
    let problem = hasStrayQuote && 'a quote is left open, or has text after it';
    if (cells.length < this.minCells) {
      problem ||= `expected ${this.minCells} cells, but found ${cells.length}`;
    } else if (cells.length > maxCells && filledWidth(cells) > maxCells) {
      problem ||= `expected ${maxCells} cells, but found ${filledWidth(cells)}, as if one held the separator or a decimal comma`;
    }
    if (problem) throw new Fault('CSV_ROW_MALFORMED', problem);
  }

  /** `undefined` if the cell is missing, and its row is to be left out. */
  private cellValue(text: string, { type, scale }: Slot): unknown {
    const number = type.kind === 'f64' ? toDouble(text, this.decimal) * scale : Number.NaN;
    if (Number.isFinite(number)) return number;
    const { missing = 'fail', encoding } = this.options;
    const mayBeGarbled = encoding === undefined && this.table.source.hasUnreadableBytes;
    if (isTextual(type) && mayBeGarbled && text.includes('\uFFFD')) {
      const message = `${quote(text)} may not be in the encoding that the file begins in; give the right one, such as windows-1252 or utf-8, with the option encoding`;
      throw new Fault('CSV_CELL_INVALID', message);
    }
    const absent = missing === 'fail' || isTextual(type) ? undefined : nonFinite(text.trim());
    if (absent !== undefined && missing === 'skipRow') return undefined;
    return absent !== undefined && isFloat(type)
      ? absent
      : parseValue(text, type, scale, this.decimal);
  }
}
