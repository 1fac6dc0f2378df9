import { compile } from '@hsdk/compile';
import {
  bracketedWindow,
  drainAll,
  exact,
  hz,
  Input,
  latestWithin,
  ms,
  Output,
  onAligned,
  onAnyInput,
  onEach,
  onPredicate,
  onWindow,
  reuseLast,
  t,
} from '@hsdk/graph';
import { describe, expect, it } from 'vitest';
import { at, chain, fuse, operator, relay, sink, source, tokensOf, when } from './rig.ts';

const each = (selector) => (op) => when(onEach(op.a)).input(op.b, selector);
const windowed = (selector) => (op) =>
  when(onWindow({ anchor: op.a, maxWait: ms(20) })).input(op.b, selector);
const rated = (b = {}) => ({ a: { rate: 50 }, b: { rate: 1000, ...b } });

// Too large to get more places than rates call for.
const Huge = t.tensor({ dtype: 'u8', shape: [2 ** 25] });

function sized(plan, path = 'op.b') {
  const { depth, evidence } = at(plan, path);
  return [depth, evidence.rule];
}

describe('an automatic depth', () => {
  it('is small for a driver', () => {
    expect(sized(fuse())).toEqual([2, 'floor']);
    expect(sized(fuse(undefined, { b: { output: { maxEmitsPerCompute: 5 } } }))).toEqual([
      6,
      'floor',
    ]);
    expect(sized(fuse(undefined, rated(), { headroom: 3 }))).toEqual([3, 'rate']);
  });

  it.each([7, 29.97, 49, 60, 1000, 44_100])('is not raised by rounding at %d Hz', (rate) => {
    const plan = fuse(each(exact()), { a: { rate }, b: { rate } });
    expect(plan.graph().inputs.map(({ evidence }) => evidence)).toMatchObject([
      { rateHz: rate, recommended: 2 },
      { rateHz: rate, recommended: 2 },
    ]);
  });

  it('covers the horizon and the slack for a side input', () => {
    const plan = fuse(each(drainAll()), { a: { rate: 60 }, b: { rate: 1000 } });
    expect(at(plan, 'op.b')).toMatchObject({
      depth: 10_034,
      evidence: { rule: 'rate', floor: 1, rateHz: 1000, horizonNs: 16_666_667, recommended: 34 },
    });
    expect(sized(fuse(each(drainAll()), rated(), { slack: 0, headroom: 1.5 }))).toEqual([
      30,
      'rate',
    ]);
  });

  it('adds the wait and the longest age to the horizon', () => {
    const contract = (op) =>
      windowed(latestWithin({ maxAge: ms(10) }))(op).onMissing(op.b, reuseLast({ maxAge: ms(80) }));
    const plan = fuse(contract, rated());
    expect(plan.graph().inputs.map(({ evidence }) => evidence.horizonNs)).toEqual([
      ms(40),
      ms(120),
    ]);
    expect(sized(plan, 'op.a')).toEqual([504, 'rate']);
  });

  it('waits for the slowest aligned member', () => {
    const plan = fuse((op) => when(onAligned({ ports: [op.a, op.b], window: 0 })), rated());
    expect(at(plan, 'op.b').evidence.recommended).toBe(40);
  });

  it('treats an input of onAnyInput with a selector as a side input', () => {
    const contract = (op) => when(onAnyInput()).input(op.b, latestWithin({ maxAge: ms(10) }));
    expect(sized(fuse(contract, rated()))).toEqual([10_060, 'rate']);
    expect(sized(fuse(contract, rated()), 'op.a')).toEqual([2, 'rate']);
    expect(sized(fuse(contract))).toEqual([8192, 'fallback']);
  });

  it('falls back when either rate is unknown', () => {
    expect(sized(fuse(each(exact()), { a: {}, b: { rate: 5 } }))).toEqual([8192, 'fallback']);
    expect(sized(fuse(each(exact()), { a: { rate: 5 }, b: {} }))).toEqual([8192, 'fallback']);
    expect(sized(fuse(each(exact()), { a: {}, b: { type: Huge } }))).toEqual([8, 'fallback']);
  });

  it('gives tensors no slack, but at least 8', () => {
    expect(sized(fuse(each(drainAll()), rated({ type: Huge })))).toEqual([40, 'rate']);
    expect(sized(fuse(each(exact()), rated({ type: Huge, rate: 30 })))).toEqual([8, 'rate']);
  });

  it('holds a whole bracket', () => {
    const wide = windowed(bracketedWindow({ lookbehind: 30, lookahead: 30 }));
    expect(sized(fuse(wide, rated({ type: Huge })))).toEqual([101, 'rate']);
  });
});

describe('a given depth', () => {
  it("is exact, and the flow's comes before the input's", () => {
    const port = { queueDepth: 5 };
    expect(sized(fuse(undefined, { b: { port } }))).toEqual([5, 'input']);
    expect(sized(fuse(undefined, { b: { port, flow: { queueDepth: 1 } } }))).toEqual([1, 'flow']);
  });

  it('is kept with a warning that names both ends and both numbers', () => {
    const plan = fuse(each(exact()), rated({ flow: { queueDepth: 39 } }));
    expect(sized(plan)).toEqual([39, 'flow']);
    expect(plan.diagnostics()).toMatchObject([
      {
        required: 40,
        provided: 39,
        source: { operator: 2, input: 1, flow: 1 },
        related: { output: 1 },
      },
    ]);
    expect(tokensOf(fuse(each(exact()), rated({ flow: { queueDepth: 40 } })))).toEqual([]);
  });

  it('earns no warning as a mailbox', () => {
    const flow = { queueDepth: 1, queuePolicy: 'dropOldest' };
    expect(tokensOf(fuse(undefined, { a: { rate: 30, flow } }))).toEqual([]);
  });
});

it.each([
  ['driver', undefined, 'b', 10, 11],
  ['anchor', windowed(exact()), 'a', 10, 11],
  ['drainAll input', each(drainAll()), 'b', 20, 20],
  ['history', each(exact()), 'b', 11, 11],
  ['driver with a selector', (op) => when(onAnyInput()).input(op.b, exact()), 'b', 11, 11],
  ['member', (op) => when(onAligned({ ports: [op.a, op.b], window: 0 })), 'b', 11, 11],
  ['bracket', windowed(bracketedWindow()), 'b', 20, 20],
])('a %s of depth 10 has room for what is in use', (_, contract, port, ...expected) => {
  const capacities = ['blocking', 'dropOldest'].map((queuePolicy) => {
    const input = { flow: { queueDepth: 10, queuePolicy } };
    return at(fuse(contract, { a: input, b: input }), `op.${port}`).capacity;
  });
  expect(capacities).toEqual(expected);
});

describe('a rate', () => {
  const rates = (...row) =>
    compile(chain(row))
      .graph()
      .outputs.map(({ rateHz }) => rateHz);

  it('passes through relays, times their budgets, unless one declares its own', () => {
    const burst = relay(t.f64, { maxEmitsPerCompute: 4 });
    const slow = relay(t.f64, { rate: hz(3), maxEmitsPerCompute: 2 });
    expect(rates(source(t.f64, 60), relay(), burst, slow, relay())).toEqual([60, 60, 240, 3, 3]);
  });

  it('stops at a predicate and at a merge', () => {
    const Gate = operator(
      () => ({ in: new Input(t.f64), out: new Output(t.f64) }),
      (op) => when(onPredicate({ evaluateOn: onEach(op.in), when: () => true })),
    );
    expect(rates(source(t.f64, 60), Gate)).toEqual([60, null]);
    expect(at(fuse(undefined, rated()), 'op.out').rateHz).toBeNull();
  });

  it('that comes in bursts does not shorten the horizon of what it drives', () => {
    const a = { rate: 10, output: { maxEmitsPerCompute: 100 } };
    const plan = fuse(each(drainAll()), { a, b: { rate: 100, type: Huge } });
    expect(sized(plan)).toEqual([20, 'rate']);
  });

  it('that comes in bursts is held a whole burst at a time', () => {
    const b = { rate: 1, type: Huge, output: { maxEmitsPerCompute: 50 } };
    expect(sized(fuse(each(exact()), { a: { rate: 100 }, b }))).toEqual([100, 'rate']);
  });

  it('stays finite through any number of bursts', () => {
    const bursts = Array(200).fill(relay(t.f64, { maxEmitsPerCompute: 1000 }));
    const plan = compile(chain([source(t.f64, 10), ...bursts, sink()]));
    expect(tokensOf(plan)).toEqual([]);
    expect(JSON.parse(plan.json()).outputs).toEqual(plan.graph().outputs);
  });
});
