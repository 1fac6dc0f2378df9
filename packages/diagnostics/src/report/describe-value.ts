import { hideUrlsIn } from '../records/hide-urls.ts';
import { ReusableSuccess } from '../result.ts';

/** Names a value in a message, briefly and without running any of its code. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') {
    const text = hideUrlsIn(value) as string;
    return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
  }
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof ReusableSuccess) return 'a Result that was not unwrapped';
  if (value instanceof Promise) return 'a promise that was not awaited';
  if (ArrayBuffer.isView(value) && 'length' in value) return `a typed array of ${value.length}`;
  return Array.isArray(value) ? `an array of ${value.length}` : 'an object';
}
