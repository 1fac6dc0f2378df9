import type { PlannedSelector } from '@hsdk/compile';
import { formatDuration } from '@hsdk/graph';

/** A selector as a contract says it. */
export function describeSelector(selector: PlannedSelector): string {
  if (selector.kind === 'latestWithin') return `latestWithin(${formatDuration(selector.maxAgeNs)})`;
  if (selector.kind === 'nearestWithin')
    return `nearestWithin(${formatDuration(selector.maxSkewNs)})`;
  if (selector.kind !== 'bracketedWindow') return `${selector.kind}()`;
  return `bracketedWindow(${selector.lookbehind} behind, ${selector.lookahead} ahead)`;
}
