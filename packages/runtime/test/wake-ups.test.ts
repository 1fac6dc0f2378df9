import {
  Inbox,
  Input,
  ms,
  Output,
  onNotified,
  onReady,
  onTimer,
  RealtimeClock,
  SimulatedClock,
  t,
} from '@hsdk/graph';
import { expect, test } from 'vitest';
import { Rig, when } from './fixtures/rig.ts';

// Each of these reaches an operator while its chain is running, and after its own step.

const clocks = [SimulatedClock, RealtimeClock];

test.each(clocks)('an operator can feed the inbox of its own source, on a %o', async (Clock) => {
  const rig = new Rig(new Clock());
  const seen = [];
  let inbox = null;
  const source = rig.op(
    'source',
    () => ({ inbox: new Inbox({ capacity: 1 }), out: new Output(t.f64) }),
    {
      contract() {
        return when(onNotified(this.inbox));
      },
      start() {
        inbox = this.inbox;
        return inbox.push(0);
      },
      compute() {
        return this.out.emit(this.inbox.receiveData().unwrap());
      },
    },
  );
  const sink = rig.op('sink', () => ({ in: new Input(t.f64) }), {
    compute() {
      seen.push(this.in.receiveData().unwrap());
      return seen.length < 4 ? inbox.push(seen.length) : inbox.close();
    },
  });
  rig.graph.addFlow(source.out, sink.in);
  expect((await rig.run()).state).toBe('completed');
  expect(seen).toEqual([0, 1, 2, 3]);
});

test('an operator can have a pending source emit again', async () => {
  const rig = new Rig(new RealtimeClock());
  const seen = [];
  let next = null;
  const source = rig.op('source', () => ({ out: new Output(t.f64, { maxEmitsPerCompute: 4 }) }), {
    contract: () => when(onReady()).completeAfter(1),
    compute() {
      return new Promise((resolve) => {
        next = () => (seen.length < 4 ? this.out.emit(seen.length).unwrap() : resolve());
        next();
      });
    },
  });
  const relay = rig.op('relay', () => ({ in: new Input(t.f64), out: new Output(t.f64) }), {
    compute() {
      return this.out.emit(this.in.receiveData().unwrap());
    },
  });
  const sink = rig.op('sink', () => ({ in: new Input(t.f64) }), {
    compute() {
      seen.push(this.in.receiveData().unwrap());
      next();
    },
  });
  rig.graph.addFlow(source.out, relay.in);
  rig.graph.addFlow(relay.out, sink.in);
  expect((await rig.run()).state).toBe('completed');
  expect(seen).toEqual([0, 1, 2, 3]);
});

test('a sample that a drain shakes out of a sleeping source is handled before time moves', async () => {
  const rig = new Rig();
  const times = [];
  const source = rig.op('source', () => ({ out: new Output(t.f64) }), {
    contract: () => when(onTimer()),
    start(ctx) {
      ctx.wakeAt(0);
      ctx.wakeAt(ms(100));
    },
    async compute(ctx) {
      await ctx.sleep(ms(200));
      return this.out.emit(1);
    },
    finish: (ctx) => ctx.sleep(ms(100)),
  });
  const sink = rig.op('sink', () => ({ in: new Input(t.f64) }), {
    compute(ctx) {
      times.push(ctx.clock.now());
      session.requestStop({ drain: true });
    },
  });
  rig.graph.addFlow(source.out, sink.in, { queueDepth: 1, queuePolicy: 'dropOldest' });
  const session = rig.start();
  await session.wait();
  expect(times).toEqual([ms(200), ms(200)]);
});
