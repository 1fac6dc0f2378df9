import type { SelectorRule } from './rule.ts';

/** A sample captured at the reference time. */
export const exact: SelectorRule<'exact'> = {
  options: [],
  read: ({ kind }) => ({ planned: { kind }, picks: 'scalar' }),
};
