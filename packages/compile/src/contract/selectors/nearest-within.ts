import type { SelectorRule } from './rule.ts';

/** A sample from up to `maxSkew` either side of the reference time. */
export const nearestWithin: SelectorRule<'nearestWithin'> = {
  options: ['maxSkew'],
  read({ kind, maxSkew }, reader) {
    const ageNs = reader.durationOption('nearestWithin', 'maxSkew', maxSkew, 'skew');
    return { planned: { kind, maxSkewNs: ageNs }, picks: 'scalar', looksAhead: true, ageNs };
  },
};
