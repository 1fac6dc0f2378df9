import type { PlannedSelector } from '@hsdk/compile';
import { BracketedWindow } from './bracketed-window.ts';
import { LatestWithin } from './latest-within.ts';
import { NearestWithin } from './nearest-within.ts';
import type { Selector } from './selector.ts';

/** Makes the selector of a history. */
export function createSelector(
  planned: Exclude<PlannedSelector, { kind: 'drainAll' | 'previous' }>,
): Selector {
  switch (planned.kind) {
    case 'exact':
      return new LatestWithin(0);
    case 'latestWithin':
      return new LatestWithin(planned.maxAgeNs);
    case 'nearestWithin':
      return new NearestWithin(planned.maxSkewNs);
    case 'bracketedWindow':
      return new BracketedWindow(planned.lookbehind, planned.lookahead);
  }
}
