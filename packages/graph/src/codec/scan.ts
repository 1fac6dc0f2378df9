import { limits } from '../limits.ts';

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

const utf8 = new TextDecoder('utf-8', { fatal: true });
const outerCounts = new Float64Array(limits.valueDepth);

/**
 * Checks what the library takes on trust: it allocates whatever length an array claims, nests
 * without bound and reads bad UTF-8 as garbage. Throws on any of these. Says whether the bytes are
 * free of binaries, extensions and 64-bit integers, and so need no raising.
 */
export function scan(bytes: Uint8Array): boolean {
  let isPlain = true;
  let at = 0;
  let depth = 0;
  for (let left = 1; left > 0 || depth > 0; ) {
    if (left === 0) {
      left = outerCounts[--depth];
      continue;
    }
    if (at >= bytes.length) throw cutShort();
    left--;
    const head = bytes[at++];
    if (head < 0x80 || head >= 0xe0) continue;
    let length = head & (head < 0xa0 ? 0x0f : 0x1f);
    if (head >= 0xc0) {
      const end = at + lengthWidths[head - 0xc0];
      if (end > bytes.length) throw cutShort();
      for (length = 0; at < end; at++) length = length * 256 + bytes[at];
      at += fixedWidths[head - 0xc0];
    }
    if (at + length > bytes.length) throw cutShort();
    if (head < 0xa0 || head >= 0xdc) {
      if (depth === limits.valueDepth) throw new Error(`it is nested over ${depth} deep`);
      outerCounts[depth++] = left;
      left = head < 0x90 || head >= 0xde ? 2 * length : length;
      continue;
    }
    if (head < 0xc0 || head >= 0xd9) checkText(bytes, at, at + length);
    else if ((head >= 0xc4 && head <= 0xc9) || head === 0xcf || head >= 0xd3) isPlain = false;
    at += length;
  }
  return isPlain;
}

function checkText(bytes: Uint8Array, start: number, end: number): void {
  let at = start;
  while (at < end && bytes[at] < 0x80) at++;
  if (at < end) utf8.decode(bytes.subarray(at, end));
}

function cutShort(): Error {
  return new Error('the bytes end before the value does');
}
