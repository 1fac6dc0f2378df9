import type { TriggerRule } from './rule.ts';

/** Every input drives. */
export const onAnyInput: TriggerRule<'onAnyInput'> = {
  options: [],
  read({ kind }, reader) {
    const { inputs } = reader.operator;
    if (inputs.length === 0) {
      return reader.report('TEMPORAL_DRIVER_MISSING', 'onAnyInput has no input to wait for');
    }
    for (const input of inputs) input.role = 'driver';
    return { kind };
  },
};
