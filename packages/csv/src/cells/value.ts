import type { PayloadType } from '@hsdk/graph';
import { valueFromJson } from '@hsdk/graph/add-on';
import { Fault, quote } from '../refusal.ts';
import { tokens } from '../tokens.ts';
import { isDate } from './date.ts';
import { isTextual } from './fields.ts';
import { type DecimalMark, isNumber, plainNumber, toDecimal, toInteger } from './number.ts';

const truths = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

function parseList(text: string, type: PayloadType): unknown {
  try {
    return valueFromJson(type, JSON.parse(text));
  } catch (error) {
    const why = error instanceof SyntaxError ? '' : `: ${(error as Error).message}`;
    throw new Fault(
      tokens.CSV_CELL_INVALID,
      `expected ${type.name} as a JSON array, but found ${quote(text)}${why}`,
    );
  }
}

function parse(text: string, type: PayloadType, scale: number, mark?: DecimalMark): unknown {
  if (isTextual(type)) {
    if (!text.includes('\uFFFD')) return type.kind === 'list' ? parseList(text, type) : text;
    throw new Fault(tokens.CSV_CELL_INVALID, `${quote(text)} is not UTF-8; save the file as UTF-8`);
  }
  if (type.kind === 'bool') return truths.get(text.toLowerCase());
  const number = plainNumber(text, mark);
  if (number === undefined) return undefined;
  if (type.kind === 'i64' || type.kind === 'u64') {
    const { value, exact } = toInteger(toDecimal(number), 0);
    return exact ? value : undefined;
  }
  const value = Number(number) * scale;
  return Number.isFinite(value) ? value : undefined;
}

/** A cell as a value of a scalar, string or list type. What the type cannot hold is refused. */
export function parseValue(
  text: string,
  type: PayloadType,
  scale: number,
  mark: DecimalMark | undefined,
): unknown {
  const value = parse(text, type, scale, mark);
  if (type.accepts(value)) return value;
  const expected = type.kind === 'bool' ? 'true, false, 1 or 0' : `a finite number (${type.name})`;
  const found = text === '' ? 'the cell is empty' : `found ${quote(text)}`;
  const message =
    value === undefined ? `expected ${expected}, but ${found}` : type.explain(value, 'the cell');
  throw new Fault(tokens.CSV_CELL_INVALID, message);
}

/** Whether a cell holds a number or a date, and not a name. */
export function isValue(cell: string): boolean {
  return isNumber(cell) || isDate(cell);
}
