import { Graph, SimulatedClock, t } from '@hsdk/graph';
import { openBag } from '@hsdk/mcap';
import { createTensor } from '@hsdk/tensor';
import { expect, it } from 'vitest';
import { EPOCH_NS, newGraph, record, source } from '../scratch.ts';
import { bagOf } from './play.ts';
import { headerAt, imu } from './write.ts';

const T = 1_700_000_000_123_456_789n;
const at = (ms) => T + BigInt(ms) * 1_000_000n;

it('counts gaps and backward stamps by capture time', async () => {
  const stamps = [0, 10, 20, 40, 50, 50, 60, 5, 70, 80, 130, 140, 150];
  const bag = await bagOf([
    ...stamps.map((ms, n) => imu(at(200 + n), { header: headerAt(at(ms)) })),
    { topic: '/quiet', type: 'std_msgs/msg/Int32' },
  ]);
  expect(bag.info()).toMatchObject({
    kind: 'bag',
    messages: 13,
    startNs: at(200),
    endNs: at(212),
    faults: [],
    topics: [
      {
        name: '/imu',
        type: 'sensor_msgs/msg/Imu',
        bytes: 13 * 324,
        startNs: at(0),
        endNs: at(150),
        rateHz: 80,
        intervalNs: 10e6,
        gaps: 2,
        longestGap: { afterNs: at(80), lengthNs: 50e6 },
        backwardStamps: 1,
        firstBackward: { atNs: at(5), byNs: 55e6 },
      },
      { name: '/quiet', messages: 0, rateHz: null, gaps: 0, longestGap: null },
    ],
  });
});

it("times a recording's images as its other outputs, also on a clock that begins in 1970", async () => {
  const graph = new Graph('g', { defaultClock: new SimulatedClock() });
  const frames = [1, 2, 3].map(() => createTensor('u8', [2, 2, 3]));
  source(graph, 'camera', t.tensor({ dtype: 'u8', shape: [2, 2, 3] }), frames);
  const { topics } = (await openBag((await record(graph)).file)).info();
  expect(topics).toMatchObject([{ rateHz: 1000, backwardStamps: 0, offsetNs: null }]);
});

it("lists a recording's outputs by their payloads, and not its bookkeeping", async () => {
  const graph = newGraph();
  source(graph, 'numbers', t.f64, [1, 2, 3]);
  source(graph, 'notes', t.message('Note'), [{ a: 1 }, { a: 2 }]);
  const { file } = await record(graph);
  expect((await openBag(file)).info()).toMatchObject({
    kind: 'recording',
    messages: 5,
    topics: [
      { name: '/notes/out', type: 'Note', messages: 2 },
      { name: '/numbers/out', type: 'f64', messages: 3, rateHz: 1000, startNs: EPOCH_NS },
    ],
  });
});
