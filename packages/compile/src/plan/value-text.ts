import { hideUrlsIn, showUrl } from '@hsdk/diagnostics';
import { isPlainObject } from '@hsdk/graph/add-on';
import { isTensor } from '@hsdk/tensor';
import { hash } from '#hash';
import { compareText } from '../draft/order.ts';

// Past these bounds a part is given by its hash, or by its depth alone.
const maxLength = 1024;
const maxDepth = 64;
const maxListedBytes = 256;

/**
 * Any value as text that is the same for equal values, whatever order their keys were added in.
 * URLs are as `showUrl` gives them. It never throws.
 * @internal
 */
export function valueText(root: unknown): string {
  const ancestors: object[] = [];
  // An object that is met again keeps its text, or shared parts could take exponential time.
  const texts = new Map<object, string>();

  function write(value: unknown): string {
    if (typeof value !== 'object' || value === null) return shorten(primitiveText(value));
    if (ancestors.includes(value)) return '[cycle]';
    if (ancestors.length === maxDepth) return '[too deep]';
    let text = texts.get(value);
    if (text !== undefined) return text;
    ancestors.push(value);
    try {
      text = shorten(objectText(value, write));
    } catch {
      text = '[unreadable]';
    }
    ancestors.pop();
    texts.set(value, text);
    return text;
  }

  return write(root);
}

function shorten(text: string): string {
  return text.length > maxLength ? `${text.slice(0, 60)}… sha256:${hash(text)}` : text;
}

function primitiveText(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(hideUrlsIn(value));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return '[function]';
  return Object.is(value, -0) ? '-0' : String(value);
}

function objectText(value: object, write: (value: unknown) => string): string {
  const unordered = (items: string[]): string => `{${items.sort(compareText).join(',')}}`;
  if (Array.isArray(value)) return `[${value.map(write).join(',')}]`;
  const name = isPlainObject(value) ? '' : `${value.constructor?.name}`;
  if (value instanceof Set) return name + unordered(Array.from(value, write));
  if (value instanceof Map) {
    return name + unordered(Array.from(value, ([key, item]) => `${write(key)}=>${write(item)}`));
  }
  if (value instanceof Date) return `${name}(${value.toJSON()})`;
  if (value instanceof RegExp) return `${name}(${value})`;
  if (value instanceof URL) return `${name}(${showUrl(value)})`;
  if (isTensor(value)) return `Tensor[${value.shape}]${write(value.data)}`;
  if (value instanceof ArrayBuffer) return `${name}(${write(new Uint8Array(value))})`;
  if (ArrayBuffer.isView(value)) {
    const { buffer, byteOffset, byteLength } = value;
    if (byteLength <= maxListedBytes && !(value instanceof DataView)) {
      return `${name}[${Array.from(value as Uint8Array, write)}]`;
    }
    return `${name}(sha256:${hash(new Uint8Array(buffer, byteOffset, byteLength))})`;
  }
  const fields = value as Record<string, unknown>;
  const keys = Object.keys(fields).sort(compareText);
  return `${name}{${keys.map((key) => `${primitiveText(key)}:${write(fields[key])}`).join(',')}}`;
}
