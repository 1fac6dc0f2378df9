import { isPlainObject } from '@hsdk/graph/add-on';

/** A copy in which every string is empty. */
export function withoutText(value: unknown): unknown {
  if (typeof value === 'string') return '';
  if (Array.isArray(value)) return value.map(withoutText);
  if (value instanceof Set) return [...value].map(withoutText);
  if (value instanceof Map)
    return Array.from(value, ([key, it]) => withoutText({ key, value: it }));
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, withoutText(it)]));
}
