import { readFileSync, writeFileSync } from 'node:fs';
import { compile } from '@hsdk/compile';
import { t } from '@hsdk/graph';
import { openRecording, replay } from '@hsdk/mcap';
import { loadGraph } from '@hsdk/runtime';
import { describe, expect, test } from 'vitest';
import { logged, newFile, newGraph, record, source } from '../scratch.ts';

const fixture = new URL('../fixtures/version-1.mcap', import.meta.url);
const whole = readFileSync(fixture);
const pipeline = await loadGraph(new URL('../fixtures/version-1.js', import.meta.url));
pipeline.setParamsByPath(openRecording(fixture).settings);
const plan = compile(pipeline);
const summary = (file) =>
  Array.from(openRecording(file).samples(), ({ port, data, captureTime }) => [
    port,
    data.data ?? data,
    captureTime,
  ]);

function saved(bytes) {
  const file = newFile();
  writeFileSync(file, bytes);
  return file;
}

/** Where each record begins, with its opcode. */
function records() {
  const found = [];
  for (let at = 8; whole[at] !== 0x0f; at += 9 + Number(whole.readBigUInt64LE(at + 1)))
    found.push([at, whole[at]]);
  return found;
}

describe('the recording of format 1', () => {
  test('opens', () => {
    const { version, ports, settings } = openRecording(fixture);
    expect([version, [...ports.keys()], settings]).toEqual([
      1,
      ['camera.out', 'imu.out', 'notes.out'],
      { 'mix.gain': 2 },
    ]);
    const samples = summary(fixture);
    expect(samples).toHaveLength(18);
    expect(samples).toContainEqual(['imu.out', { ok: true, turn: 1.25 }, 5e6]);
    expect(samples).toContainEqual(['camera.out', new Uint8Array(12).fill(2), 2e6]);
    expect(samples).toContainEqual(['notes.out', { text: 'note 0' }, 0]);
    expect(logged).toEqual([]);
  });

  test('replays', async () => {
    expect(await replay(fixture, plan)).toMatchObject({
      outcome: 'identical',
      compared: 6,
      diagnostics: [],
    });
  });
});

test('a file cut anywhere gives the start of its samples with a warning, or is refused', async () => {
  const all = summary(fixture);
  const counts = new Set();
  for (const [at] of records().slice(2)) {
    for (const end of [at, at + 5, at + 20]) {
      logged.length = 0;
      const samples = summary(saved(whole.subarray(0, end)));
      expect(samples).toEqual(all.slice(0, samples.length));
      expect(logged.join()).toContain('RECORDING_INCOMPLETE');
      counts.add(samples.length);
    }
  }
  expect(counts.size).toBeGreaterThan(2);
  for (const end of [0, 4, 100])
    expect(() => openRecording(saved(whole.subarray(0, end)))).toThrow('RECORDING_UNREADABLE');
  const { diagnostics } = await replay(saved(whole.subarray(0, records().at(-1)[0])), plan);
  expect(diagnostics[0].token).toBe('RECORDING_INCOMPLETE');
  const [firstChunk] = records().find(([, opcode]) => opcode === 0x06);
  await expect(replay(saved(whole.subarray(0, firstChunk)), plan)).rejects.toThrow(
    'RECORDING_UNREADABLE',
  );
});

test('a corrupt length or byte never gives a wrong sample, or a short list in silence', () => {
  const all = summary(fixture);
  for (const [at, opcode] of records()) {
    const places = opcode === 0x06 ? [0, 1, 4, 8, 28, 44, 100] : [0, 1, 4, 8];
    for (const place of places) {
      const bytes = Buffer.from(whole);
      bytes[at + place] ^= 0x70;
      logged.length = 0;
      let samples = [];
      try {
        samples = summary(saved(bytes));
      } catch (error) {
        logged.push(error.token);
      }
      expect(samples).toEqual(all.slice(0, samples.length));
      expect(logged.join()).toMatch(/RECORDING_(INCOMPLETE|UNREADABLE)/);
    }
  }
});

test('a manifest with a changed letter is refused', async () => {
  const graph = newGraph();
  source(graph, 'sensor', t.u8, [1]);
  const text = readFileSync((await record(graph)).file, 'latin1');
  const changed = Buffer.from(text.replace('"sensor.out"', '"sensor.oat"'), 'latin1');
  expect(() => openRecording(saved(changed))).toThrow(/RECORDING_UNREADABLE.*manifest is corrupt/);
});

test('a file that is still being recorded is replayed as far as it was', async () => {
  const [lastChunk] = records().findLast(([, opcode]) => opcode === 0x06);
  const cut = await replay(saved(whole.subarray(0, lastChunk)), plan);
  const file = saved(whole.subarray(0, lastChunk));
  const replaying = replay(file, plan);
  writeFileSync(file, whole);
  expect(await replaying).toMatchObject({ outcome: 'incomplete', compared: cut.compared });
  expect(cut.compared).toBeLessThan(6);
});

test('a later format, another kind of file and no file are each refused by name', () => {
  const later = Buffer.from(
    whole.toString('latin1').replace('{"version":1', '{"version":9'),
    'latin1',
  );
  expect(() => openRecording(saved(later))).toThrow('RECORDING_VERSION_UNSUPPORTED');
  expect(() => openRecording(saved('time,x\n1,2\n'))).toThrow(/RECORDING_UNREADABLE.*not MCAP/);
  expect(() => openRecording(newFile())).toThrow(/RECORDING_UNREADABLE.*ENOENT/);
});
