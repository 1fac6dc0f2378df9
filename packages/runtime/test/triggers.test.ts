import {
  exact,
  hz,
  Inbox,
  ms,
  Output,
  onAligned,
  onAnyInput,
  onClock,
  onEach,
  onNotified,
  onPredicate,
  onTimer,
  onWindow,
  t,
} from '@hsdk/graph';
import { describe, expect, test } from 'vitest';
import { Rig, when } from './fixtures/rig.ts';

const at = (ctx) => ({ at: ctx.clock.now() / 1e6 });

test('onAnyInput goes by arrival, and within one instant by port', async () => {
  const rig = new Rig();
  const rows = rig.join('j', { a: rig.timed('z', [1, 5]).out, b: rig.timed('y', [0, 5]).out }, () =>
    when(onAnyInput()),
  );
  await rig.run();
  const none = 'notSelected';
  expect(rows).toEqual([
    { a: none, b: 0 },
    { a: 1, b: none },
    { a: 5, b: none },
    { a: none, b: 5 },
  ]);
});

test('onWindow waits for its side inputs, up to maxWait', async () => {
  const rig = new Rig();
  const sources = {
    a: rig.timed('a', [0, 100]).out,
    b: rig.timed('b', [
      [0, 7],
      [100, 500],
    ]).out,
  };
  const rows = rig.join(
    'j',
    sources,
    ({ a, b }) => when(onWindow({ anchor: a, maxWait: ms(20) })).input(b, exact()),
    at,
  );
  await rig.run();
  expect(rows).toEqual([
    { a: 0, b: 0, at: 7 },
    { a: 100, b: 'WindowTimeout', at: 120 },
  ]);
});

test('onAligned drops the heads that match nothing', async () => {
  const rig = new Rig();
  const rows = rig.join(
    'j',
    { a: rig.timed('a', [0, 30, 60]).out, b: rig.timed('b', [32, 59]).out },
    ({ a, b }) => when(onAligned({ ports: [a, b], window: ms(5) })),
  );
  expect((await rig.run()).inputs['j.a'].dropped.unmatched).toBe(1);
  expect(rows).toEqual([
    { a: 30, b: 32 },
    { a: 60, b: 59 },
  ]);
});

test('onClock does not drift, and after an overrun fires only the newest tick', async () => {
  const rig = new Rig();
  const times = [];
  rig.op('tick', () => ({}), {
    contract: () => when(onClock({ rate: hz(3), startAt: 5 })).completeAfter(4),
    async compute(ctx) {
      if (times.push(ctx.activationTime) === 2) await ctx.sleep(ms(1100));
    },
  });
  expect((await rig.run()).operators.tick.missedTicks).toBe(2);
  expect(times).toEqual([5, 333_333_338, 1_333_333_338, 1_666_666_672]);
});

test('onTimer is late if need be, never skipped, and finishes with no wake left', async () => {
  const rig = new Rig();
  const times = [];
  rig.op('timer', () => ({}), {
    contract: () => when(onTimer()),
    start: (ctx) => [2, -3, 1].map((it) => ctx.wakeAt(ms(it))),
    async compute(ctx) {
      times.push([ctx.activationTime / 1e6, ctx.clock.now() / 1e6]);
      await ctx.sleep(ms(10));
    },
  });
  expect((await rig.run()).state).toBe('completed');
  expect(times).toEqual([
    [-3, -3],
    [1, 7],
    [2, 17],
  ]);
});

test.each([
  ['risingEdge', [2, 6]],
  ['everyTrue', [2, 3, 6]],
])('onPredicate fires on %s', async (firing, expected) => {
  const rig = new Rig();
  const rows = rig.join('j', { a: rig.counter('a', 7).out }, ({ a }) =>
    when(
      onPredicate({ evaluateOn: onEach(a), when: () => a.receiveData().unwrap() % 4 > 1, firing }),
    ),
  );
  expect((await rig.run()).operators.j.skipped).toBe(7 - expected.length);
  expect(rows.map(({ a }) => a)).toEqual(expected);
});

test('a predicate that throws fails the run before compute()', async () => {
  const rig = new Rig();
  const rows = rig.join('j', { a: rig.counter('a', 1).out }, ({ a }) =>
    when(onPredicate({ evaluateOn: onEach(a), when: () => JSON.parse('{') })),
  );
  expect([(await rig.run()).tokens, rows]).toEqual([['RUNTIME_COMPUTE_DISPATCH_FAILED'], []]);
});

test.each([
  ['safeDefault', 'completed', [false, true]],
  ['emitWitness', 'completed', [false, false]],
  ['drop', 'completed', [false]],
  ['failRun', 'failed', [false]],
])('maxStartDelay with %s', async (policy, state, degraded) => {
  const rig = new Rig();
  const rows = rig.join(
    'j',
    {
      a: rig.timed('a', [
        [0, 5],
        [10, 16],
      ]).out,
    },
    ({ a }) => when(onEach(a)).maxStartDelay(ms(5), policy),
    (ctx) => ({ degraded: ctx.degraded }),
  );
  const outcome = await rig.run();
  expect(outcome).toMatchObject({ state, tokens: ['MAX_START_DELAY_MISS'] });
  expect(rows.map((row) => row.degraded)).toEqual(degraded);
  if (policy === 'drop') expect(outcome.inputs['j.a'].dropped.expired).toBe(1);
});

describe('an Inbox', () => {
  async function pushed(onFull, feed) {
    const rig = new Rig();
    const op = rig.op(
      'gps',
      () => ({ box: new Inbox({ capacity: 2, onFull }), out: new Output(t.f64) }),
      {
        contract() {
          return when(onNotified(this.box));
        },
        start() {
          setImmediate(() => feed(this.box));
        },
        compute(ctx) {
          return this.out.emit(this.box.receiveData().unwrap() + ctx.activationTime);
        },
      },
    );
    const seen = rig.collect('sink', op.out);
    const { state, tokens, inputs } = await rig.run();
    return { state, tokens, seen, stats: inputs['gps.box'] };
  }
  const three = (look) => (box) => {
    for (const value of [1, 2, 3]) look(box.push(value, 10));
    box.close();
  };

  test('refuses when full', async () => {
    const codes = [];
    expect(
      await pushed(
        undefined,
        three((it) => codes.push(it.error?.code)),
      ),
    ).toMatchObject({ state: 'completed', seen: [11, 12], stats: { refused: 1 } });
    expect(codes).toEqual([undefined, undefined, 'Backpressured']);
  });

  test('fails the run if nobody looks at a refusal', async () => {
    expect(
      (
        await pushed(
          undefined,
          three(() => {}),
        )
      ).tokens,
    ).toEqual(['RUNTIME_EMIT_UNCHECKED']);
  });

  test('can drop its oldest', async () => {
    expect(
      await pushed(
        'dropOldest',
        three(() => {}),
      ),
    ).toMatchObject({ seen: [12, 13], stats: { dropped: { overflow: 1 } } });
  });

  test('fails its operator after the values that came before', async () => {
    expect(
      await pushed(undefined, (box) => [box.push(1), box.fail(new Error('gone'))]),
    ).toMatchObject({ tokens: ['RUNTIME_OPERATOR_CALLBACK_FAILED'], stats: { delivered: 1 } });
  });
});
