import type { TriggerRule } from './rule.ts';

/** One input is the anchor. */
export const onWindow: TriggerRule<'onWindow'> = {
  options: ['anchor', 'maxWait'],
  read(trigger, reader) {
    const anchor = reader.drive(trigger.anchor, 'anchor', "onWindow's anchor");
    const maxWaitNs = reader.durationOption('onWindow', 'maxWait', trigger.maxWait, 'wait');
    return anchor === undefined ? undefined : { kind: 'onWindow', anchor, maxWaitNs };
  },
};
