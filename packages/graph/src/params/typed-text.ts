import type { Result } from '@hsdk/diagnostics';

/**
 * What a typed value may mean, likeliest first: its JSON, and then the text itself.
 * An integer that a number would round, such as a 19-digit stamp, is a bigint.
 */
export function possibleValues(text: string): unknown[] {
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

/** Each text with two possible values doubles the ways to read them all. */
const MAX_TRIES = 64;

type ParamText = readonly [name: string, text: string];

function* combinations([first, ...others]: readonly ParamText[]): Generator<
  Record<string, unknown>
> {
  if (first === undefined) return yield {};
  const [name, text] = first;
  // A plan and the inspector show a bigint as `12n`.
  const values = /^-?\d+n$/.test(text) ? [BigInt(text.slice(0, -1)), text] : possibleValues(text);
  for (const rest of combinations(others)) {
    for (const value of values) yield { [name]: value, ...rest };
  }
}

/**
 * Sets parameters from what a person typed. Only a schema knows whether `123` is a number or a text,
 * so `apply` is given each possible value, likeliest first, until it takes one. Else the first refusal is
 * the result.
 */
export async function applyParamTexts<T>(
  texts: readonly (readonly [name: string, text: string])[],
  apply: (values: Record<string, unknown>) => Result<T> | Promise<Result<T>>,
): Promise<Result<T>> {
  const refusals: Result<T>[] = [];
  for (const values of combinations(texts)) {
    const result = await apply(values);
    if (result.ok) return result;
    refusals.push(result);
    if (result.error.code !== 'InvalidArgument' || refusals.length === MAX_TRIES) break;
  }
  return refusals[0];
}
