import { type Field, isTextual } from '../cells/fields.ts';
import { type DecimalMark, findDecimalMark } from '../cells/number.ts';
import { isValue } from '../cells/value.ts';
import type { CsvFileOptions } from '../read-options.ts';
import { filledWidth } from '../text/rows.ts';
import { findColumn, scaleOf } from './columns.ts';
import { Header, type Heading } from './header.ts';
import { findStampColumn, type StampColumn } from './stamp-column.ts';
import type { Table } from './table.ts';
import type { WantedField } from './wanted.ts';

/** A field, with the column that it is read from. */
export interface PlacedField extends Field {
  readonly column: number;
  readonly scale: number;
}

/** Which cells of a row hold what. */
export interface Layout {
  readonly headings: readonly Heading[];
  readonly stamps: StampColumn;
  readonly fields: readonly PlacedField[];
  readonly decimal: DecimalMark | undefined;
  /** The first whole rows of data. */
  readonly sample: readonly (readonly string[])[];
  /** A row with fewer cells, or with more that are filled, has its values in the wrong columns. */
  readonly minCells: number;
  readonly maxCells: number;
}

/** Finds the stamps and the wanted fields in a table that has rows. */
export function layOut(
  table: Table,
  wanted: readonly WantedField[],
  options: CsvFileOptions,
): Layout {
  const { data, width, splitter, isLabView } = table;
  const header = new Header(table.header);
  const { headings } = header;
  const usual = data.filter(
    ({ cells, isEnded }) => isEnded && filledWidth(cells) === width && cells.some(isValue),
  );
  const sample = (usual.length > 0 ? usual : data).map(({ cells }) => cells);
  const maxCells = headings.length || sample[0].length;
  const fields = wanted.map((field) => {
    const purpose = typeof field.path[0] === 'number' ? `element ${field.name}` : field.name;
    const column = findColumn(field.query, { purpose, option: 'columns' }, header, maxCells);
    return { ...field, column, scale: scaleOf(field.query, purpose, headings[column]) };
  });
  const taken = new Set(fields.map(({ column }) => column));
  const time = { ...options.time, ...(isLabView && { defaultUnit: 's' as const }) };
  const stamps = findStampColumn(time, header, sample, { taken, width: maxCells });
  const stampColumns = [stamps.column ?? [], stamps.dateColumn ?? []].flat();
  const numeric = fields.filter(({ type }) => !isTextual(type)).map(({ column }) => column);
  const numbers = data.flatMap(({ cells }) =>
    [...stampColumns, ...numeric].map((i) => cells[i] ?? ''),
  );
  const usualMark = splitter.delimiter === ';' ? undefined : '.';
  return {
    headings,
    stamps,
    fields,
    decimal: options.decimal ?? findDecimalMark(numbers, usualMark),
    sample,
    minCells: [...stampColumns, ...taken].reduce(
      (most, column) => Math.max(most, column + 1),
      Math.min(width, maxCells),
    ),
    maxCells,
  };
}
