/**
 * What a typed value may mean, likeliest first: its JSON, and then the text itself.
 * An integer that a number would round, such as a 19-digit stamp, is a bigint.
 */
export function readingsOf(text: string): unknown[] {
  if (/^-?(0|[1-9]\d*)$/.test(text)) {
    const exact = Number.isSafeInteger(Number(text)) ? [Number(text)] : [];
    return [...exact, BigInt(text), text];
  }
  if (/^-?\.\d+$/.test(text)) return [Number(text), text];
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'string' ? [value] : [value, text];
  } catch {
    return [text];
  }
}
