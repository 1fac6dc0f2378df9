import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compile } from '@hsdk/compile';
import { Graph, SimulatedClock, t } from '@hsdk/graph';
import { collect, fromIterable } from '@hsdk/operators';
import { run, runAsync } from '@hsdk/runtime';
import pipeline, { Smooth } from './pipeline.ts';

test('Smooth closes half of the gap with each sample', async () => {
  const smoothed: number[] = [];
  const graph = new Graph('test', { defaultClock: new SimulatedClock() });
  const step = graph.op(fromIterable(t.f64, [0, 8, 8, 8]), 'step');
  const smooth = graph.op(Smooth, 'smooth');
  const sink = graph.op(collect(t.f64, smoothed), 'sink');
  graph.addFlow(step.out, smooth.in);
  graph.addFlow(smooth.out, sink.in);

  assert.equal(await run(compile(graph)), 0);
  assert.deepEqual(smoothed, [0, 4, 6, 7]);
});

test('every reading reaches the end of the pipeline', async () => {
  // On a simulated clock, a second of readings takes no time.
  const clocks = { default: new SimulatedClock() };
  const session = runAsync(compile(pipeline({ readings: 20 })), { clocks });

  assert.equal(await session.wait(), 'completed');
  assert.equal(session.stats().inputs['print.in'].delivered, 20);
});
