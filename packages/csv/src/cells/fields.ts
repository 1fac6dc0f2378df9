import type { ArrayType, FixedType, PayloadType, StructType } from '@hsdk/graph';
import { isFixedType } from '@hsdk/graph';
import { check } from '../refusal.ts';

/** One scalar, string or list of a payload, which is one cell of a row. */
export interface Field {
  /** The keys that lead to it from the payload's value. */
  readonly path: readonly (string | number)[];
  /** Its column's name unless one is chosen: `gyro.x`, `q.0`, or `value` for a bare scalar. */
  readonly name: string;
  readonly type: PayloadType;
}

function membersOf(type: PayloadType): [string | number, FixedType][] | undefined {
  if (type.kind === 'struct') return Object.entries((type as StructType).fields);
  if (type.kind !== 'array') return undefined;
  const { element, length } = type as ArrayType;
  return Array.from({ length }, (_, index) => [index, element]);
}

/** A payload's fields, in layout order. */
export function fieldsOf(payload: PayloadType): Field[] {
  if (!isFixedType(payload) && payload.kind !== 'string') {
    throw check.error(
      `${payload.name} has no cells of its own; use a scalar, a text, an array, a list, a struct or t.string, or give a sink its columns`,
    );
  }
  const fields: Field[] = [];
  const visit = (type: PayloadType, path: Field['path']): void => {
    const members = membersOf(type);
    for (const [key, member] of members ?? []) visit(member, [...path, key]);
    if (members === undefined) fields.push({ path, name: path.join('.') || 'value', type });
  };
  visit(payload, []);
  return fields;
}

/** Whether a field's cell holds text, and never a number. A list's is JSON. */
export function isTextual({ kind }: PayloadType): boolean {
  return kind === 'string' || kind === 'text' || kind === 'list';
}

/** Whether a field can be scaled, and can hold NaN. */
export function isFloat({ kind }: PayloadType): boolean {
  return kind === 'f32' || kind === 'f64';
}

/** What lies at a field's path in a value, or in anything of the same shape. */
export function valueAt(root: unknown, path: Field['path']): unknown {
  let value = root;
  for (const key of path) value = (value as Record<string | number, unknown> | undefined)?.[key];
  return value;
}
