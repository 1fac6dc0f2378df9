import { hideUrls, showUrl } from '../text/urls.ts';
import { isFrame } from './stack.ts';

/** Hides the URLs in a stack's message. Those of its frames name code, and stay. */
export function hideUrlsInStack(stack: string): string {
  return stack.replace(/.+/g, (line) => (isFrame(line) ? line : hideUrls(line)));
}

function hideUrlsInString(text: string): string {
  // A string that begins with a URL is taken to be one, whatever spaces it holds.
  return text.includes('://') ? hideUrls(showUrl(text)) : text;
}

/** An object's own data. No getter is run. */
function fieldsOf(value: object): [string, unknown][] {
  return Object.entries(Object.getOwnPropertyDescriptors(value))
    .filter(([name, { enumerable }]) => enumerable || (value instanceof Error && name === 'cause'))
    .map(([name, field]) => [name, field.value]);
}

function partsOf(value: unknown): Iterable<unknown> {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
  if (value instanceof URL) return [value.href];
  if (Array.isArray(value) || value instanceof Map || value instanceof Set) return value;
  const texts = value instanceof Error ? [value.message, (value as AggregateError).errors] : [];
  return [...texts, ...fieldsOf(value).flat()];
}

function holdsUrl(root: unknown): boolean {
  // A set visits what is added while it is walked, and ends a cycle by ignoring a repeat.
  const parts = new Set([root]);
  for (const part of parts) {
    if (typeof part === 'string' && hideUrlsInString(part) !== part) return true;
    for (const inner of partsOf(part)) if (typeof inner !== 'number') parts.add(inner);
  }
  return false;
}

function copyOf(value: unknown, within: readonly unknown[]): unknown {
  if (typeof value === 'string' || value instanceof URL) return hideUrlsInString(String(value));
  if (!holdsUrl(value)) return value;
  if (within.includes(value)) return '[cycle]';
  const copy = (inner: unknown): unknown => copyOf(inner, [...within, value]);
  if (Array.isArray(value)) return value.map(copy);
  if (value instanceof Set) return new Set([...value].map(copy));
  if (value instanceof Map) return new Map([...value].map(([key, it]) => [copy(key), copy(it)]));
  const fields = Object.fromEntries(fieldsOf(value as object).map((field) => field.map(copy)));
  if (!(value instanceof Error)) return fields;
  const stack = hideUrlsInStack(value.stack ?? '');
  return Object.assign(new Error(hideUrls(value.message)), fields, { name: value.name, stack });
}

/**
 * A value with each URL in it, at any depth, as `showUrl` gives it. A value that holds nothing to
 * hide is given back itself.
 * @internal
 */
export function hideUrlsIn(value: unknown): unknown {
  return holdsUrl(value) ? copyOf(value, []) : value;
}
