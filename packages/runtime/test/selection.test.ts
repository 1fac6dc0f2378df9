import {
  bracketedWindow,
  drainAll,
  exact,
  latestWithin,
  ms,
  nearestWithin,
  onAnyInput,
  onEach,
  onWindow,
  reuseLast,
  safeDefault,
  skip,
  t,
} from '@hsdk/graph';
import { expect, test } from 'vitest';
import { every, Rig, when } from './fixtures/rig.ts';

/** What side input `b` gives to each sample of a driver. */
async function picks(driver, side, selector, { policy, depth, window, port = 'b' } = {}) {
  const rig = new Rig();
  const sources = {
    a: rig.timed('a', driver).out,
    [port]: [side && rig.timed('b', side).out, { queueDepth: depth }],
  };
  const rows = rig.join(
    'j',
    sources,
    (op) => {
      const trigger = window ? onWindow({ anchor: op.a, maxWait: ms(window) }) : onEach(op.a);
      const contract = when(trigger).input(op[port], selector);
      return policy ? contract.onMissing(op[port], policy) : contract;
    },
    (ctx, op) => ({ state: `${op[port].state}${ctx.degraded ? ', degraded' : ''}` }),
  );
  const { inputs, tokens } = await rig.run();
  return {
    values: rows.map((row) => row[port]),
    states: rows.map((row) => row.state),
    stats: inputs[`j.${port}`],
    tokens,
  };
}
const recent = latestWithin({ maxAge: ms(5) });

test.each([
  ['NeverSeen', [0], [9], recent],
  ['TooStale', [6], [0, 9], recent],
  ['NoMatch', [6], [0, 9], exact()],
  ['WindowTimeout', [6], [0, 99], exact(), { window: 1 }],
  ['EndOfStream', [6], [0], recent],
  ['NotConnected', [6], undefined, recent],
  [0, [5], [0, 9], recent],
  [4, [5], [4, 6], nearestWithin({ maxSkew: ms(1) }), { window: 9 }],
])('a side input gives %s', async (expected, driver, side, selector, options) => {
  expect((await picks(driver, side, selector, options)).values).toEqual([expected]);
});

test('a history that is too short fails a run of recorded data, and gives no wrong sample', async () => {
  const { values, tokens } = await picks([[1, 50]], every(1, 100), recent, { depth: 4 });
  expect([values, tokens]).toEqual([[], ['TEMPORAL_HISTORY_TOO_SHORT']]);
});

test.each([
  [undefined, [0, 'TooStale', 'TooStale'], ['selected', 'absent', 'absent']],
  [skip(), [0], ['selected']],
  [safeDefault(-1), [0, -1, -1], ['selected', 'defaulted, degraded', 'defaulted, degraded']],
  [reuseLast({ maxAge: ms(10), otherwise: skip() }), [0, 0], ['selected', 'reused']],
])('the policy %j', async (policy, values, states) => {
  expect(await picks([0, 10, 20], [0, 99], recent, { policy })).toMatchObject({ values, states });
});

test('a default struct is fresh each time, as a received one is', async () => {
  const rig = new Rig();
  const Pose = t.struct('Pose', { at: t.array(t.f64, 1) });
  const sources = { a: rig.timed('a', [0, 10, 20]).out, b: [undefined, {}, Pose] };
  const rows = rig.join(
    'j',
    sources,
    (op) =>
      when(onEach(op.a))
        .input(op.b, recent)
        .onMissing(op.b, safeDefault({ at: [1] })),
    (_, op) => ({ changed: ++op.b.receiveData().unwrap().at[0] }),
  );
  await rig.run();
  expect(rows).toMatchObject([0, 10, 20].map((a) => ({ a, b: { at: [1] }, changed: 2 })));
});

test('a late sample is counted, and comes in the next batch', async () => {
  expect(await picks([10, 20, 30], [5, [8, 12], 15], drainAll(), { port: 'batch' })).toMatchObject({
    values: [[5], [8, 15], []],
    stats: { late: 1, delivered: 3 },
  });
});

test('a bracket spans from the previous anchor, with a sample on each side', async () => {
  const { values } = await picks([10, 20], [3, 8, 13, 18, 23], bracketedWindow({}), {
    port: 'batch',
    window: 9,
  });
  expect(values).toEqual([
    [8, 13],
    [8, 13, 18, 23],
  ]);
});

test('stamps may repeat and step back', async () => {
  const stamps = [0, 33, 33, 20, 66].map((stamp, index) => [stamp, 100 + index]);
  expect(await picks(stamps, stamps, exact())).toMatchObject({
    values: [0, 33, 33, 20, 66],
    tokens: [],
  });
});

test.each([
  ['offset', []],
  ['its own', ['TEMPORAL_TIME_JUMP']],
])('a recording looped three times with %s stamps', async (kind, tokens) => {
  const looped = every(100, 6000).map((time) => [kind === 'offset' ? time : time % 2000, time]);
  expect(await picks(looped, looped, exact())).toMatchObject({
    values: looped.map(([stamp]) => stamp),
    tokens,
  });
});

test.each([
  ['skipped', (contract, { b }) => contract.onMissing(b, skip())],
  ['expired', (contract) => contract.maxStartDelay(ms(1), 'drop')],
])('a sample that fires, has a selector and does not run is %s', async (reason, refine) => {
  const rig = new Rig();
  const late = [0, 10, 20, 30].map((it) => [it, it + 5]);
  const a = [rig.timed('a', [...late, 100]).out, { queueDepth: 2 }];
  const recent = () => latestWithin({ maxAge: ms(1) });
  const rows = rig.join('j', { a, b: rig.timed('b', [99]).out }, (ports) =>
    refine(when(onAnyInput()).input(ports.a, recent()).input(ports.b, recent()), ports),
  );
  const { accepted, delivered, dropped } = (await rig.run()).inputs['j.a'];
  expect(rows.at(-1)).toEqual({ a: 100, b: 99 });
  expect([accepted, delivered]).toEqual([5, 1]);
  expect(Object.entries(dropped).filter(([, count]) => count > 0)).toEqual([[reason, 4]]);
});
