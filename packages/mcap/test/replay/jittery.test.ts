import { compile } from '@hsdk/compile';
import { replay } from '@hsdk/mcap';
import { loadGraph } from '@hsdk/runtime';
import { expect, test } from 'vitest';
import { seen } from '../pipelines/jittery.js';
import { record } from '../scratch.ts';

const url = new URL('../pipelines/jittery.js', import.meta.url);
const runs = Number(process.env.HSDK_REPLAY_RUNS ?? 3);

test(`${runs} jittery threaded runs replay identically`, { timeout: runs * 20_000 }, async () => {
  const totals = new Set();
  let losses = 0;
  for (let run = 0; run < runs; run++) {
    const graph = await loadGraph(url);
    const during = (session) => session.updateParams('fuse', { gain: Math.random() });
    const { file, state, session } = await record(graph, { during });
    expect(state).toBe('completed');
    const { samples, sensors } = seen;
    const { inputs, outputs, operators } = session.stats();
    losses += inputs['detect.frame'].dropped.overflow + outputs['fuse.out'].refused;
    totals.add(samples.at(-1).data.total);

    const report = await replay(file, compile(graph));
    expect(report).toMatchObject({ outcome: 'identical', diagnostics: [], planChanges: [] });
    expect(report.activations).toBe(
      operators.detect.activations + operators.fuse.activations + operators.sink.activations,
    );
    expect(seen.samples).not.toBe(samples);
    expect(seen).toEqual({ samples, sensors });
  }
  expect(totals.size).toBe(runs);
  expect(losses).toBeGreaterThan(0);
});
