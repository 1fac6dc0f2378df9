import { compile } from '@hsdk/compile';
import {
  Contract,
  Inbox,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onNotified,
  t,
} from '@hsdk/graph';
import { replay, withRecordedSources } from '@hsdk/mcap';
import { run } from '@hsdk/runtime';
import { expect, test } from 'vitest';
import { logged, newGraph, record, source } from '../scratch.ts';

/** A controller that takes a pose by its input, and each of `sticks` in turn by its inbox. */
function steering({ gain = 1, sticks = [{ x: 10 }, { x: 20 }, { x: 30 }], sent = [] } = {}) {
  let stick: Inbox;
  class Steer extends Operator {
    stick = new Inbox({ capacity: 1 });
    pose = new Input(t.f64);
    out = new Output(t.f64);
    contract() {
      return new Contract()
        .trigger(onNotified(this.stick))
        .input(this.pose, latestWithin({ maxAge: ms(5) }));
    }
    start() {
      stick = this.stick;
      stick.push(sticks[0], 0).unwrap();
    }
    compute() {
      const pose = this.pose.receiveData();
      return this.out.emit(gain * this.stick.receiveData().unwrap().x + (pose.ok ? pose.value : 0));
    }
  }
  class Driver extends Operator {
    in = new Input(t.f64);
    compute(ctx) {
      const next = sticks[this.in.receiveData().unwrap()];
      if (next) return stick.push(next, ctx.activationTime - 7);
    }
    finish() {
      stick.close();
    }
  }
  class Motor extends Operator {
    in = new Input(t.f64);
    compute(ctx) {
      sent.push([this.in.receiveData().unwrap(), ctx.activationTime, ctx.clock.now()]);
    }
  }
  const graph = newGraph();
  const steer = graph.op(Steer, 'steer');
  const { out } = source(graph, 'pose', t.f64, [-1, 1, 2, 3]);
  graph.addFlow(out, steer.pose);
  graph.addFlow(out, graph.op(Driver, 'driver').in);
  graph.addFlow(steer.out, graph.op(Motor, 'motor').in);
  return graph;
}

const live = [];
const { file } = await record(steering({ sent: live }));
const otherSticks = [{ x: 5 }, { x: 6 }];

test('an operator with an inbox and an input gets the recorded values, and not its own', async () => {
  const plan = compile(steering({ sticks: otherSticks }));
  expect(await replay(file, plan)).toMatchObject({ outcome: 'identical', compared: 3 });
  expect(await replay(file, plan, { only: 'steer' })).toMatchObject({
    outcome: 'identical',
    operators: ['steer'],
  });
});

test('a change to it is a difference', async () => {
  const { difference } = await replay(file, compile(steering({ gain: -50 })));
  expect(difference).toMatchObject({ port: 'steer.out', sequence: 0, what: 'value' });
});

test('a fresh replay runs it on the recorded values, at their moments and with their stamps', async () => {
  const sent = [];
  const plan = withRecordedSources(file, compile(steering({ gain: 2, sticks: otherSticks, sent })));
  const expected = live.map(([value, ...times], index) => [value + 10 * (index + 1), ...times]);
  expect(await run(plan)).toBe(0);
  expect([sent.length, sent.splice(0)]).toEqual([3, expected]);
  expect(await Promise.all([run(plan), run(plan)])).toEqual([0, 0]);
  expect(sent).toHaveLength(6);
});

test('with a value that is not data it does not run, and the replay says so', async () => {
  const sent = [];
  const graph = steering({ sticks: [{ x: 1 }, { x: 2, done() {} }], sent });
  const recorded = await record(graph);
  expect(await replay(recorded.file, compile(graph), { sinks: false })).toMatchObject({
    outcome: 'incomplete',
    unchecked: expect.arrayContaining([expect.stringContaining('inbox values: steer.')]),
  });
  const before = sent.splice(0);
  expect(await run(withRecordedSources(recorded.file, compile(graph), { sinks: false }))).toBe(0);
  expect([before.length, logged.join()]).toEqual([2, expect.stringContaining('steer is not run')]);
});
