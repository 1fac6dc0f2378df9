import { formatDuration } from '@hsdk/graph';
import { compareText } from '../draft/order.ts';

/** A field's name without the unit that its value will show. */
export function fieldLabel(field: string): string {
  return field.replace(/Ns$/, '');
}

/** A field's value for people, as `latestWithin(maxAge 10 ms)`. `exact` does not round durations. */
export function describeField(field: string, value: unknown, exact: boolean): string {
  if (value === null || value === undefined) return 'none';
  if (typeof value === 'number' && field.endsWith('Ns')) {
    return exact ? `${value} ns` : formatDuration(value);
  }
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) {
    return `[${value.map((item) => describeField(field, item, exact)).join(', ')}]`;
  }
  const { kind, ...rest } = value as Record<string, unknown>;
  const options = Object.keys(rest)
    .filter((key) => rest[key] !== null)
    .sort(compareText)
    .map((key) => `${fieldLabel(key)} ${describeField(key, rest[key], exact)}`);
  return `${kind === undefined ? '' : describeField('kind', kind, exact)}(${options.join(', ')})`;
}
