import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  createReadStream,
  createWriteStream,
  existsSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { t } from '@hsdk/graph';
import { openRecording } from '@hsdk/mcap';
import { loadGraph } from '@hsdk/runtime';
import { createTensor } from '@hsdk/tensor';
import { expect, test, vi } from 'vitest';
import { needsProgram } from '../../../../tools/checks/needs.ts';
import { logged, newFile, newGraph, record, source, stage } from '../scratch.ts';

const endless = fileURLToPath(new URL('../pipelines/endless.js', import.meta.url));
const valuesIn = (file) => Array.from(openRecording(file).samples(), ({ data }) => data);
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const [mkfifo, prlimit] = [needsProgram('mkfifo'), needsProgram('prlimit')];

function counting(count) {
  const graph = newGraph();
  source(graph, 'counter', t.u32, upTo(count));
  return graph;
}

test('a file that is there is kept, unless it may be replaced', async () => {
  const file = newFile();
  writeFileSync(file, 'mine');
  const { tokens, session } = await record(counting(3), { file });
  expect([tokens, session.stats().operators.counter.activations]).toEqual([
    ['RECORDING_FILE_EXISTS'],
    0,
  ]);
  expect(readFileSync(file, 'utf8')).toBe('mine');
  await record(counting(3), { file, overwrite: true });
  expect(valuesIn(file)).toEqual([0, 1, 2]);
});

test('a file that cannot be opened is one error, however many threads record', async () => {
  const file = newFile();
  writeFileSync(file, 'mine');
  const graph = await loadGraph(new URL('../pipelines/jittery.js', import.meta.url));
  expect((await record(graph, { file })).tokens).toEqual(['RECORDING_FILE_EXISTS']);
});

test('a message that cannot be written is reported with its port', async () => {
  const graph = newGraph();
  source(graph, 'notes', t.message('Note', { maxBytes: 8 }), ['over eight bytes']);
  const [{ detail }] = (await record(graph)).session.diagnostics();
  expect(detail.error.message).toContain('cannot encode notes.out for the recording');
});

test('a folder that is not there fails the run', async () => {
  const { tokens } = await record(counting(3), { file: `${newFile()}/inside.mcap` });
  expect(tokens).toEqual(['RECORDING_WRITE_FAILED']);
});

test('chosen ports take the place of the sources, and must exist and be data', async () => {
  const graph = newGraph();
  const device = source(graph, 'device', t.local('Handle'), [{ id: 1 }]);
  stage(graph, 'read', device, [t.local('Handle'), t.u8], ({ id }, out) => out.emit(id));
  expect(valuesIn((await record(graph, { ports: ['read.out'] })).file)).toEqual([1]);
  for (const port of ['read.ou', 'device.out']) {
    const { tokens, file } = await record(graph, { ports: [port] });
    expect([tokens, existsSync(file)]).toEqual([['RECORDING_PORTS_INVALID'], false]);
  }
  expect((await record(graph)).state).toBe('completed');
  expect(logged.join()).toContain('RECORDING_SOURCE_LEFT_OUT');
});

test.skipIf(mkfifo.missing)(
  'a disk that stalls holds the run back, and nothing is lost',
  async () => {
    const [pipe, copy] = [newFile(), newFile()];
    execFileSync(mkfifo.path, [pipe]);
    const disk = createReadStream(pipe);
    const frame = createTensor('u8', [2000, 2000]);
    const graph = newGraph();
    source(graph, 'camera', t.tensor({ dtype: 'u8', shape: [2000, 2000] }), Array(24).fill(frame));
    const during = async (session) => {
      const frames = () => session.stats().operators.camera.activations;
      await vi.waitUntil(() => frames() > 10, 10_000);
      await delay(200);
      expect(frames()).toBeLessThan(20);
      await pipeline(disk, createWriteStream(copy));
    };
    expect((await record(graph, { file: pipe, overwrite: true, during })).state).toBe('completed');
    expect(valuesIn(copy)).toHaveLength(24);
  },
);

test.skipIf(prlimit.missing)(
  'a disk that fills up fails the run, and leaves what was whole',
  () => {
    const file = newFile();
    const { status, stderr } = spawnSync(prlimit.path, [
      '--fsize=30000',
      process.execPath,
      endless,
      file,
    ]);
    expect([status, String(stderr)]).toEqual([
      1,
      expect.stringContaining('RECORDING_WRITE_FAILED'),
    ]);
    const values = valuesIn(file);
    expect(values.length).toBeGreaterThan(0);
    expect(values).toEqual(upTo(values.length));
  },
);

test('what a thread emitted before it hung is there after kill -9', async () => {
  const file = newFile();
  const child = spawn(process.execPath, [endless, file, '20']);
  try {
    await once(child.stdout, 'data');
    await vi.waitUntil(() => valuesIn(file).length === 20, 10_000);
  } finally {
    child.kill('SIGKILL');
    await once(child, 'exit');
  }
  logged.length = 0;
  expect(valuesIn(file)).toEqual(upTo(20));
  expect(logged.join()).toContain('RECORDING_INCOMPLETE');
});
