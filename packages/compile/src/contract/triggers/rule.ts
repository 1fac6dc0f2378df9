import type { Trigger } from '@hsdk/graph';
import type { PlannedTrigger } from '../../plan-graph.ts';
import type { Rule } from '../reader.ts';

/** Reads one kind of trigger and gives its inputs their roles. Undefined if it cannot be read. */
export type TriggerRule<K extends Trigger['kind']> = Rule<
  Extract<Trigger, { kind: K }>,
  PlannedTrigger | undefined
>;
