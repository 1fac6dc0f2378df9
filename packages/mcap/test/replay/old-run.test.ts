import { compile } from '@hsdk/compile';
import { Contract, Operator, Output, onTimer, t } from '@hsdk/graph';
import { openRecording, replay, withRecordedSources } from '@hsdk/mcap';
import { run } from '@hsdk/runtime';
import { expect, test } from 'vitest';
import { EPOCH_NS, newGraph, record, stage } from '../scratch.ts';

/** Around 2^53 ns, past which a time is a multiple of 2 ns, and then at 200 days. */
const times = [2 ** 53 - 3, 2 ** 53, 2 ** 53 + 2, 200 * 86_400e9 + 2];

class Sensor extends Operator {
  out = new Output(t.f64);
  contract() {
    return new Contract().trigger(onTimer());
  }
  start(ctx) {
    for (const time of times) ctx.wakeAt(time);
  }
  compute(ctx) {
    return this.out.emit(ctx.activationTime);
  }
}

test('a run of 200 days is recorded and replayed with its stamps', async () => {
  const stamps = [];
  const pipeline = () => {
    const graph = newGraph();
    stage(graph, 'stamp', graph.op(Sensor, 'sensor'), [t.f64, t.i64], (_, out, { clock }) => {
      stamps.push(clock.toEpochNs(clock.now()));
      return out.emit(stamps.at(-1));
    });
    return graph;
  };
  const { file } = await record(pipeline());
  expect(await replay(file, compile(pipeline()))).toMatchObject({
    outcome: 'identical',
    compared: 4,
  });
  expect(await run(withRecordedSources(file, compile(pipeline())))).toBe(0);
  const expected = times.map((time) => EPOCH_NS + BigInt(time));
  expect(stamps).toEqual([...expected, ...expected, ...expected]);
  expect(Array.from(openRecording(file).samples(), (it) => it.captureTime)).toEqual(times);
});
