import { compile } from '@hsdk/compile';
import {
  Contract,
  exact,
  Graph,
  Input,
  latestWithin,
  ms,
  nearestWithin,
  Operator,
  onAligned,
  onClock,
  onEach,
  onWindow,
  reuseLast,
  t,
} from '@hsdk/graph';
import { runOperator } from '@hsdk/testing';
import { expect, test } from 'vitest';

const when = (trigger) => new Contract().trigger(trigger);
const joined = ({ a, b }) => when(onEach(a)).input(b, exact());
const windowed = ({ a }, maxWait) => when(onWindow({ anchor: a, maxWait }));

const contracts = {
  period: (op, period) => when(onClock({ period })).input(op.a, exact()).input(op.b, exact()),
  maxAge: (op, maxAge) => when(onEach(op.a)).input(op.b, latestWithin({ maxAge })),
  maxSkew: (op, maxSkew) => windowed(op, 0).input(op.b, nearestWithin({ maxSkew })),
  maxWait: (op, maxWait) => windowed(op, maxWait).input(op.b, exact()),
  window: (op, window) => when(onAligned({ ports: [op.a, op.b], window })),
  reuseLast: (op, maxAge) => joined(op).onMissing(op.b, reuseLast({ maxAge })),
  maxStartDelay: (op, limit) => joined(op).maxStartDelay(limit, 'drop'),
  resetAfter: (op, step) => joined(op).resetAfter(step),
  backoff: (op, backoff) => joined(op).restartOnFailure({ attempts: 1, backoff }),
  maxBackoff: (op, maxBackoff) => joined(op).restartOnFailure({ attempts: 1, maxBackoff }),
};

function trial(contract, duration, until = ms(200)) {
  class Subject extends Operator {
    a = new Input(t.f64);
    b = new Input(t.f64);
    contract() {
      return contract(this, duration);
    }
    compute() {}
  }
  return runOperator(Subject, { inputs: { a: [[0, 1]], b: [[0, 1]] }, until });
}

test.each(Object.keys(contracts))('a bare %s is refused, with advice that works', async (name) => {
  await expect(trial(contracts[name], 100)).rejects.toThrow('for milliseconds, write ms(100)');
  expect((await trial(contracts[name], ms(100))).activations).not.toHaveLength(0);
});

test("so are a trial's until and the compiler's slack", async () => {
  await expect(trial(joined, 0, 5000)).rejects.toThrow('until is 5000 ns');
  expect(() => compile(new Graph(), { slack: 5000 })).toThrow('slack is 5000 ns');
});
