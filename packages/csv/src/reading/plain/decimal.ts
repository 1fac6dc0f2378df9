import { MINUS, PLUS, ZERO } from '../../cells/ascii.ts';
import { POWERS, productError } from '../../cells/exact.ts';
import type { Lines } from '../../text/lines.ts';

const LOWER_E = 101;
/** Up to here, the digits as a double are off by far less than 2^31. */
const MAX_DIGITS = 1e22;

/** The number that four digits spell, the first in the lowest byte. */
const spelt = (word: number): number =>
  Math.imul((Math.imul(word, 10) + (word >>> 8)) & 0xff00ff, (100 << 16) | 1) >>> 16;

/** Takes a number apart from its bytes: it is `sign` × its digits × 10 ^ `exponent`. */
export class DecimalScanner {
  sign = 1;
  /** The digits as an integer, rounded if they are many, and the exact low 32 bits of it. */
  digits = Number.NaN;
  low = 0;
  exponent = 0;
  private readonly bytes: Buffer;
  private readonly view: DataView;

  /** `mark` is the decimal mark's byte, or -1 to take only whole numbers. */
  constructor(
    { bytes, view }: Lines,
    private readonly mark: number,
  ) {
    this.bytes = bytes;
    this.view = view;
  }

  /** Gives the offset after the number, or -1 if it is not plain. `| 0` spares each sum an overflow check. */
  scan(from: number): number {
    const { view } = this;
    const minus = +(view.getUint8(from) === MINUS);
    const first = (from + minus) | 0;
    let at = first;
    let fraction = 0;
    let digits = 0;
    let low = 0;
    let next: number;
    // Once for the whole part, and once for any fraction.
    for (;;) {
      let word = view.getInt32(at, true) ^ 0x30303030;
      for (; ((word | (word + 0x76767676)) & 0x80808080) === 0; at = (at + 4) | 0) {
        const four = spelt(word);
        digits = digits * 10_000 + four;
        low = (Math.imul(low, 10_000) + four) | 0;
        word = view.getInt32((at + 4) | 0, true) ^ 0x30303030;
      }
      for (; (word & 0xff) < 10; word >>= 8, at = (at + 1) | 0) {
        digits = digits * 10 + (word & 0xff);
        low = (Math.imul(low, 10) + (word & 0xff)) | 0;
      }
      next = (word & 0xff) ^ ZERO;
      if (next !== this.mark || fraction !== 0) break;
      at = fraction = (at + 1) | 0;
    }
    if (at === first || at === fraction || fraction === ((first + 1) | 0)) return -1;
    this.sign = (1 - 2 * minus) | 0;
    this.digits = digits;
    this.low = low;
    this.exponent = fraction === 0 ? 0 : (fraction - at) | 0;
    return (next | 32) === LOWER_E ? this.scanExponent(at + 1) : at;
  }

  /** The double nearest to the number, or NaN where only the language's own parser can tell. */
  nearest(): number {
    const { digits, exponent } = this;
    if (exponent > 0 || exponent <= -POWERS.length) return Number.NaN;
    // Of two exact operands, the quotient is correctly rounded.
    if (digits < 2 ** 53) return (this.sign * digits) / POWERS[0 - exponent];
    return this.sign * this.longQuotient(POWERS[0 - exponent]);
  }

  private longQuotient(power: number): number {
    const { digits } = this;
    const rough = digits / power;
    const roundedOff = (this.low - (digits | 0)) | 0;
    const step = (digits - rough * power - productError(rough, power) + roundedOff) / power;
    // The step is itself rounded, which matters only next to halfway between two doubles.
    const value = rough + step * (1 + 1e-9);
    return digits < MAX_DIGITS && value === rough + step * (1 - 1e-9) ? value : Number.NaN;
  }

  private scanExponent(from: number): number {
    const { bytes } = this;
    const first = bytes[from] === MINUS || bytes[from] === PLUS ? from + 1 : from;
    let at = first;
    let power = 0;
    for (; at < first + 4 && (bytes[at] ^ ZERO) < 10; at++) power = power * 10 + (bytes[at] ^ ZERO);
    this.exponent += bytes[from] === MINUS ? 0 - power : power;
    return at === first ? -1 : at;
  }
}
