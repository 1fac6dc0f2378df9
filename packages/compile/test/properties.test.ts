import { compile, diffPlans } from '@hsdk/compile';
import * as hsdk from '@hsdk/graph';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compose, recipes } from './random-graphs.ts';
import { fuse, tokensOf } from './rig.ts';

it('gives the same JSON and digest in any authoring order', () => {
  fc.assert(
    fc.property(recipes, fc.infiniteStream(fc.nat()), (recipe, random) => {
      const shuffle = (calls) =>
        calls
          .map((call) => [random.next().value, call])
          .sort(([a], [b]) => a - b)
          .map(([, call]) => call);
      const [plain, shuffled] = [compile(compose(recipe)), compile(compose(recipe, shuffle))];
      expect(shuffled.json()).toBe(plain.json());
      expect(shuffled.digest()).toBe(plain.digest());
      expect(diffPlans(plain, shuffled)).toEqual([]);
    }),
  );
});

it('never accepts a depth below its floor, and faults a sound graph only for its depths', () => {
  let accepted = 0;
  fc.assert(
    fc.property(recipes, (recipe) => {
      const plan = compile(compose(recipe));
      expect(tokensOf(plan).filter((token) => !token.startsWith('RATE_'))).toEqual([]);
      if (!plan.ok()) return;
      accepted++;
      const { inputs, outputs, flows } = plan.graph();
      for (const flow of flows) {
        const { depth, capacity, selector, evidence, operator } = inputs[flow.input];
        const bracket = (selector?.lookbehind ?? 0) + (selector?.lookahead ?? 0) + 1;
        const floor = Math.max(outputs[flow.output].maxEmitsPerCompute, bracket);
        const least = evidence.rule === 'flow' ? floor : Math.max(floor + 1, evidence.recommended);
        expect(depth).toBeGreaterThanOrEqual(least);
        expect(capacity).toBeGreaterThanOrEqual(depth);
        expect(outputs[flow.output].operator).toBeLessThan(operator);
      }
    }),
    { numRuns: 300 },
  );
  expect(accepted).toBeGreaterThan(100);
});

// Each arbitrary below gives a function of the operator, so that it can name that instance's ports.
const builders = { ...hsdk };
const cyclic = {};
cyclic.self = cyclic;
const junk = fc.oneof(
  fc
    .anything({ maxDepth: 1, withBigInt: true, withMap: true, withNullPrototype: true })
    .map((it) => () => it),
  fc
    .constantFrom(Number.NaN, -1, -0, 0.5, 2 ** 53, Symbol('junk'), cyclic, () => {})
    .map((it) => () => it),
  fc.constantFrom(
    (op) => op.out,
    (op) => op,
    () => new hsdk.Input(hsdk.t.f64),
  ),
);
const mostly = (good) => fc.oneof({ weight: 6, arbitrary: good }, { weight: 1, arbitrary: junk });
const oneOf = (...values) => mostly(fc.constantFrom(...values).map((it) => () => it));
const list = (...items) => fc.tuple(...items).map((parts) => (op) => parts.map((part) => part(op)));
const call = (name, ...args) => list(...args).map((given) => (op) => builders[name](...given(op)));
const options = (fields) =>
  mostly(
    fc
      .record(fields)
      .map(
        (parts) => (op) =>
          Object.fromEntries(Object.entries(parts).map(([key, part]) => [key, part(op)])),
      ),
  );
const any = (...choices) => mostly(fc.oneof(...choices));

const port = mostly(
  fc.constantFrom(
    (op) => op.a,
    (op) => op.b,
  ),
);
const number = oneOf(0, 1, 1e6, Number.MAX_SAFE_INTEGER);
const inner = any(
  call('onEach', port),
  call('onClock', options({ period: number, startAt: number })),
  call('onClock', options({ rate: options({ hz: number }), clock: oneOf(undefined) })),
);
const trigger = any(
  inner,
  call('onAnyInput'),
  call('onTimer'),
  call('onNotified', junk),
  call('onWindow', options({ anchor: port, maxWait: number })),
  call('onAligned', options({ ports: mostly(list(port, port)), window: number })),
  call(
    'onPredicate',
    options({ evaluateOn: inner, when: oneOf(() => true), firing: oneOf('everyTrue') }),
  ),
);
const selector = any(
  call('exact'),
  call('drainAll'),
  call('latestWithin', options({ maxAge: number })),
  call('nearestWithin', options({ maxSkew: number })),
  call('bracketedWindow', options({ lookbehind: number, lookahead: number })),
);
const last = any(call('skip'), call('safeDefault', number));
const policy = any(last, call('reuseLast', options({ maxAge: number, otherwise: last })));
const clause = (method, ...args) =>
  list(...args).map((given) => (contract, op) => contract[method](...given(op)));
const clauses = fc.array(
  fc.oneof(
    clause('trigger', trigger),
    clause('input', port, selector),
    clause('onMissing', port, policy),
    clause('maxStartDelay', number, oneOf('drop')),
    clause('resetAfter', number),
    clause('completeAfter', number),
    clause('restartOnFailure', options({ attempts: number, backoff: number, maxBackoff: number })),
  ),
  { maxLength: 3 },
);

it('never throws for a contract, and gives a plan that survives JSON', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(clause('trigger', trigger), clauses, fc.boolean(), (first, rest, fed) => {
      const contract = (op) =>
        [first, ...rest].reduce((made, add) => add(made, op), new hsdk.Contract());
      const plan = fuse(contract, {
        a: { rate: 10 },
        b: { rate: 100, fed, port: { optional: true } },
      });
      const { format: _, diagnostics, ...data } = JSON.parse(plan.json());
      expect(data).toEqual(plan.graph());
      expect(diagnostics).toHaveLength(plan.diagnostics().length);
      expect(diffPlans(plan, plan)).toEqual([]);
      verdicts.add(plan.ok());
    }),
    { numRuns: 1000 },
  );
  expect(verdicts.size).toBe(2);
});
