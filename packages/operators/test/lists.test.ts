import { compile } from '@hsdk/compile';
import { setLogSink } from '@hsdk/diagnostics';
import { Graph, ms, SimulatedClock, t } from '@hsdk/graph';
import { collectSamples, filter, fromIterable, gather, map, split } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
import { createTensor } from '@hsdk/tensor';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { clocks, completes, failure } from './rig.ts';

const warnings = [];
const ignore = () => {};
const warn = (_fields, text) => warnings.push(text);
setLogSink({ trace: ignore, debug: ignore, info: ignore, error: ignore, fatal: ignore, warn });
beforeEach(() => void warnings.splice(0));

const Numbers = t.list(t.u32, 3);
const later = (type, fn = (it) => it) =>
  map(type, type, async (value, ctx) => {
    await ctx.sleep(ms(1));
    return fn(value);
  });

/** Sends lists through `split`, the steps and `gather`. They are 1 ms apart unless `times` says otherwise. */
function start(lists, steps, setup = {}) {
  const { clock = new SimulatedClock(), from = Numbers, to = from, times, options } = setup;
  const graph = new Graph('test', { defaultClock: clock });
  const captureTime = (_, index) => ms(times?.[index] ?? index);
  const source = graph.op(fromIterable(from, lists, { captureTime, pace: false }), 'source');
  const each = graph.op(split(from), 'each');
  const all = graph.op(gather(to, options), 'all');
  const seen = [];
  const through = (out, classes, name, flow) =>
    classes.reduce((last, Step, index) => {
      const step = graph.op(Step, name + index);
      graph.addFlow(last, step.in, flow);
      return step.out;
    }, out);
  graph.addFlow(source.out, each.in);
  graph.addFlow(through(each.item, steps, 'step', setup.flow), all.item);
  graph.addFlow(through(each.count, setup.countSteps ?? [], 'count', setup.countFlow), all.count);
  graph.addFlow(all.out, graph.op(collectSamples(to, seen), 'sink').in);
  return { seen, session: runAsync(compile(graph), { strict: true }) };
}

/** What was gathered, as `[milliseconds, list]`. */
async function gathered(...args) {
  const { seen, session } = start(...args);
  await completes(session);
  return seen.map(({ data, captureTime }) => [captureTime / 1e6, data]);
}

const without = (...lost) => filter(t.u32, (it) => !lost.includes(it));

describe.each(clocks)('in %s', (_, clock) => {
  test('lists come back in order with their times, also many empty ones behind a slow one', async () => {
    const lists = [[], [1, 2, 3], ...Array(300).fill([]), [4], [5, 6], [], []];
    const results = await gathered(lists, [later(t.u32, (it) => it * 2)], { clock });
    expect(results).toEqual(lists.map((list, index) => [index, list.map((it) => it * 2)]));
    expect(warnings).toEqual([]);
  });

  test('the crops of a frame give a list of labels', async () => {
    const from = t.tensor({ dtype: 'u8', shape: [{ max: 3 }, 2] });
    const to = t.list(t.struct('Found', { label: t.text(8) }), 3);
    const crops = (...bytes) => createTensor('u8', [bytes.length / 2, 2], Uint8Array.from(bytes));
    const Crop = t.tensor({ dtype: 'u8', shape: [2] });
    const classify = map(Crop, to.element, async ({ data }) => ({ label: data.join('-') }));
    const lists = [crops(1, 2, 3, 4), crops(), crops(5, 6)];
    expect(await gathered(lists, [classify], { clock, from, to })).toEqual([
      [0, [{ label: '1-2' }, { label: '3-4' }]],
      [1, []],
      [2, [{ label: '5-6' }]],
    ]);
  });
});

const Rows = t.tensor({ dtype: 'u8', shape: [{ max: 3 }, { max: 3 }] });
const Row = t.tensor({ dtype: 'u8', shape: [{ max: 3 }] });
const toRow = map(t.u32, Row, (it) => createTensor('u8', [it], new Uint8Array(it).fill(it)));

test('tensors are stacked, and must have one shape', async () => {
  const results = await gathered([[2, 2], [], [1, 1, 1]], [toRow], { to: Rows });
  expect(results.map(([, { shape, data }]) => `${shape}: ${data}`)).toEqual([
    '2,2: 2,2,2,2',
    '0,3: ',
    '3,1: 1,1,1',
  ]);
  expect(await failure(start([[1, 2]], [toRow], { to: Rows }).session)).toContain('[1] and [2]');
});

test('an array and a tensor of one axis are lists too', async () => {
  expect(await gathered([[1, 2]], [], { from: t.array(t.u32, 2) })).toEqual([[0, [1, 2]]]);
  const values = createTensor('u8', [2], Uint8Array.of(7, 8));
  const [[, { data }]] = await gathered([values], [], { from: Row });
  expect([...data]).toEqual([7, 8]);
});

test('a list that lost an item is left out, with a warning', async () => {
  expect(await gathered([[1, 2], [3], [], [4, 5], [6], []], [without(1, 3, 6)])).toEqual([
    [2, []],
    [3, [4, 5]],
    [5, []],
  ]);
  expect(warnings).toEqual([
    expect.stringContaining('all got 1 items captured at 0'),
    expect.stringContaining('all left out 3 lists and 1 items in all'),
  ]);
});

test('or fails the run', async () => {
  const { session } = start([[1, 2], [3]], [without(2)], { options: { onIncomplete: 'fail' } });
  expect(await failure(session)).toContain('RUNTIME_LIST_INCOMPLETE');
});

test('maxAge lets the lists behind it go on', async () => {
  const lists = [[1], ...Array(20).fill([])];
  const { seen, session } = start(lists, [without(1)], {
    options: { maxAge: ms(5) },
    countSteps: [later(t.u32, (count) => void sizes.push(seen.length) ?? count)],
  });
  const sizes = [];
  await completes(session);
  expect([seen.length, sizes.at(-1)]).toEqual([20, 19]);
});

test('a flow that drops leaves only whole lists', async () => {
  const lists = Array.from({ length: 30 }, (_, index) => [index, index, index]);
  const results = await gathered(lists, [later(t.u32)], { flow: { queuePolicy: 'dropOldest' } });
  expect(results.length).toBeGreaterThan(0);
  expect(results).toEqual(results.map(([time]) => [time, lists[time]]));
});

test('whatever is lost or late, and however stamps repeat or step back, no list is wrong', async () => {
  const frame = fc.record({ size: fc.nat(3), time: fc.nat(1), lost: fc.nat(12) });
  const frames = fc.array(frame, { minLength: 1, maxLength: 12 });
  const property = fc.asyncProperty(frames, fc.boolean(), async (drawn, stepsBack) => {
    let now = 100;
    const times = drawn.map(({ time }, index) => (now += stepsBack && index === 4 ? -50 : time));
    const lists = drawn.map(({ size }, index) =>
      [0, 1, 2].slice(0, size).map((k) => 10 * index + k),
    );
    const lost = drawn.flatMap(({ lost }, index) => lists[index][lost] ?? []);
    const harmed = lost.map((item) => times[Math.floor(item / 10)]);
    const results = await gathered(lists, [later(t.u32), without(...lost)], { times });
    const sent = lists.map((list, index) => [times[index], list]);
    const isSafe = ([time, list]) => list.length === 0 || !harmed.includes(time);
    expect(results.filter(isSafe)).toEqual(sent.filter(isSafe));
    expect(sent).toEqual(expect.arrayContaining(results));
  });
  await fc.assert(property, { numRuns: 60 });
});

test('items may be ahead of their counts, and a lost count costs only its list', async () => {
  const countSteps = [later(t.u32), later(t.u32), without(2)];
  expect(await gathered([[1], [2, 3], [4], [5, 6]], [], { countSteps })).toEqual([
    [0, [1]],
    [2, [4]],
  ]);
});

test('a long stream of one capture time flows, and a loss in it gives no wrong list', async () => {
  const lists = Array.from({ length: 300 }, (_, index) => [index, 1000 + index]);
  const times = lists.map(() => 0);
  const slow = [later(t.u32), later(t.u32), later(t.u32)];
  expect((await gathered(lists, slow, { times })).map(([, list]) => list)).toEqual(lists);
  for (const steps of [[without(5)], [...slow, without(5)], [without(1200), ...slow]]) {
    const { seen, session } = start(lists, steps, { times });
    await completes(session);
    expect(seen.map(({ data }) => data)).toEqual(lists.slice(0, seen.length));
    expect(session.stats().lost).toBe(lists.length - seen.length);
  }
});

test('items that were given up are not replaced by later ones of their time', async () => {
  const lists = Array.from({ length: 900 }, (_, index) => [index]);
  const times = lists.map(() => 0);
  // The items run so far ahead of their counts that the first are taken for strays.
  const setup = { times, countSteps: [later(t.u32)], countFlow: { queueDepth: 1000 } };
  const results = (await gathered(lists, [], setup)).map(([, list]) => list);
  expect(results).toEqual(lists.slice(0, results.length));
});

test('more of one capture time than may be held fails the run', async () => {
  // The bound goes by the largest item, here 16 MB.
  const to = t.tensor({ dtype: 'u8', shape: [{ max: 3 }, { max: 2 ** 24 }] });
  const Large = t.tensor({ dtype: 'u8', shape: [{ max: 2 ** 24 }] });
  const toLarge = map(t.u32, Large, () => createTensor('u8', [1]));
  const lists = Array.from({ length: 20 }, (_, index) => [index, 100]);
  const { seen, session } = start(lists, [without(0), toLarge], { to, times: lists.map(() => 0) });
  expect(await failure(session)).toContain('give each list a time of its own');
  expect(seen).toEqual([]);
});

test('a count that the list cannot hold fails the run', async () => {
  const { session } = start([[1, 2, 3]], [], { to: t.list(t.u32, 2) });
  expect(await failure(session)).toContain('a count of 3, but u32[<=2] holds 2 at most');
});

test.each([
  [() => split(t.u8), 'must be a t.list'],
  [() => split(undefined), 'must be a t.list'],
  [() => gather(t.tensor({ dtype: 'u8' })), 'at least one axis'],
  [() => gather(Numbers, { maxAge: 5 }), 'write ms(5)'],
  [() => gather(Numbers, { onIncomplete: 'pad' }), "'skip' or 'fail'"],
])('a wrong argument is refused: %#', (make, text) => {
  expect(make).toThrow(text);
});
