import type { SelectorRule } from './rule.ts';

/** A sample from up to `maxAge` before the reference time. */
export const latestWithin: SelectorRule<'latestWithin'> = {
  options: ['maxAge'],
  read({ kind, maxAge }, reader) {
    const ageNs = reader.durationOption('latestWithin', 'maxAge', maxAge, 'interval');
    return { planned: { kind, maxAgeNs: ageNs }, picks: 'scalar', ageNs };
  },
};
