import type { TriggerRule } from './rule.ts';

/** One input drives. */
export const onEach: TriggerRule<'onEach'> = {
  options: ['port'],
  read({ kind, port }, reader) {
    const input = reader.drive(port, 'driver', "onEach's port");
    return input === undefined ? undefined : { kind, input };
  },
};
