import { encode } from '@msgpack/msgpack';
import { limits } from '../../limits.ts';
import { packUtf16 } from './extensions.ts';

// What follows each head byte from 0xc0 to 0xdf: the width of a length field, and bytes besides.
// biome-ignore format: a row for each eight head bytes
const lengthWidths = [
  0, 0, 0, 0, 1, 2, 4, 1,
  2, 4, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0,
  0, 1, 2, 4, 2, 4, 2, 4,
];
// biome-ignore format: a row for each eight head bytes
const fixedWidths = [
  0, 0, 0, 0, 0, 0, 0, 1,
  1, 1, 4, 8, 1, 2, 4, 8,
  1, 2, 4, 8, 2, 3, 5, 9,
  17, 0, 0, 0, 0, 0, 0, 0,
];

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const outerCounts = new Float64Array(limits.valueDepth);

/** A string that starts with a byte order mark, and the bytes that it takes with its head. */
interface MarkedText {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/**
 * Checks what the library takes on trust: it allocates whatever length an array claims, nests
 * without bound and reads bad UTF-8 as garbage. Throws on any of these. Gives the bytes to decode
 * and restore, or undefined if the library's own result is right as it is.
 */
export function checkBytes(bytes: Uint8Array): Uint8Array | undefined {
  const size = bytes.length;
  let marked: MarkedText[] | undefined;
  let isPlain = true;
  let at = 0;
  let depth = 0;
  for (let left = 1; left > 0 || depth > 0; ) {
    if (left === 0) {
      left = outerCounts[--depth];
      continue;
    }
    if (at >= size) throw cutShort();
    left--;
    const start = at;
    const head = bytes[at++];
    if (head === 0xcb) at += 8;
    if (head === 0xcb || head < 0x80 || head >= 0xe0) continue;
    let length = head & (head < 0xa0 ? 0x0f : 0x1f);
    if (head >= 0xc0) {
      const end = at + lengthWidths[head - 0xc0];
      if (end > size) throw cutShort();
      for (length = 0; at < end; at++) length = length * 256 + bytes[at];
      at += fixedWidths[head - 0xc0];
    }
    if (at + length > size) throw cutShort();
    if (head < 0xa0 || head >= 0xdc) {
      if (depth === limits.valueDepth) throw new Error(`it is nested over ${depth} deep`);
      outerCounts[depth++] = left;
      left = head < 0x90 || head >= 0xde ? 2 * length : length;
    } else if (head < 0xc0 || head >= 0xd9) {
      at += length;
      if (isAscii(bytes, at - length, at)) continue;
      const text = utf8.decode(bytes.subarray(at - length, at));
      if (!text.startsWith('\uFEFF')) continue;
      marked ??= [];
      marked.push({ text, start, end: at });
    } else {
      at += length;
      isPlain &&= isPlainAt(bytes, start);
    }
  }
  if (at > size) throw cutShort();
  if (marked !== undefined) return keepingMarks(bytes, marked);
  return isPlain ? undefined : bytes;
}

function isAscii(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (bytes[at] > 0x7f) return false;
  return true;
}

/** False for a binary, an extension, and a 64-bit integer that is not from 0 to 2^53 - 1. */
function isPlainAt(bytes: Uint8Array, at: number): boolean {
  const head = bytes[at];
  if (head === 0xcf || head === 0xd3) return bytes[at + 1] === 0 && bytes[at + 2] < 0x20;
  return head < 0xc4 || (head > 0xc9 && head < 0xd4);
}

/** The library would drop another writer's byte order mark, so such text is given to it as ours is. */
function keepingMarks(bytes: Uint8Array, marked: readonly MarkedText[]): Uint8Array {
  const parts = marked.flatMap(({ text, start }, index) => [
    bytes.subarray(marked[index - 1]?.end, start),
    encode(packUtf16(text), { initialBufferSize: 0 }),
  ]);
  parts.push(bytes.subarray(marked.at(-1)?.end));
  const joined = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

function cutShort(): Error {
  return new Error('the bytes end before the value does');
}
