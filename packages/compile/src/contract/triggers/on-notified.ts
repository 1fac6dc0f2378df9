import type { TriggerRule } from './rule.ts';

/** One of the operator's inboxes drives. */
export const onNotified: TriggerRule<'onNotified'> = {
  options: ['inbox'],
  read({ kind, inbox }, reader) {
    reader.operator.needsClockFor = kind;
    const name = reader.operator.built.inboxes.find(({ member }) => member === inbox)?.name;
    if (name === undefined) {
      return reader.report('TEMPORAL_INBOX_FOREIGN', "onNotified's inbox is not one of its fields");
    }
    return { kind, inbox: name, capacity: inbox.capacity, onFull: inbox.onFull };
  },
};
