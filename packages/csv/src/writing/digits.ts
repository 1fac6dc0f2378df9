import { MINUS, POINT, ZERO } from '../cells/ascii.ts';
import { POWERS, productError } from '../cells/exact.ts';

const bits = new DataView(new ArrayBuffer(8));

/** The room that {@link putNumber} needs. */
export const NUMBER_BYTES = 32;
/** Far above the error of the sums below, in units of the 17th digit. */
const DOUBT = 1e-6;

/** The four digits of a number below 10,000, the first in the lowest byte. */
const spell = (number: number): number => {
  const hundreds = Math.imul(number, 5243) >>> 19;
  const pairs = hundreds | ((number - Math.imul(hundreds, 100)) << 16);
  const tens = (Math.imul(pairs, 103) >>> 10) & 0xf000f;
  return tens | ((pairs - Math.imul(tens, 10)) << 8) | 0x30303030;
};

const putEight = (view: DataView, at: number, number: number): void => {
  const high = (number / 10_000) | 0;
  view.setInt32(at, spell(high), true);
  view.setInt32(at + 4, spell((number - Math.imul(high, 10_000)) | 0), true);
};

/** Writes a whole number below 10^9, with zeros in front. */
export function putNine(view: DataView, at: number, number: number): void {
  const first = ((number | 0) / 100_000_000) | 0;
  view.setUint8(at, ZERO + first);
  putEight(view, at + 1, (number - Math.imul(first, 100_000_000)) | 0);
}

/**
 * Writes what `String(value)` would, in a quarter of the time, and gives the offset after it. Gives
 * -1 for a value that is very small or large, or whose last digit is in doubt.
 */
export function putNumber(view: DataView, from: number, value: number): number {
  const size = Math.abs(value);
  if (!(size >= 2e-6 && size < 1e15)) return -1;
  bits.setFloat64(0, size, true);
  const exponentBits = bits.getInt32(4, true) & 0x7ff00000;
  // The place of the first digit. 1233 / 4096 is the logarithm of 2.
  let place = Math.imul((exponentBits >> 20) - 1023, 1233) >> 12;
  place += +(size * POWERS[16 - place] >= 1e17);
  // The value as 17 digits and a fraction, exactly: `head` × 10^8 + `tail`. A carry evens them out below.
  const power = POWERS[16 - place];
  let head = (size * power * 1e-8) | 0;
  const tail = size * power - head * 1e8 + productError(size, power);
  // Whatever is nearer than half the gap between doubles reads back as this value.
  bits.setInt32(0, 0, true);
  bits.setInt32(4, exponentBits, true);
  const reach = bits.getFloat64(0, true) * 2 ** -53 * power;
  const toHundreds = Math.abs(Math.floor(tail * 0.01 + 0.5) * 100 - tail);
  const toTens = Math.abs(Math.floor(tail * 0.1 + 0.5) * 10 - tail);
  const step = toHundreds < reach ? 100 : 1 + 9 * +(toTens < reach);
  const last = Math.imul(Math.floor(tail / step + 0.5), step);
  const isAtReach = Math.abs(toHundreds - reach) < DOUBT || Math.abs(toTens - reach) < DOUBT;
  if (isAtReach || Math.abs(last - tail) > step / 2 - DOUBT) return -1;
  const carry = last < 0 ? -1 : +(last >= 1e8);
  head += carry;
  if (head < 1e8 || head >= 1e9) return -1;
  view.setUint8(from, MINUS);
  return putDigits(view, from + +(value < 0), head, last - Math.imul(carry, 1e8), place);
}

/** Writes nine digits and eight more, with the point after the one at `place` 0, and no needless zero. */
function putDigits(view: DataView, at: number, head: number, tail: number, place: number): number {
  const first = place < 0 ? at + 1 - place : at + 1;
  view.setInt32(at, 0x30303030, true);
  view.setInt32(at + 4, 0x30303030, true);
  putNine(view, first, head);
  putEight(view, first + 9, tail);
  for (let to = at; to <= at + place; to++) view.setUint8(to, view.getUint8(to + 1));
  const point = place < 0 ? at + 1 : at + 1 + place;
  view.setUint8(point, POINT);
  let end = first + 17;
  while (end - 4 > point && view.getInt32(end - 4, true) === 0x30303030) end -= 4;
  while (view.getUint8(end - 1) === ZERO) end--;
  return end === point + 1 ? point : end;
}
