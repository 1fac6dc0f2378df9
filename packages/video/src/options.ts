import { hideUrlsIn, RuntimeError } from '@hsdk/diagnostics';
import type { Rate } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { platform } from '#platform';
import { tokens } from './tokens.ts';

/** Refuses an option's value, saying what it should have been. */
export function refuseOption(name: string, value: unknown, expected: string): never {
  const message = `${name} must be ${expected}, not ${platform.quote(hideUrlsIn(value))}`;
  throw new RuntimeError('InvalidArgument', message, { token: tokens.VIDEO_OPTION_INVALID });
}

/** Any operator may be given all that a probe found. */
const COMMON_OPTIONS = ['width', 'height', 'format', 'rate', 'duration'];

/** Refuses an option that is neither one of `own` nor common to all operators. */
export function checkNames<O>(what: string, options: O, own: readonly (keyof O & string)[]): void {
  checkOptions(what, options, [...own, ...(COMMON_OPTIONS as (keyof O & string)[])]);
}

/** Requires a list of ffmpeg's arguments, if anything. A string would be taken letter by letter. */
export function checkArguments(name: string, value: readonly string[] | undefined): void {
  if (value !== undefined && !Array.isArray(value))
    refuseOption(name, value, "an array, as in ['-ss', '60']");
}

/** Refuses a URL that may hold credentials, among arguments that any user of the machine can list. */
export function checkNoUrls(name: string, args: readonly string[] = []): void {
  const url = args.find((it) => hideUrlsIn(it) !== it);
  if (url !== undefined) {
    refuseOption(
      name,
      url,
      "free of URLs, since any user of the machine can list ffmpeg's arguments",
    );
  }
}

/** Requires an integer from `min` to `max`. */
export function checkInteger(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    refuseOption(name, value, `an integer from ${min} to ${max}`);
  }
}

/** Requires a number from 0 to 1. */
export function checkFraction(name: string, value: number): void {
  if (typeof value !== 'number' || !(value >= 0 && value <= 1)) {
    refuseOption(name, value, 'a number from 0 to 1');
  }
}

/** Requires one of a few words. */
export function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) refuseOption(name, value, `one of ${choices.join(', ')}`);
}

/** Requires text that is not empty. */
export function checkText(name: string, value: string): void {
  if (typeof value !== 'string' || value === '') refuseOption(name, value, 'a non-empty string');
}

/** Checks the nominal rate of a file, and gives the gap between its frames in nanoseconds. */
export function frameGapOf(rate: Rate | undefined): number {
  const perSecond = rate === undefined ? 30 : rate.hz;
  if (!(perSecond > 0 && perSecond <= 1000)) refuseOption('rate', rate, 'hz(n), up to 1000');
  return Math.round(1e9 / perSecond);
}

/** Requires a duration of up to a day. A bare 5 is more likely meant as seconds than as nanoseconds. */
export function checkSpan(name: string, value: number): void {
  if (typeof value !== 'number' || !(value === 0 || (value >= 1e6 && value <= 86_400e9))) {
    refuseOption(name, value, 'a duration such as seconds(5), of at most a day');
  }
}
