import * as ours from '@hsdk/graph';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { withFields } from './support.ts';

const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
// The source is a second copy beside the build.
const theirs = await import('../src/index.ts');
const { Graph, Input, Output, t } = ours;

test('loading a second copy warns, with the place of each', () => {
  expect(logged.mock.calls.join()).toMatch(/GRAPH_PACKAGE_DUPLICATED.*graph and .*graph; align/);
});

test.each([
  () => ({ out: new theirs.Output(t.f64) }),
  () => ({ ins: [new Input(t.f64), new theirs.Input(t.f64)] }),
  () => ({ gain: new theirs.Param(z.number()) }),
])("another copy's member is refused, where it would go unseen (%#)", (fields) => {
  const add = () => new Graph().op(withFields(fields), 'mixed');
  expect(add).toThrow(/GRAPH_PACKAGE_MIXED: mixed makes .*2 copies/);
});

test("another copy's payload types and clocks work", () => {
  const graph = new Graph('mixed', { defaultClock: new theirs.SimulatedClock() });
  const pose = (types) => types.struct('Pose', { x: types.f64 });
  const from = graph.op(
    withFields(() => ({ out: new Output(pose(theirs.t)) })),
    'from',
  );
  const to = graph.op(
    withFields(() => ({ in: new Input(pose(t)) })),
    'to',
  );
  graph.addFlow(from.out, to.in);
  expect(graph.view().flows).toHaveLength(1);
});

test('only a refusal that the copies may have caused speaks of them', () => {
  expect(() => new Graph().op(class extends theirs.Operator {}, 'op')).toThrow('2 copies');
  expect(() =>
    new Graph().op(
      withFields(() => ({})),
      'a/b',
    ),
  ).toThrow(/separate paths$/);
});
