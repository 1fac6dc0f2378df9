import { isDate } from '../cells/date.ts';
import { type Field, isTextual } from '../cells/fields.ts';
import { findDecimalMark } from '../cells/number.ts';
import type { StampFormat } from '../cells/stamp.ts';
import type { CsvFileOptions } from '../read-options.ts';
import { Fault } from '../refusal.ts';
import { tokens } from '../tokens.ts';
import { findColumn, findTimeColumn, scaleOf, timeFormat } from './columns.ts';
import { addTo } from './groups.ts';
import { Header, type Heading } from './header.ts';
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
  readonly headings: readonly Heading[];
  readonly timeColumn: number;
  /** Whether the first stamp is a date. */
  readonly isDated: boolean;
  /** What an absent value does, as the option says. */
  readonly missing: string;
  readonly fields: readonly PlacedField[];
  /** A row with fewer cells, or with more that are filled, has its values in the wrong columns. */
  readonly minCells: number;
  readonly maxCells: number;
}

/** A fallback position is a guess about the file, and is wrong if another field's name is there. */
function checkFallbacks(fields: readonly (WantedField & PlacedField)[], timeColumn: number): void {
  const byColumn = new Map<number, string[]>();
  for (const { column, name } of fields) addTo(byColumn, column, name);
  for (const { query, column, name } of fields) {
    if (query.name === undefined || query.position !== column + 1) continue;
    const rival = byColumn.get(column)?.find((other) => other !== name);
    if (rival === undefined && column !== timeColumn) continue;
    const message = `column ${column + 1} cannot be both ${name} and ${rival ?? 'the stamp'}; are the columns in another order?`;
    throw new Fault(tokens.CSV_COLUMN_UNRESOLVED, message);
  }
}

/** Finds the wanted fields in a surveyed file. */
export function layOut(
  survey: Survey,
  wanted: readonly WantedField[],
  options: CsvFileOptions & { readonly missing?: string },
): Layout {
  const { data, splitter, width } = survey;
  const { time = {}, missing = 'fail' } = options;
  const header = new Header(survey);
  const { headings } = header;
  const usual = data.find(
    ({ cells }) => cells.length >= width && !cells.slice(width).some(Boolean),
  );
  const maxCells = headings.length || (usual?.cells.length ?? 0);
  const timeColumn = findTimeColumn(time, header, maxCells);
  const fields = wanted.map((field) => {
    const purpose = typeof field.path[0] === 'number' ? `element ${field.name}` : field.name;
    const column = findColumn(field.query, purpose, header, maxCells);
    return { ...field, column, scale: scaleOf(field.query, headings[column]) };
  });
  checkFallbacks(fields, timeColumn);
  const columns = [timeColumn, ...fields.map(({ column }) => column)];
  const numeric = fields.filter(({ type }) => !isTextual(type)).map(({ column }) => column);
  const numbers: string[] = [];
  for (const i of [timeColumn, ...numeric])
    for (const { cells } of data) numbers.push(cells[i] ?? '');
  const { delimiter } = splitter;
  const firstStamp = data[0]?.cells[timeColumn] ?? '';
  return {
    ...timeFormat(time, headings[timeColumn], firstStamp),
    isDated: isDate(firstStamp),
    missing,
    decimal: options.decimal ?? findDecimalMark(numbers, delimiter === ';' ? undefined : '.'),
    delimiter,
    headings,
    timeColumn,
    fields,
    minCells: columns.reduce((most, i) => Math.max(most, i + 1), Math.min(width, maxCells)),
    maxCells,
  };
}
