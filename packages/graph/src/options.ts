import {
  describeValue,
  escapeControls,
  nearestName,
  type RuntimeError,
  suggest,
  type Token,
} from '@hsdk/diagnostics';
import { bareDuration, type DurationKind } from './bare-duration.ts';
import { refusal } from './refusal.ts';

/** Refuses a misspelt option, which would be ignored wherever no type checker has run. */
export function checkOptions<O>(
  what: string,
  options: O,
  known: readonly (keyof O & string)[],
): void {
  if (typeof options !== 'object' || options === null) {
    const message = `the options of ${what} must be an object, not ${describeValue(options)}`;
    throw refusal('InvalidArgument', 'GRAPH_OPTION_UNKNOWN', message);
  }
  for (const key of Object.keys(options)) {
    if ((known as readonly string[]).includes(key)) continue;
    const message = `${what} has no option ${describeValue(key)}${suggest(key, known)}`;
    throw refusal('InvalidArgument', 'GRAPH_OPTION_UNKNOWN', message);
  }
}

/** A short array is spelt out, since its length is seldom what is wrong. */
function quote(value: unknown): string {
  const isShort = Array.isArray(value) && value.length <= 8;
  return isShort ? `[${value.map(describeValue).join(', ')}]` : describeValue(value);
}

const DAY = 86_400e9;

/**
 * Checks the values of options. A refusal is an `InvalidArgument` error such as
 * `port must be an integer from 0 to 65535, not -1`.
 *
 * Write `const check: OptionChecker = …`, so that TypeScript knows that `refuse` does not return.
 */
export class OptionChecker {
  /** @param token The token of every refusal. */
  constructor(private readonly token?: Token) {}

  /** Makes a refusal in words of your own, for you to throw. */
  error(message: string): RuntimeError {
    return refusal('InvalidArgument', this.token, escapeControls(message));
  }

  /** Throws `NAME must be WANTED, not VALUE`. */
  refuse(name: string, value: unknown, wanted: string): never {
    throw this.error(`${name} must be ${wanted}, not ${quote(value)}`);
  }

  /** Refuses the value unless it is `valid`. */
  that(valid: boolean, name: string, value: unknown, wanted: string): void {
    if (!valid) this.refuse(name, value, wanted);
  }

  /** Requires an integer from `least` to `most`. */
  integer(name: string, value: unknown, least: number, most: number): void {
    if (Number.isInteger(value) && Number(value) >= least && Number(value) <= most) return;
    this.refuse(name, value, `an integer from ${least} to ${most}`);
  }

  /** Requires a number from `least` to `most`. */
  number(name: string, value: unknown, least: number, most: number): void {
    if (typeof value === 'number' && value >= least && value <= most) return;
    this.refuse(name, value, `a number from ${least} to ${most}`);
  }

  /** Requires a string that is not empty. */
  text(name: string, value: unknown): void {
    this.that(typeof value === 'string' && value !== '', name, value, 'a non-empty string');
  }

  /** Requires a function. */
  function(name: string, value: unknown): void {
    this.that(typeof value === 'function', name, value, 'a function');
  }

  /** Requires one of a few values. */
  choice(name: string, value: unknown, choices: readonly unknown[]): void {
    if (choices.includes(value)) return;
    const shown = choices.map((it) => (typeof it === 'string' ? `'${it}'` : it));
    const wanted = choices.length > 2 ? `one of ${choices.join(', ')}` : shown.join(' or ');
    const words = choices.filter((it) => typeof it === 'string');
    const near = typeof value === 'string' ? nearestName(value, words) : undefined;
    const hint = near === undefined ? '' : `; did you mean '${near}'?`;
    throw this.error(`${name} must be ${wanted}, not ${quote(value)}${hint}`);
  }

  /** Requires one of a few values, or `undefined`. */
  optionalChoice(name: string, value: unknown, choices: readonly unknown[]): void {
    if (value !== undefined) this.choice(name, value, choices);
  }

  /** Requires a duration, and refuses one so short that it must be a bare number of milliseconds. */
  duration(name: string, value: unknown, kind: DurationKind): void {
    if (typeof value !== 'number' || Number.isNaN(value))
      this.refuse(name, value, 'a duration such as ms(500)');
    const message = bareDuration(name, value, kind);
    if (message !== undefined) throw this.error(message);
  }

  /** Requires a time to wait: a duration from 0 to a day, which any timer can hold. */
  wait(name: string, value: unknown): void {
    const valid = typeof value === 'number' && value >= 0 && value <= DAY;
    this.that(valid, name, value, 'a duration such as ms(500), of at most a day');
    this.duration(name, value, 'wait');
  }
}
