import { Fault, quote } from '../refusal.ts';
import { tokens } from '../tokens.ts';

/** What separates a number's whole part from its fraction. */
export type DecimalMark = '.' | ',';

/** Room for the exact value of any double. Arithmetic on far longer ones is not linear. */
const MAX_LENGTH = 2000;
const NUMBER = /^[-+−]?(?:\d+(?:\.\d*|,\d+)?|\.\d+)(?:[eE][-+−]?\d{1,4})?$/;
const MAYBE_THOUSANDS = /^[-+−]?[1-9]\d{0,2}[.,]\d{3}$/;
const ABSENT = /^(?:|[-+]?nan|n\/?a|#n\/a|null|none)$/i;
const INFINITE = /^[-+]?inf(?:inity)?$/i;

/** Whether a cell is a decimal number, with either mark. */
export function isNumber(text: string): boolean {
  return text.length <= MAX_LENGTH && NUMBER.test(text);
}

/** The value of a cell that stands for no finite number: NaN or an infinity. */
export function nonFinite(text: string): number | undefined {
  if (INFINITE.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  return ABSENT.test(text) ? Number.NaN : undefined;
}

/** The mark that these cells use, if they agree on one. A cell such as `1,234` proves nothing. */
export function findDecimalMark(cells: string[], usual?: DecimalMark): DecimalMark | undefined {
  const seen = (['.', ','] as const).filter((mark) =>
    cells.some((cell) => cell.includes(mark) && isNumber(cell) && !MAYBE_THOUSANDS.test(cell)),
  );
  return seen.length > 1 ? undefined : (seen[0] ?? usual);
}

/** A number as JavaScript spells it, or `undefined` if the cell is none. */
export function plainNumber(text: string, mark: DecimalMark | undefined): string | undefined {
  if (!isNumber(text)) return undefined;
  if ((mark === undefined || !text.includes(mark)) && MAYBE_THOUSANDS.test(text)) {
    throw new Fault(
      tokens.CSV_FORMAT_AMBIGUOUS,
      `${quote(text)} may have decimals or thousands; give the decimal mark with the option decimal, and write no thousands marks`,
    );
  }
  return text.includes(',') || text.includes('−')
    ? text.replace(',', '.').replaceAll('−', '-')
    : text;
}

/** A decimal number, exactly: `digits` × 10 ^ `exponent`. */
export interface Decimal {
  readonly digits: bigint;
  readonly exponent: number;
}

/** Takes apart what {@link plainNumber} gave. */
export function toDecimal(number: string): Decimal {
  const [mantissa, exponent = '0'] = number.split(/e/i);
  const [whole, fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

/** The nearest integer to a decimal times 10 ^ `shift`, and whether nothing was rounded off. */
export function toInteger(decimal: Decimal, shift: number): { value: bigint; exact: boolean } {
  const { digits } = decimal;
  const exponent = decimal.exponent + shift;
  const power = 10n ** BigInt(Math.abs(exponent));
  if (exponent >= 0) return { value: digits * power, exact: true };
  const half = (digits < 0n ? -power : power) / 2n;
  return { value: (digits + half) / power, exact: digits % power === 0n };
}
