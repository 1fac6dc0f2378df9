import { isDeepStrictEqual } from 'node:util';
import { isPlainObject } from '@hsdk/graph/add-on';
import { isTensor } from '@hsdk/tensor';
import type { Tolerance } from './report.ts';

/** A place at which two values differ. */
export interface Mismatch {
  readonly what: string;
  readonly expected: unknown;
  readonly actual: unknown;
  /** Infinite unless both are finite numbers. */
  readonly error: number;
}

/** The first and the worst place in one field. */
export interface FieldMismatches {
  readonly first: Mismatch;
  worst: Mismatch;
}

/** Compares two values field by field. The elements of an array count as one field. */
export class FieldComparison {
  /** The fields that differ, in the order of the expected value. */
  readonly fields: Map<string, FieldMismatches> = new Map();
  /** Whether the tolerance covered any difference. */
  tolerated = false;

  constructor(
    expected: unknown,
    actual: unknown,
    private readonly tolerance: Tolerance | undefined,
  ) {
    this.visit(expected, actual, 'value', 'value');
  }

  private visit(expected: unknown, actual: unknown, field: string, what: string): void {
    if (isTensor(expected) && isTensor(actual)) {
      // Shapes are no measurements, so no tolerance applies to them.
      const key = (['dtype', 'shape'] as const).find(
        (it) => String(expected[it]) !== String(actual[it]),
      );
      if (key) this.note(`${field}.${key}`, `${what}.${key}`, expected[key], actual[key], Infinity);
      else this.visit(expected.data, actual.data, `${field}.data`, `${what}.data`);
    } else if (isList(expected) && isList(actual) && kindOf(expected) === kindOf(actual)) {
      this.visitLists(expected, actual, field, what);
    } else if (isPlainObject(expected) && isPlainObject(actual) && haveSameKeys(expected, actual)) {
      for (const [key, value] of Object.entries(expected))
        this.visit(value, Reflect.get(actual, key), `${field}.${key}`, `${what}.${key}`);
    } else {
      const error = this.errorOf(expected, actual);
      if (error >= 0) this.note(field, what, expected, actual, error);
    }
  }

  private visitLists(expected: List, actual: List, field: string, what: string): void {
    const { length } = expected;
    if (length !== actual.length) {
      this.note(`${field}.length`, `${what}.length`, length, actual.length, Infinity);
      return;
    }
    if (ArrayBuffer.isView(expected) && isDeepStrictEqual(expected, actual)) return;
    const element = `${field}[]`;
    // An image has millions of elements, so only one that is the worst so far gets a name.
    let worst = -1;
    const isNumbers = ArrayBuffer.isView(expected) && typeof expected[0] === 'number';
    for (let index = 0; index < length; index++) {
      if (isNumbers) {
        // A difference up to this is no news: one as large has been noted, or it is tolerated.
        const known = Math.max(worst, this.tolerated ? (this.tolerance?.absolute ?? 0) : -1);
        index = skipNear(expected as Numbers, actual as Numbers, index, known);
      }
      const value = expected[index];
      if (Object.is(value, actual[index])) continue;
      if (typeof value === 'object') {
        this.visit(value, actual[index], element, `${what}[${index}]`);
        continue;
      }
      const error = this.errorOf(value, actual[index]);
      if (error <= worst) continue;
      worst = error;
      this.note(element, `${what}[${index}]`, value, actual[index], error);
    }
  }

  /** How far apart two values without fields are; -1 if they are equal or near enough. */
  private errorOf(expected: unknown, actual: unknown): number {
    let error = Number.NaN;
    if (typeof expected === 'number' && typeof actual === 'number')
      error = Math.abs(expected - actual);
    else if (typeof expected === 'bigint' && typeof actual === 'bigint')
      error = Math.abs(Number(expected - actual));
    if (!Number.isFinite(error)) return isDeepStrictEqual(expected, actual) ? -1 : Infinity;
    if (Object.is(expected, actual)) return -1;
    if (this.tolerance === undefined) return error;
    const { absolute = 0, relative = 0 } = this.tolerance;
    if (error > absolute + relative * Math.abs(Number(expected))) return error;
    this.tolerated = true;
    return -1;
  }

  private note(field: string, what: string, expected: unknown, actual: unknown, error: number) {
    const mismatch = { what, expected, actual, error };
    const known = this.fields.get(field);
    if (known === undefined) this.fields.set(field, { first: mismatch, worst: mismatch });
    else if (error > known.worst.error) known.worst = mismatch;
  }
}

type List = ArrayLike<unknown>;
type Numbers = ArrayLike<number>;

/** The next index at which two arrays differ by more than `bound`, or else the last one. */
function skipNear(a: Numbers, b: Numbers, from: number, bound: number): number {
  const last = a.length - 1;
  for (let at = from; at < last; at++) {
    if (!(Math.abs(a[at] - b[at]) <= bound || Object.is(a[at], b[at]))) return at;
  }
  return last;
}

function isList(value: unknown): value is List {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

function kindOf(list: List): unknown {
  return Reflect.get(list, Symbol.toStringTag);
}

function haveSameKeys(a: object, b: object): boolean {
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key));
}
