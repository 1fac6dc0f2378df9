import type { Field } from '../cells/fields.ts';
import { findDecimalMark } from '../cells/number.ts';
import type { StampFormat } from '../cells/stamp.ts';
import type { CsvFileOptions } from '../reading/options.ts';
import { Fault } from '../refusal.ts';
import { findColumn, findTimeColumn, scaleOf, timeFormat } from './columns.ts';
import { type Heading, readHeader } from './header.ts';
import type { Survey } from './survey.ts';
import type { WantedField } from './wanted.ts';

/** A field, with the column that it is read from. */
export interface PlacedField extends Field {
  readonly column: number;
  readonly scale: number;
}

/** Everything that is needed to read a file's rows. */
export interface Layout extends StampFormat {
  readonly delimiter: string;
  readonly header: readonly Heading[];
  readonly timeColumn: number;
  readonly fields: readonly PlacedField[];
  /** A row with fewer cells, or with more that are filled, has its values in the wrong columns. */
  readonly minCells: number;
  readonly maxCells: number;
}

/** A fallback position is a guess about the file, and is wrong if another field's name is there. */
function checkFallbacks(fields: readonly (WantedField & PlacedField)[], timeColumn: number): void {
  for (const { query, column, name } of fields) {
    if (query.name === undefined || query.position !== column + 1) continue;
    const rival = fields.find((other) => other.column === column && other.name !== name);
    if (rival === undefined && column !== timeColumn) continue;
    const message = `column ${column + 1} cannot be both ${name} and ${rival?.name ?? 'the stamp'}; are the columns in another order?`;
    throw new Fault('CSV_COLUMN_UNRESOLVED', message);
  }
}

/** Finds the wanted fields in a surveyed file. */
export function layOut(
  survey: Survey,
  wanted: readonly WantedField[],
  options: CsvFileOptions,
): Layout {
  const { data, splitter, width } = survey;
  const { time = {} } = options;
  const header = readHeader(survey);
  const usual = data.find(
    ({ cells }) => cells.length >= width && !cells.slice(width).some(Boolean),
  );
  const maxCells = header.length || (usual?.cells.length ?? 0);
  const timeColumn = findTimeColumn(time, header, maxCells);
  const fields = wanted.map((field) => {
    const column = findColumn(field.query, field.name, header, maxCells);
    return { ...field, column, scale: scaleOf(field.query, header[column]) };
  });
  checkFallbacks(fields, timeColumn);
  const columns = [timeColumn, ...fields.map(({ column }) => column)];
  const numeric = fields.filter(({ type }) => type.kind !== 'string').map(({ column }) => column);
  const numbers = data.flatMap(({ cells }) => [timeColumn, ...numeric].map((i) => cells[i] ?? ''));
  const { delimiter } = splitter;
  return {
    ...timeFormat(time, header[timeColumn], data[0]?.cells[timeColumn] ?? ''),
    decimal: options.decimal ?? findDecimalMark(numbers, delimiter === ';' ? undefined : '.'),
    delimiter,
    header,
    timeColumn,
    fields,
    minCells: columns.reduce((most, i) => Math.max(most, i + 1), Math.min(width, maxCells)),
    maxCells,
  };
}
