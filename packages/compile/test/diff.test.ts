import { compile, diffPlans } from '@hsdk/compile';
import { drainAll, Input, latestWithin, ms, onEach, onReady, Param, t } from '@hsdk/graph';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { chain, clocked, fuse, operator, sink, source, when } from './rig.ts';

const fusion = (selector, rate = 1000, flow?) =>
  fuse(
    (op) => when(onEach(op.a)).input(op.b, selector),
    { a: { rate: 60 }, b: { rate, flow } },
    { slack: 0 },
  );

const lines = (a, b) =>
  diffPlans(a, b)
    .filter(({ part }) => part !== 'graph')
    .map(({ text }) => text);

describe('diffPlans', () => {
  it('finds nothing between a plan and its JSON, however that was saved', () => {
    const plan = fusion(drainAll());
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const saved = JSON.stringify(JSON.parse(plan.json()), reversed, 2).replaceAll('\n', '\r\n');
    expect(diffPlans(plan, plan.json())).toEqual([]);
    expect(diffPlans(`\uFEFF${saved}\r\n`, plan)).toEqual([]);
  });

  it('gives each change as data and as a line', () => {
    const [before, after] = [fusion(drainAll()), fusion(drainAll(), 2000)];
    expect(lines(before, after)).toEqual([
      'b: trigger onClock(period 1 ms) → onClock(period 500 µs)',
      'op.b: depth 34 → 68',
      'b.out: rateHz 1000 → 2000',
    ]);
    expect(diffPlans(before, after)[1]).toMatchObject({
      kind: 'changed',
      part: 'input',
      path: 'op.b',
      field: 'depth',
      before: 34,
      after: 68,
    });
  });

  it('shows selectors, policies and diagnostics', () => {
    const flow = { queueDepth: 34, queuePolicy: 'dropOldest' };
    expect(lines(fusion(drainAll()), fusion(latestWithin({ maxAge: ms(10) }), 1000, flow))).toEqual(
      [
        'RATE_QUEUE_DEPTH_BELOW_RECOMMENDATION at op.b: diagnostic added',
        'op.b: selector drainAll() → latestWithin(maxAge 10 ms)',
        'b.out -> op.b: policy blocking → dropOldest',
      ],
    );
  });

  it('does not round a change away', () => {
    const [a, b] = [1e9, 1e9 + 1].map((maxAge) => fusion(latestWithin({ maxAge })));
    expect(lines(a, b)).toEqual([
      'op.b: selector latestWithin(maxAge 1000000000 ns) → latestWithin(maxAge 1000000001 ns)',
    ]);
  });

  it('is not misled when a new operator shifts every id', () => {
    const Each = operator(
      () => ({ in: new Input(t.f64) }),
      (op) => when(onEach(op.in)),
    );
    const graph = chain([source(), Each]);
    const before = compile(graph);
    graph.addFlow(graph.op(source(), 'a').out, graph.op(sink(), 'b').in);
    expect(lines(before, compile(graph))).toEqual([
      'a: operator added',
      'b: operator added',
      'a.out -> b.in: flow added',
    ]);
    expect(diffPlans(compile(graph), before)[0]).toMatchObject({ kind: 'removed', path: 'a' });
  });

  it('tells a new input from a new order of inputs', () => {
    const optional = { fed: false, port: { optional: true } };
    expect(lines(fuse(), fuse(undefined, { c: optional, a: {}, b: {} }))).toEqual([
      'op.c: input added',
    ]);
    expect(lines(fuse(), fuse(undefined, { b: {}, a: {} }))).toEqual([
      'op: inputs [op.a, op.b] → [op.b, op.a]',
    ]);
  });

  it('shows parameters on one line', () => {
    const [a, b] = ['x', 'y\nz'].map((description, gain) => {
      const graph = clocked();
      const fields = () => ({ gain: new Param(z.number(), { default: gain, description }) });
      graph.op(
        operator(fields, () => when(onReady())),
        'op',
      );
      return compile(graph);
    });
    expect(lines(a, b)).toEqual([
      expect.stringMatching(/^op\.gain: description x → y.+z$/),
      'op.gain: value 0 → 1',
    ]);
  });
});

describe('what is not a plan', () => {
  const plan = fusion(drainAll());

  it.each([
    ['', /not JSON/],
    [plan.json().slice(0, -9), /not JSON/],
    ['null', /format is undefined/],
    ['{"format":"hsdk-plan/9"}', /format is "hsdk-plan\/9"/],
    ['{"format":"hsdk-plan/1"}', /clocks is not a list/],
    [plan.json().replace('"output":0', '"output":99'), /outputs\[99\] is missing/],
    [plan.json().replace('"depth":2', `"depth":${'['.repeat(1e5)}${']'.repeat(1e5)}`), /nested/],
    [plan.graph(), /it is an object/],
  ])('is refused with the reason (%#)', (text, reason) => {
    expect(() => diffPlans(plan, text)).toThrow(
      /^PLAN_DOCUMENT_INVALID: diffPlans\(\) cannot read the second plan/,
    );
    expect(() => diffPlans(text, plan)).toThrow(reason);
  });

  it('never gives any other error, whichever value is damaged', () => {
    const warned = fusion(drainAll(), 1000, { queueDepth: 1 });
    fc.assert(
      fc.property(fc.nat(220), fc.jsonValue({ maxDepth: 2 }), (place, damage) => {
        let seen = 0;
        const text = JSON.stringify(JSON.parse(warned.json()), (_, it) =>
          seen++ === place ? damage : it,
        );
        try {
          diffPlans(warned, text);
        } catch (error) {
          expect(error.code).toBe('InvalidArgument');
        }
      }),
      { numRuns: 1000 },
    );
  });
});
