import { setTimeout as delay } from 'node:timers/promises';
import {
  Contract,
  Graph,
  Input,
  ms,
  Operator,
  Output,
  onClock,
  onReady,
  SimulatedClock,
  t,
} from '@hsdk/graph';
import { openBag, openRecording } from '@hsdk/mcap';
import { rosType } from '@hsdk/rosmsg';
import { expect, test } from 'vitest';
import { openInViewer } from '../lichtblick.ts';
import { EPOCH_NS, newGraph, record, source } from '../scratch.ts';

/** Emits nothing, and ends once `work` is done. */
function silent(type, work = () => {}) {
  return class Silent extends Operator {
    out = new Output(type);
    contract() {
      return new Contract().trigger(onReady()).completeAfter(1);
    }
    compute(ctx) {
      return work(ctx);
    }
  };
}

test('types of one name, silent outputs and the schedule all open', async () => {
  const graph = newGraph();
  source(graph, 'a', t.struct('Pose', { x: t.f32 }), [{ x: 1 }]);
  source(graph, 'b', t.struct('Pose', { y: t.f64 }), [{ y: 2 }]);
  source(graph, 'c', t.struct('Schedule', { z: t.u8 }), [{ z: 3 }]);
  source(graph, 'd', t.message('Pose'), [{ w: 4 }]);
  graph.op(silent(t.message('foxglove.Log')), 'e');
  graph.op(silent(rosType('nav_msgs/msg/Odometry')), 'f');
  const { file } = await record(graph);
  const { topics } = await openInViewer(file);
  expect(topics).toMatchObject({
    '/a/out': { paths: ['.x'], values: [{ x: 1 }] },
    '/b/out': { paths: ['.y'], values: [{ y: 2 }] },
    '/c/out': { paths: ['.z'], values: [{ z: 3 }] },
    '/d/out': { schema: 'Pose', paths: ['.w'], values: [{ w: 4 }] },
    '/e/out': { schema: 'foxglove.Log', values: [] },
    '/f/out': { schema: 'nav_msgs/msg/Odometry', values: [] },
    '/hsdk/schedule': { schema: 'hsdk/msg/Schedule' },
  });
  const listed = (await openBag(file)).info().topics.map(({ name }) => name);
  expect(listed).toEqual([...'abcdef'].map((name) => `/${name}/out`));
});

test('what happens before the first sample is not logged in 1970', async () => {
  const graph = newGraph();
  class Slow extends silent(t.u8) {
    async start() {
      // Longer than the recorder keeps an entry in memory.
      await delay(500);
    }
  }
  const slow = graph.op(Slow, 'slow');
  class Reader extends Operator {
    in = new Input(t.u8);
    initialize(ctx) {
      ctx.clock.now();
    }
    compute() {}
  }
  graph.addFlow(slow.out, graph.op(Reader, 'reader').in);
  source(graph, 'sensor', t.u8, [1]);
  const { statistics } = await openInViewer((await record(graph)).file);
  expect(statistics.messageStartTime).toBe(EPOCH_NS);
});

test('a clock with no epoch is logged from the wall time, and keeps its own stamps', async () => {
  const graph = new Graph('g', { defaultClock: new SimulatedClock() });
  source(graph, 'sensor', t.u8, [1, 2]);
  const beforeNs = BigInt(Date.now()) * 1_000_000n;
  const { file } = await record(graph);
  const { messages, statistics } = await openInViewer(file);
  const samples = messages.filter(({ topic }) => topic === '/sensor/out');
  expect(statistics.messageStartTime).toBeGreaterThanOrEqual(beforeNs);
  expect(statistics.messageEndTime - statistics.messageStartTime).toBe(1_000_000n);
  expect(samples.map(({ publishTime }) => publishTime)).toEqual([0n, 1_000_000n]);
  expect(Array.from(openRecording(file).samples(), (it) => it.epochNs)).toEqual([0n, 0n]);
});

test('clocks that are years apart share one timeline', async () => {
  const graph = newGraph();
  source(graph, 'dated', t.u8, [1, 2]);
  for (const [name, epochNs] of Object.entries({ undated: undefined, older: EPOCH_NS / 2n })) {
    const clock = graph.addClock(name, new SimulatedClock({ epochNs }));
    class Other extends Operator {
      out = new Output(t.u8);
      contract() {
        return new Contract().trigger(onClock({ period: ms(1), clock })).completeAfter(2);
      }
      compute() {
        return this.out.emit(1);
      }
    }
    graph.op(Other, name);
  }
  const { statistics } = await openInViewer((await record(graph)).file);
  expect(statistics.messageStartTime).toBeGreaterThan(EPOCH_NS / 3n);
  expect(statistics.messageEndTime - statistics.messageStartTime).toBe(1_000_000n);
});
