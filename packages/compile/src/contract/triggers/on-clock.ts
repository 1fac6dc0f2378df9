import type { ClockKey, ClockTrigger } from '@hsdk/graph';
import { bareDuration } from '@hsdk/graph/backend';
import type { ContractReader } from '../reader.ts';
import type { TriggerRule } from './rule.ts';

const token = 'TEMPORAL_PERIOD_INVALID';

function readPeriod({ period, rate }: ClockTrigger, reader: ContractReader): number | undefined {
  if ((period === undefined) === (rate === undefined)) {
    const given = period === undefined ? 'neither a period nor a rate' : 'both a period and a rate';
    return reader.report(token, `onClock has ${given}`);
  }
  if (period !== undefined) {
    if (Number.isSafeInteger(period) && period > 0) {
      const bare = bareDuration("onClock's period", period, 'interval');
      return bare === undefined ? period : reader.report(token, `${bare}, or give a rate`);
    }
    return reader.refuse(
      token,
      "onClock's period",
      period,
      'whole nanoseconds, from 10 µs to 104 days',
    );
  }
  const periodNs = typeof rate?.hz === 'number' ? 1e9 / rate.hz : Number.NaN;
  if (!(periodNs >= 1 && periodNs <= Number.MAX_SAFE_INTEGER)) {
    return reader.refuse(token, "onClock's rate", rate?.hz ?? rate, 'hz(n), above 0 and up to 1e9');
  }
  reader.checkOptions(rate, 'a rate', ['hz']);
  return periodNs;
}

function readStart(startAt: number | undefined, reader: ContractReader): number | null {
  if (startAt === undefined) return null;
  if (Number.isSafeInteger(startAt)) return startAt + 0;
  const required = "whole nanoseconds, within 104 days of the clock's epoch";
  return reader.refuse('TEMPORAL_DURATION_INVALID', "onClock's startAt", startAt, required) ?? null;
}

function chooseClock(key: ClockKey, reader: ContractReader): void {
  const { view, clockIds } = reader.draft;
  reader.operator.clock = clockIds.get(view.clockNames.get(key)) ?? null;
  if (view.clockNames.has(key)) return;
  reader.report('TEMPORAL_CLOCK_FOREIGN', "onClock's clock is no clock key of this graph");
}

/** Ticks on the default clock, or on one of its choice, which becomes the operator's. */
export const onClock: TriggerRule<'onClock'> = {
  options: ['period', 'rate', 'startAt', 'clock'],
  read(trigger, reader) {
    if (trigger.clock === undefined) reader.operator.needsClockFor = 'onClock';
    else chooseClock(trigger.clock, reader);
    const periodNs = readPeriod(trigger, reader);
    const startAt = readStart(trigger.startAt, reader);
    return periodNs === undefined ? undefined : { kind: 'onClock', periodNs, startAt };
  },
};
