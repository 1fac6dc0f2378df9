import { isFixedType } from '@hsdk/graph';
import { isTextual } from '../cells/fields.ts';
import { nonFinite } from '../cells/number.ts';
import { parseStamp } from '../cells/stamp.ts';
import { parseValue } from '../cells/value.ts';
import type { Layout, PlacedField } from '../layout/layout.ts';
import { isFloat } from '../layout/wanted.ts';
import { Fault, quote } from '../refusal.ts';
import { filledWidth, type Row } from '../text/splitter.ts';
import { tokens } from '../tokens.ts';
import type { RowRecord } from './record.ts';

function checkShape({ cells, hasStrayQuote }: Row, { minCells, maxCells }: Layout): void {
  if (hasStrayQuote) {
    throw new Fault(tokens.CSV_ROW_MALFORMED, 'a quote is left open, or has text after it');
  }
  if (cells.length < minCells) {
    throw new Fault(
      tokens.CSV_ROW_MALFORMED,
      `expected ${minCells} cells, but found ${cells.length}`,
    );
  }
  if (filledWidth(cells) > maxCells) {
    const message = `expected ${maxCells} cells, but found ${filledWidth(cells)}; does a cell contain the separator, or a decimal comma?`;
    throw new Fault(tokens.CSV_ROW_MALFORMED, message);
  }
}

/** Reads a cell of any spelling into `record`. Gives false if `missing` skips its row. */
export function readTextCell(
  text: string,
  field: PlacedField,
  { missing, decimal }: Layout,
  record: RowRecord,
): boolean {
  const { type, offset, scale } = field;
  const absent = missing === 'fail' || isTextual(type) ? undefined : nonFinite(text);
  if (absent !== undefined && missing === 'skipRow') return false;
  const value =
    absent !== undefined && isFloat(field) ? absent : parseValue(text, type, scale, decimal);
  if (isFixedType(type)) type.codec.write(record.view, offset, value);
  else record.value = value;
  return true;
}

/** Reads a row of any spelling into `record`. Gives false for a row that `missing` skips. */
export function readTextRow(row: Row, layout: Layout, record: RowRecord): boolean {
  checkShape(row, layout);
  let column = layout.timeColumn;
  try {
    record.stampNs = parseStamp(row.cells[column], layout);
    return layout.fields.every((field) => {
      column = field.column;
      return readTextCell(row.cells[column], field, layout, record);
    });
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const name = layout.headings[column]?.text;
    const where = `column ${column + 1}${name ? ` (${quote(name)})` : ''}`;
    throw new Fault(error.token, `${where}: ${error.message}`);
  }
}
