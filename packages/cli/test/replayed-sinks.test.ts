import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile } from '@hsdk/compile';
import { Graph, SimulatedClock, t } from '@hsdk/graph';
import { recorder, replay } from '@hsdk/mcap';
import { fromIterable, toAsyncIterable } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
import { expect, onTestFinished, test } from 'vitest';

test('a sink that a loop read is replayed without one', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-loop-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'run.mcap');
  const Sink = toAsyncIterable(t.u8);
  const graph = new Graph('g', { defaultClock: new SimulatedClock() });
  graph.addFlow(graph.op(fromIterable(t.u8, [1, 2]), 'numbers').out, graph.op(Sink, 'sink').in);
  const plan = compile(graph);
  const seen = [];
  for await (const value of Sink.values(runAsync(plan, { observers: [recorder(file)] })))
    seen.push(value);
  expect(seen).toEqual([1, 2]);
  expect(await replay(file, plan)).toMatchObject({ outcome: 'incomplete', activations: 2 });
});
