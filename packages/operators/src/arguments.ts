import type { Rate } from '@hsdk/graph';
import { OptionChecker } from '@hsdk/graph/add-on';
import { tokens } from './tokens.ts';

/** Checks options, and refuses them with this package's token. */
export const check: OptionChecker = new OptionChecker(tokens.GRAPH_FACTORY_ARGUMENT_INVALID);

/** The nanoseconds between samples at a rate, unrounded so that multiples of it do not drift. */
export function periodOf(what: string, rate: Rate): number {
  const valid = Number.isFinite(rate?.hz) && rate.hz > 0;
  check.that(valid, what, rate?.hz ?? rate, 'hz(n) with n above 0');
  return 1e9 / rate.hz;
}
