import type { TriggerRule } from './rule.ts';

/** Needs neither an input nor a clock. */
export const onReady: TriggerRule<'onReady'> = { options: [], read: ({ kind }) => ({ kind }) };
