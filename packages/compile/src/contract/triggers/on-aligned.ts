import type { TriggerRule } from './rule.ts';

/** Two or more inputs are members. */
export const onAligned: TriggerRule<'onAligned'> = {
  options: ['ports', 'window'],
  read({ kind, ports, window }, reader) {
    const windowNs = reader.durationOption('onAligned', 'window', window, 'skew');
    const distinct = Array.isArray(ports) ? [...new Set(ports)] : [];
    const members = distinct.map((port) => reader.drive(port, 'member', 'a port of onAligned'));
    if (members.length < 2) {
      const message = 'onAligned needs an array of two or more distinct ports';
      const shortfall = { required: 2, provided: members.length };
      return reader.report('TEMPORAL_ALIGNED_PORTS_INVALID', message, shortfall);
    }
    return members.every((id) => id !== undefined) ? { kind, members, windowNs } : undefined;
  },
};
