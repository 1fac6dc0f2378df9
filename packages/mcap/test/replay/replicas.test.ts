import { compile } from '@hsdk/compile';
import { openRecording, replay, withRecordedSources } from '@hsdk/mcap';
import { loadGraph, runAsync } from '@hsdk/runtime';
import { expect, test, vi } from 'vitest';
import { record } from '../scratch.ts';

test('a run with replicas replays exactly, and afresh', { timeout: 60_000 }, async () => {
  const calls = new Int32Array(new SharedArrayBuffer(4));
  const module = new URL('../pipelines/replicated.js', import.meta.url);
  const load = (replicas?: number) => loadGraph(module, { replicas, calls });
  const during = async (session) => {
    await vi.waitUntil(() => calls[0] > 10, { timeout: 30_000, interval: 2 });
    await session.updateParams('detect', { gain: 2 });
  };
  const live = await load();
  live.setParamsByPath({ detect: { gain: 1 } });
  const { file, state } = await record(live, { during });
  expect(openRecording(file).settings).toEqual({ 'detect.gain': 1 });
  expect([state, calls[0]]).toEqual(['completed', 100]);

  const plan = compile(await load());
  const report = await replay(file, plan, { sinks: false });
  expect(report).toMatchObject({ outcome: 'identical', planChanges: [], diagnostics: [] });
  expect([report.operators.includes('detect'), calls[0]]).toEqual([true, 100]);
  const alone = await replay(file, plan, { only: 'detect' });
  expect(alone).toMatchObject({ outcome: 'identical', operators: ['detect'] });

  const changed = await load();
  changed.setParamsByPath({ 'detect.gain': 5 });
  const { difference } = await replay(file, compile(changed), { sinks: false });
  expect(difference).toMatchObject({ what: 'value.total' });

  const wider = compile(await load(3));
  await expect(replay(file, wider)).rejects.toThrow(
    'detect was recorded with replicas: 2, and has 3',
  );
  const fresh = runAsync(withRecordedSources(file, wider));
  expect([await fresh.wait(), calls[0]]).toEqual(['completed', 200]);
  expect(fresh.stats().outputs['detect.same[1]'].emitted).toBe(100);
});
