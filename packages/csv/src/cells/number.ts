import { Fault, quote } from '../refusal.ts';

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
export function findDecimalMark(rows: string[][], usual?: DecimalMark): DecimalMark | undefined {
  const seen = (['.', ','] as const).filter((mark) =>
    rows.some((cells) =>
      cells.some((it) => it.includes(mark) && isNumber(it) && !MAYBE_THOUSANDS.test(it)),
    ),
  );
  return seen.length > 1 ? undefined : (seen[0] ?? usual);
}

/** A number as JavaScript spells it, or `undefined` if the cell is none. */
export function plainNumber(text: string, mark: DecimalMark | undefined): string | undefined {
  if (!isNumber(text)) return undefined;
  if ((mark === undefined || !text.includes(mark)) && MAYBE_THOUSANDS.test(text)) {
    throw new Fault(
      'CSV_FORMAT_AMBIGUOUS',
      `${quote(text)} may have decimals or thousands; for decimals, give their mark with the option decimal; for thousands, save the file without such marks`,
    );
  }
  return text.includes(',') || text.includes('−')
    ? text.replace(',', '.').replaceAll('−', '-')
    : text;
}

/** The nearest double to a cell, or NaN if it is no decimal number. */
export function toDouble(text: string, mark: DecimalMark | undefined): number {
  const value = mark === '.' ? Number(text) : Number.NaN;
  // Number() also reads blanks as 0, and integers in other bases.
  const isDecimal =
    Number.isFinite(value) && !(Number.isInteger(value) && /^\s*(?:0[box]|$)/i.test(text));
  return isDecimal ? value : Number(plainNumber(text.trim(), mark));
}

/** What {@link plainNumber} gave, times 10 ^ `shift`: the nearest integer, and whether it is exact. */
export function toInteger(number: string, shift: number): { value: bigint; exact: boolean } {
  const [, whole, fraction, exponent = 0] = /^([-+]?\d*)\.?(\d*)(?:e(.+))?$/i.exec(number) ?? [];
  const zeros = Number(exponent) - fraction.length + shift;
  if (zeros >= 0) return { value: BigInt(whole + fraction + '0'.repeat(zeros)), exact: true };
  const digits = BigInt(whole + fraction);
  const power = 10n ** BigInt(-zeros);
  const half = (digits < 0n ? -power : power) / 2n;
  return { value: (digits + half) / power, exact: digits % power === 0n };
}
