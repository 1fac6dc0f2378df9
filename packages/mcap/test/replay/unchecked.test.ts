import { compile } from '@hsdk/compile';
import { t } from '@hsdk/graph';
import { replay } from '@hsdk/mcap';
import { expect, test } from 'vitest';
import { newGraph, record, source, stage } from '../scratch.ts';

const pass = (x, out) => out.emit(x);

/** A sensor and a stage for each name. */
function branches(names, compute = pass) {
  const graph = newGraph();
  for (const name of names) {
    stage(graph, name, source(graph, `${name}Sensor`, t.f64, [1, 2]), [t.f64, t.f64], compute);
  }
  return graph;
}

async function expectIncomplete(file, graph, why) {
  expect(await replay(file, compile(graph))).toMatchObject({
    outcome: 'incomplete',
    unchecked: [expect.stringContaining(why)],
  });
}

test('a replay that compared nothing is not identical', async () => {
  const silent = () => branches(['a'], () => {});
  await expectIncomplete((await record(silent())).file, silent(), 'No sample was compared');
});

test('nor is one that could not run an operator, unless another is named', async () => {
  const graph = branches(['a', 'b']);
  const { file } = await record(graph, { ports: ['aSensor.out'] });
  await expectIncomplete(file, graph, 'inbox values: b.');
  expect((await replay(file, compile(graph), { only: 'a' })).outcome).toBe('identical');
});

test('what led to a port that was named for recording need not run', async () => {
  const graph = newGraph();
  let from = source(graph, 'sensor', t.f64, [1, 2]);
  for (const name of ['a', 'b', 'c']) from = stage(graph, name, from, [t.f64, t.f64], pass);
  const { file } = await record(graph, { ports: ['b.out'] });
  const report = await replay(file, compile(graph));
  expect(report).toMatchObject({ outcome: 'identical', operators: ['c'] });
});
