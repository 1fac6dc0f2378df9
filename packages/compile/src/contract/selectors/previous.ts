import { checkDefault } from '../default-value.ts';
import type { SelectorRule } from './rule.ts';

/** The next sample in turn, after an initial value. */
export const previous: SelectorRule<'previous'> = {
  options: ['value'],
  read({ kind, value }, reader) {
    checkDefault(value, 'the initial', reader);
    return { planned: { kind }, picks: 'next' };
  },
};
