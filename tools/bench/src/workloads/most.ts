import { map, newStream, run } from '@most/core';
import { asap, newDefaultScheduler } from '@most/scheduler';
import type { Stream } from '@most/types';
import { nsEach } from '../harness/meters.ts';
import type { Contender } from '../harness/row.ts';
import { Checksum } from './checksum.ts';

/** How the rows name this peer. It composes adjacent `map`s into one function, with one sink. */
export const MOST = 'most, maps fused';

/** The peers' `Counter`: one task with a bare loop. Each of most's events has a time of its own. */
function counter(count: number): Stream<number> {
  return newStream((sink, scheduler) =>
    asap(
      {
        run(): void {
          for (let value = 0; value < count; value++) sink.event(value * 1e6, value);
          sink.end(count * 1e6);
        },
        error: (time, error) => sink.error(time, error),
        dispose(): void {},
      },
      scheduler,
    ),
  );
}

/** Stamped integers through some steps in `@most/core`, in nanoseconds a message. */
export function inMost(steps: readonly ((value: number) => number)[]): Contender {
  return (size) => {
    const sum = new Checksum();
    const chain = steps.reduce((source, step) => map(step, source), counter(size));
    return nsEach(size, async () => {
      await new Promise((end, fail) => {
        const event = (time: number, value: number): void => sum.add(value, time);
        run({ event, end, error: (_, error) => fail(error) }, newDefaultScheduler(), chain);
      });
      return { ...sum };
    });
  };
}
