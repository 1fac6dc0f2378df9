import { seconds } from '@hsdk/graph';
import { expect, test } from 'vitest';
import { HealthCheck } from '../src/metrics/health.ts';

/** Gives a function that shows the check one operator at a time, in seconds, and gives its problems. */
function checkOf(roles: Record<string, string> = {}) {
  const inputs = Object.entries(roles).map(([path, role]) => ({ path, role }));
  const operator = { id: 0, path: 'op', predicate: null, inputs: [...inputs.keys()], outputs: [0] };
  const graph = { operators: [operator], inputs, outputs: [{ rateHz: 10 }] };
  const check = new HealthCheck(graph, { patience: seconds(1) });
  const idle = {
    activations: 0,
    failures: 0,
    skipped: 0,
    restarts: 0,
    state: 'waiting',
    waitsFor: [],
  };
  return (time: number, own: object, accepted: number[] = []) => {
    const stats = {
      operators: { op: { ...idle, ...own } },
      inputs: Object.fromEntries(inputs.map(({ path }, at) => [path, { accepted: accepted[at] }])),
    };
    return check.problems(stats, 1000 * time).map(({ message }) => message);
  };
}

test('a slow start does not count as silence', () => {
  const at = checkOf();
  for (const time of [1, 5]) expect(at(time, { state: 'paused' })).toEqual(['it has not started']);
  expect(at(5.5, {})).toEqual([]);
  expect(at(7, {})).toEqual(['it has had no sample for 2 s']);
});

test('a starved operator names the input that is silent, and not the one that is fed', () => {
  const at = checkOf({ 'op.a': 'driver', 'op.b': 'side' });
  const waitsFor = ['op.b', 'op.a'];
  for (const time of [1, 2]) at(time, { waitsFor, skipped: time }, [time, 3]);
  expect(at(4, { waitsFor, skipped: 4 }, [4, 3])).toEqual([
    expect.stringMatching(/waits for op.b$/),
  ]);
});

test('one failure is no problem, and a streak lasts until an activation has succeeded', () => {
  const at = checkOf({ 'op.a': 'driver' });
  at(1, {}, [0]);
  for (const time of [2, 9]) expect(at(time, { activations: 1, failures: 1 }, [1])).toEqual([]);
  const failing = ['its last 2 activations have failed'];
  expect(at(10, { activations: 2, failures: 2 }, [2])).toEqual(failing);
  expect(at(11, { activations: 3, failures: 2, state: 'busy' }, [3])).toEqual(failing);
  expect(at(12, { activations: 3, failures: 2 }, [3])).toEqual([]);
});
