import { compile, diffPlans } from '@hsdk/compile';
import { openRecording, recorder, replay, withRecordedSources } from '@hsdk/mcap';
import { loadGraph, run, runAsync } from '@hsdk/runtime';
import { expect, test } from 'vitest';
import compose, { payloads } from '../fixtures/payloads-0.1.0.js';
import { openInViewer } from '../lichtblick.ts';
import { newFile } from '../scratch.ts';

const file = new URL('../fixtures/tensor-join-0.1.0.mcap', import.meta.url);
const module = new URL('../fixtures/tensor-join-0.1.0.js', import.meta.url);
const plan = compile(await loadGraph(module));

test('its plan differs in sizes alone', () => {
  const changes = diffPlans(openRecording(file).plan, plan);
  expect(new Set(changes.map(({ field }) => field))).toEqual(
    new Set(['depth', 'pool', 'ring', 'memoryBytes']),
  );
  expect(changes.map(({ text }) => text)).toContain('pair.left: depth 8 → 1024');
});

test('its recording replays with no complaint', async () => {
  expect(await replay(file, plan)).toMatchObject({
    outcome: 'identical',
    compared: 12,
    planChanges: [],
    diagnostics: [],
  });
});

test('its recording feeds a fresh run, whose flows are still live', async () => {
  const fresh = withRecordedSources(file, plan);
  const labels = fresh.graph().flows.map(({ pacing, lossless }) => [pacing, lossless]);
  expect(labels).toEqual(Array(3).fill(['live', false]));
  const session = runAsync(fresh);
  expect(await session.wait()).toBe('completed');
  expect(session.diagnostics()).toEqual([]);
  expect(session.stats().outputs['pair.out'].emitted).toBe(12);
});

test('the payloads whose encoding has changed since are read and replayed', async () => {
  const old = new URL('../fixtures/payloads-0.1.0.mcap', import.meta.url);
  const plain = (value) => value.data ?? value;
  const recording = openRecording(old);
  const read = Array.from(recording.samples(), ({ port, data }) => [port, plain(data)]);
  const sent = Object.entries(payloads).map(([name, [, value]]) => [`${name}.out`, plain(value)]);
  expect([recording.version, new Map(read)]).toEqual([1, new Map(sent)]);
  expect(await replay(old, compile(compose()))).toMatchObject({
    outcome: 'identical',
    compared: 5,
  });
});

test('its recording opens in a viewer once it is recorded again', async () => {
  const old = new URL('../fixtures/payloads-0.1.0.mcap', import.meta.url);
  const renewed = newFile();
  await run(withRecordedSources(old, compile(compose())), { observers: [recorder(renewed)] });
  const { topics } = await openInViewer(renewed);
  expect(topics['/wheel/out'].values).toMatchObject([{ tick_count: -(2n ** 60n) }]);
});
