import type { SelectorRule } from './rule.ts';

/** Every sample up to the reference time. */
export const drainAll: SelectorRule<'drainAll'> = {
  options: [],
  read: ({ kind }) => ({ planned: { kind }, picks: 'drain' }),
};
