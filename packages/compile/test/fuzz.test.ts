import { compile, endpointCatalog } from '@hsdk/compile';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz, mutateJson } from '../../../tools/checks/fuzz/fuzz.ts';
import { compose, recipes } from './random-graphs.ts';
import { clocked, Frame, source } from './rig.ts';

const graph = clocked();
graph.addFlow(graph.op(source(Frame), 'camera').out, graph.exportTopic('ipc://frames', Frame));
const exporter = compile(graph);
const plans = [exporter, ...fc.sample(recipes, 4).map((recipe) => compile(compose(recipe)))];

const targets = {
  plan: {
    valid: plans.map((plan) => [plan.json(), plan.json()]),
    mutate: ([json], random) => [json, mutateJson(json, random)],
  },
  catalog: {
    valid: [exporter.json(), JSON.stringify(endpointCatalog(exporter))],
    mutate: mutateJson,
  },
};

test.concurrent.each(Object.keys(targets))('a damaged %s is read or refused', async (reader) => {
  const module = new URL('readers.js', import.meta.url);
  const { accepted, refused } = await fuzz({ module, reader, cases: 200, ...targets[reader] });
  expect(Math.min(accepted, refused)).toBeGreaterThan(0);
});
