import type { PayloadType } from '@hsdk/graph';
import { valueFromJson } from '@hsdk/graph/add-on';
import { Fault, quote } from '../refusal.ts';
import { splitDateTime } from './date.ts';
import {
  type DecimalMark,
  isNumber,
  nonFinite,
  plainNumber,
  toDouble,
  toInteger,
} from './number.ts';
import { unguardText } from './text.ts';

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
      'CSV_CELL_INVALID',
      `expected ${type.name} as a JSON array, but found ${quote(text)}${why}`,
    );
  }
}

function parse(text: string, type: PayloadType, scale: number, mark?: DecimalMark): unknown {
  switch (type.kind) {
    case 'string':
    case 'text':
      return unguardText(text);
    case 'list':
      return parseList(text, type);
    case 'bool':
      return truths.get(text.trim().toLowerCase());
    case 'i64':
    case 'u64': {
      const number = plainNumber(text.trim(), mark);
      const integer = number === undefined ? undefined : toInteger(number, 0);
      return integer?.exact ? integer.value : undefined;
    }
    default: {
      const value = toDouble(text, mark) * scale;
      return Number.isFinite(value) ? value : undefined;
    }
  }
}

/** A cell as a value of a scalar, string or list type. What the type cannot hold is refused. */
export function parseValue(
  text: string,
  type: PayloadType,
  scale: number,
  mark: DecimalMark | undefined,
): unknown {
  const value = parse(text, type, scale, mark);
  if (type.accepts(value)) return type.kind === 'f32' ? Math.fround(value as number) : value;
  const expected = type.kind === 'bool' ? 'true, false, 1 or 0' : `a finite number (${type.name})`;
  const found = text === '' ? 'the cell is empty' : `found ${quote(text)}`;
  const advice =
    nonFinite(text.trim()) === undefined
      ? ''
      : '; to pass over missing values, use the option missing';
  const message =
    value === undefined
      ? `expected ${expected}, but ${found}${advice}`
      : type.explain(value, 'the cell');
  throw new Fault('CSV_CELL_INVALID', message);
}

/** Whether a cell holds a number, a date or a time of day, and not a name. */
export function isValue(cell: string): boolean {
  return isNumber(cell.trim()) || splitDateTime(cell.trim()) !== undefined;
}
