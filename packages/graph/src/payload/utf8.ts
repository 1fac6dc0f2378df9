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
/** A text's key is its length, its last word, and then its other words, of which a short one has two. */
const KEY_WORDS = 4;
const SHORT_BYTES = 12;

/** The strings that were read lately, by the hash of their bytes, so that a label is made only once. */
const strings: string[] = Array.from({ length: SLOTS }, () => '');
const keys = new Int32Array(SLOTS * KEY_WORDS);
/** By slot, the words of a longer text that its key has no room for. */
const rests: number[][] = Array.from({ length: SLOTS }, () => []);
const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
let evictions = 0;

const mix = (hash: number, word: number): number =>
  Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);

/**
 * Reads a string that follows its count, and throws if the bytes are not UTF-8. Its last word may
 * overlap the one before, or the count.
 */
export function readUtf8(view: DataView, start: number, length: number): string {
  if (length === 0) return '';
  if (length > MAX_KEPT_BYTES) return decode(view, start, length);
  const lastAt = start + length - 4;
  const last = view.getInt32(lastAt, true);
  const first = length > 4 ? view.getInt32(start, true) : 0;
  const second = length > 8 ? view.getInt32(start + 4, true) : 0;
  let hash = mix(mix(mix(length, last), first), second);
  for (let at = start + 8; at < lastAt; at += 4) hash = mix(hash, view.getInt32(at, true));
  for (let probe = 0; probe < PROBES; probe++) {
    const slot = ((hash >>> 20) + probe) & (SLOTS - 1);
    const key = slot * KEY_WORDS;
    if (keys[key] !== length || keys[key + 1] !== last) continue;
    if (keys[key + 2] !== first || keys[key + 3] !== second) continue;
    if (length <= SHORT_BYTES || hasWords(view, start + 8, lastAt, rests[slot]))
      return strings[slot];
  }
  return keep(view, start, length, hash >>> 20);
}

function hasWords(view: DataView, start: number, end: number, words: readonly number[]): boolean {
  for (let at = start, i = 0; at < end; at += 4, i++) {
    if (view.getInt32(at, true) !== words[i]) return false;
  }
  return true;
}

function keep(view: DataView, start: number, length: number, home: number): string {
  const text = decode(view, start, length);
  let probe = 0;
  while (probe < PROBES && strings[(home + probe) & (SLOTS - 1)] !== '') probe++;
  if (probe === PROBES) probe = evictions = (evictions + 1) % PROBES;
  const slot = (home + probe) & (SLOTS - 1);
  const key = slot * KEY_WORDS;
  const lastAt = start + length - 4;
  strings[slot] = text;
  keys[key] = length;
  keys[key + 1] = view.getInt32(lastAt, true);
  keys[key + 2] = length > 4 ? view.getInt32(start, true) : 0;
  keys[key + 3] = length > 8 ? view.getInt32(start + 4, true) : 0;
  const rest = rests[slot];
  for (let at = start + 8, i = 0; at < lastAt; at += 4, i++) rest[i] = view.getInt32(at, true);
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
