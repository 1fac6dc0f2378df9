// Short strings to and from a `DataView`. `TextEncoder` and `TextDecoder` would need a typed array
// for each call, cost more to call than a label takes to copy, and refuse shared memory in a browser.

/** The bytes of a string as UTF-8, or infinity if it has a lone surrogate, which UTF-8 cannot hold. */
export function utf8Length(text: string): number {
  let bytes = text.length;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit < 0x80) continue;
    bytes += unit < 0x800 ? 1 : 2;
    if ((unit & 0xf800) !== 0xd800) continue;
    if (unit >= 0xdc00 || (text.charCodeAt(++i) & 0xfc00) !== 0xdc00) return Infinity;
  }
  return bytes;
}

/** Writes a string that has no lone surrogate, and gives where it ends. */
export function writeUtf8(view: DataView, start: number, text: string): number {
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit >= 0x80) return writeRest(view, start + i, text, i);
    view.setUint8(start + i, unit);
  }
  return start + text.length;
}

function writeRest(view: DataView, start: number, text: string, from: number): number {
  let at = start;
  for (let i = from; i < text.length; i++) {
    const point = text.codePointAt(i) as number;
    if (point < 0x80) {
      view.setUint8(at++, point);
      continue;
    }
    const following = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    view.setUint8(at++, (0xff80 >> following) | (point >> (6 * following)));
    for (let left = following - 1; left >= 0; left--) {
      view.setUint8(at++, 0x80 | ((point >> (6 * left)) & 0x3f));
    }
    if (following === 3) i++;
  }
  return at;
}

const SLOTS = 4096;
/** How many neighbouring slots a string may lie in. */
const PROBES = 8;
const MAX_KEPT_BYTES = 1024;

/** The strings that were read lately, by the hash of their bytes, so that a label is made only once. */
const strings: string[] = Array.from({ length: SLOTS }, () => '');
const hashes = new Int32Array(SLOTS);
const scratch = new DataView(new ArrayBuffer(MAX_KEPT_BYTES));
const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
let evictions = 0;

/** Reads a string, and throws if the bytes are not UTF-8. */
export function readUtf8(view: DataView, start: number, length: number): string {
  if (length === 0) return '';
  if (length > MAX_KEPT_BYTES) return decode(view, start, length);
  let hash = length;
  let i = 0;
  for (; i + 4 <= length; i += 4) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ view.getInt32(start + i, true), 0x9e3779b1);
  }
  for (; i < length; i++) hash = Math.imul(hash ^ view.getUint8(start + i), 0x9e3779b1);
  for (let probe = 0; probe < PROBES; probe++) {
    const slot = ((hash >>> 20) + probe) & (SLOTS - 1);
    if (hashes[slot] === hash && matches(strings[slot], view, start, length)) return strings[slot];
  }
  return keep(decode(view, start, length), hash);
}

function matches(text: string, view: DataView, start: number, length: number): boolean {
  if (text.length !== length) return matchesEncoded(text, view, start, length);
  let seen = 0;
  for (let i = 0; i < length; i++) {
    const byte = view.getUint8(start + i);
    if (text.charCodeAt(i) !== byte) return false;
    seen |= byte;
  }
  return seen < 0x80;
}

function matchesEncoded(text: string, view: DataView, start: number, length: number): boolean {
  if (writeUtf8(scratch, 0, text) !== length) return false;
  for (let i = 0; i < length; i++) {
    if (scratch.getUint8(i) !== view.getUint8(start + i)) return false;
  }
  return true;
}

function keep(text: string, hash: number): string {
  const first = hash >>> 20;
  let probe = 0;
  while (probe < PROBES && strings[(first + probe) & (SLOTS - 1)] !== '') probe++;
  if (probe === PROBES) probe = evictions = (evictions + 1) % PROBES;
  const slot = (first + probe) & (SLOTS - 1);
  hashes[slot] = hash;
  strings[slot] = text;
  return text;
}

function decode(view: DataView, start: number, length: number): string {
  if (start + length > view.byteLength) throw new RangeError('it is cut short');
  const bytes = new Uint8Array(view.buffer, view.byteOffset + start, length).slice();
  try {
    return decoder.decode(bytes);
  } catch {
    throw new TypeError('a text in it is not UTF-8');
  }
}
