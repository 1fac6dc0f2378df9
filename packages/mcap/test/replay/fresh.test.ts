import { compile } from '@hsdk/compile';
import {
  Contract,
  drainAll,
  Input,
  ManualClock,
  ms,
  Operator,
  Output,
  onClock,
  onEach,
  onPredicate,
  onReady,
  onTimer,
  Param,
  t,
} from '@hsdk/graph';
import { recorder, withRecordedSources } from '@hsdk/mcap';
import { run, runAsync } from '@hsdk/runtime';
import { expect, test } from 'vitest';
import { logged, newFile, newGraph } from '../scratch.ts';

const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };

/** A sensor that ticks every 10 ms for ever, and falls silent after `count` samples, into `op`. */
function planOf(Class, count = Infinity) {
  class Sensor extends Operator {
    out = new Output(t.f64);
    sent = 0;
    contract() {
      return new Contract().trigger(onClock({ period: ms(10) }));
    }
    compute() {
      if (this.sent < count) return this.out.emit(this.sent++);
    }
  }
  const graph = newGraph();
  graph.addFlow(graph.op(Sensor, 'sensor').out, graph.op(Class, 'op').in);
  return compile(graph);
}

/** Records 100 ms, with the parameters of `op` set to `values` after `atMs`. */
async function recorded(plan, atMs = 0, values = undefined) {
  const file = newFile();
  const clock = new ManualClock();
  const session = runAsync(plan, { clocks: { default: clock }, observers: [recorder(file)] });
  for (let nowMs = 0; nowMs < 100; nowMs += 5) {
    if (values && nowMs === atMs) (await session.updateParams('op', values)).unwrap();
    await clock.advance(ms(5));
  }
  session.requestStop();
  await session.wait();
  return file;
}

/** What `seen` gets in the recorded run, once a fresh run has been found to give it the same. */
async function inBoth(seen, plan, ...change) {
  const file = await recorded(plan, ...change);
  const live = seen.splice(0);
  expect(await run(withRecordedSources(file, plan))).toBe(0);
  expect(seen).toEqual(live);
  return live;
}

const drive = (seen, options = {}) =>
  class Drive extends Operator {
    in = new Input(t.f64);
    speed = new Param(anything, { default: 1, mutable: 'runtime', ...options });
    compute() {
      seen.push(this.speed.value);
    }
  };

test.each([45, 40])('a parameter that changed after %d ms changes then again', async (atMs) => {
  const seen = [];
  const speeds = await inBoth(seen, planOf(drive(seen)), atMs, { speed: 0 });
  expect(speeds.join('')).toBe('11111000000');
});

test('a predicate sees the change', async () => {
  const seen = [];
  class Gated extends drive(seen) {
    contract() {
      const when = () => this.speed.value === 2;
      const trigger = onPredicate({ evaluateOn: onEach(this.in), when, firing: 'everyTrue' });
      return new Contract().trigger(trigger);
    }
  }
  expect(await inBoth(seen, planOf(Gated), 75, { speed: 2 })).toEqual([2, 2, 2]);
});

test('a change that restarted the operator does so again', async () => {
  const seen = [];
  class Loader extends drive(seen, { mutable: 'restart' }) {
    async start() {
      seen.push(`start ${this.speed.value}`);
    }
    stop() {
      seen.push('stop');
    }
  }
  const events = await inBoth(seen, planOf(Loader), 85, { speed: 2 });
  expect(events.slice(-6)).toEqual([1, 'stop', 'start 2', 2, 2, 'stop']);
});

test('a change to a sensitive value, which the file does not hold, is named', async () => {
  const plan = planOf(drive([], { sensitive: true }));
  withRecordedSources(await recorded(plan, 45, { speed: 0 }), plan);
  expect(logged.join()).toMatch(/REPLAY_PARAMETER_WITHHELD at operator op\b.*op\.speed/s);
});

const poller = (trigger, compute) =>
  class Poller extends Operator {
    in = new Input(t.f64);
    speed = new Param(anything, { default: 1, mutable: 'restart' });
    contract() {
      return new Contract().trigger(trigger).input(this.in, drainAll());
    }
    start(ctx) {
      if (trigger.kind === 'onTimer') ctx.wakeAfter(ms(30));
    }
    compute(ctx) {
      return compute(ctx);
    }
  };

test('an operator that polls on a timer ends with the recording', async () => {
  const seen = [];
  const Poller = poller(onTimer(), (ctx) => {
    seen.push(ctx.clock.now());
    ctx.wakeAfter(ms(30));
  });
  const plan = planOf(Poller);
  expect(await inBoth(seen, plan)).toEqual([ms(30), ms(60), ms(90)]);
  const restarted = await recorded(plan, 45, { speed: 2 });
  expect(() => withRecordedSources(restarted, plan)).toThrow('replay it exactly');
});

test('so does one that sleeps in a loop', async () => {
  const seen = [];
  const Sleeper = poller(onReady(), (ctx) => {
    seen.push(ctx.clock.now());
    return ctx.sleep(ms(30));
  });
  expect(await inBoth(seen, planOf(Sleeper))).toEqual([0, ms(30), ms(60), ms(90)]);
});

test('one that never sleeps runs when it did, and lets time pass', async () => {
  const seen = [];
  const polling = (compute) =>
    planOf(
      poller(onReady(), (ctx) => {
        seen.push(ctx.clock.now());
        return seen.length > 5000 ? ctx.requestStop() : compute(ctx);
      }),
    );
  const file = await recorded(polling((ctx) => ctx.sleep(ms(30))));
  seen.length = 0;
  expect(
    await run(
      withRecordedSources(
        file,
        polling(() => {}),
      ),
    ),
  ).toBe(0);
  expect(seen.slice(0, 5)).toEqual([0, ms(30), ms(60), ms(90), ms(90.1)]);

  // The recorded operator had no activation at all.
  const idle = await recorded(
    planOf(poller(onClock({ period: ms(10), startAt: ms(500) }), () => {})),
  );
  seen.length = 0;
  expect(
    await run(
      withRecordedSources(
        idle,
        polling(() => {}),
      ),
    ),
  ).toBe(0);
  expect(seen.at(-1)).toBe(ms(100));
});

test('a sensor that fell silent does not end the run early', async () => {
  const ticks = [];
  const Watchdog = poller(onClock({ period: ms(10) }), (ctx) => void ticks.push(ctx.clock.now()));
  const plan = planOf(Watchdog, 2);
  const file = await recorded(plan);
  ticks.length = 0;
  expect(await run(withRecordedSources(file, plan))).toBe(0);
  expect(ticks.at(-1)).toBe(ms(90));
});
