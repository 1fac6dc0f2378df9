import { nearestName } from '@hsdk/diagnostics';
import type { PayloadType } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { type Field, fieldsOf, isFloat, valueAt } from '../cells/fields.ts';
import type { Column, ColumnQuery } from '../read-options.ts';
import { check } from '../refusal.ts';

/** A field, with the column that is asked for it. */
export interface WantedField extends Field {
  readonly query: ColumnQuery;
}

/** Any way to choose a column, as a query. One that can match nothing is refused. */
export function checkColumn(column: Column, where: string): ColumnQuery {
  if (typeof column === 'string') return { name: column };
  const query = typeof column === 'number' ? { position: column } : column;
  const { name, position, scale = 1 } = query ?? {};
  const isValid =
    position === undefined ? name !== undefined : Number.isInteger(position) && position >= 1;
  if (!isValid) throw check.error(`${where} needs a column's name, or its position counted from 1`);
  checkOptions(`the column for ${where}`, query, ['name', 'position', 'units', 'scale']);
  if (!Number.isFinite(scale)) throw check.error(`the scale of ${where} must be a finite number`);
  return query;
}

/** Refuses a key that is no field, whose column would otherwise be ignored. */
function checkKeys(columns: unknown, fields: readonly Field[], depth: number): void {
  if (columns === undefined || fields[0].path.length === depth) return;
  const where = ['columns', ...fields[0].path.slice(0, depth)].join('.');
  if (typeof columns !== 'object' || columns === null) {
    throw check.error(`${where} needs a column for each of its members`);
  }
  const byKey = new Map<string, Field[]>();
  for (const field of fields) {
    const key = String(field.path[depth]);
    if (!byKey.get(key)?.push(field)) byKey.set(key, [field]);
  }
  for (const [key, inner] of Object.entries(columns)) {
    const members = byKey.get(key);
    if (members === undefined) {
      const near = nearestName(key, [...byKey.keys()]);
      throw check.error(
        `${where}.${key} is not in the payload${near ? `; did you mean ${near}?` : ''}`,
      );
    }
    checkKeys(inner, members, depth + 1);
  }
}

/** Pairs each field of a payload with the column that `columns` asks for. */
export function wantedFields(type: PayloadType | undefined, columns: unknown): WantedField[] {
  if (type === undefined) return [];
  const fields = fieldsOf(type);
  checkKeys(columns, fields, 0);
  return fields.map((field) => {
    const column = (valueAt(columns, field.path) as Column | undefined) ?? field.name;
    const query = checkColumn(column, field.name);
    if ((query.units ?? query.scale) !== undefined && !isFloat(field.type)) {
      throw check.error(`${field.name} is no f32 or f64, so it cannot have units or a scale`);
    }
    return { ...field, query };
  });
}
