import type { TriggerRule } from './rule.ts';

/** Wakes when the operator asks to. */
export const onTimer: TriggerRule<'onTimer'> = {
  options: [],
  read({ kind }, { operator }) {
    operator.needsClockFor = kind;
    return { kind };
  },
};
