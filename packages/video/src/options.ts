import { hideUrlsIn } from '@hsdk/diagnostics';
import type { Rate } from '@hsdk/graph';
import { checkOptions, OptionChecker } from '@hsdk/graph/add-on';
import { tokens } from './tokens.ts';

/** Checks options, and refuses them with this package's token. */
export const check: OptionChecker = new OptionChecker(tokens.VIDEO_OPTION_INVALID);

/** Any operator may be given all that a probe found. */
const COMMON_OPTIONS = ['width', 'height', 'format', 'rate', 'duration'];

/** Refuses an option that is neither one of `own` nor common to all operators. */
export function checkNames<O>(what: string, options: O, own: readonly (keyof O & string)[]): void {
  checkOptions(what, options, [...own, ...(COMMON_OPTIONS as (keyof O & string)[])]);
}

/** Requires a list of ffmpeg's arguments, if anything. A string would be taken letter by letter. */
export function checkArguments(name: string, value: readonly string[] | undefined): void {
  if (value !== undefined && !Array.isArray(value))
    check.refuse(name, value, "an array, as in ['-ss', '60']");
}

/** Refuses a URL that may hold credentials, among arguments that any user of the machine can list. */
export function checkNoUrls(name: string, args: readonly string[] = []): void {
  const url = args.find((it) => hideUrlsIn(it) !== it);
  if (url !== undefined) {
    check.refuse(
      name,
      url,
      "free of URLs, since any user of the machine can list ffmpeg's arguments",
    );
  }
}

/** Checks the nominal rate of a file, and gives the gap between its frames in nanoseconds. */
export function frameGapOf(rate: Rate | undefined): number {
  const perSecond = rate === undefined ? 30 : rate.hz;
  if (!(perSecond > 0 && perSecond <= 1000))
    check.refuse('rate', rate?.hz ?? rate, 'hz(n), up to 1000');
  return Math.round(1e9 / perSecond);
}
