import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { needsProgram } from '../../checks/needs.ts';
import { elsewhere, newFolder, underWay, untilEmitted, write } from './rig/runs.ts';
import { writers } from './rig/writers.js';

const [ffmpeg, mkfifo] = [needsProgram('ffmpeg'), needsProgram('mkfifo')];
const outputOptions = ['-f', 'matroska'];

function newPipe() {
  const path = join(newFolder(), 'pipe');
  execFileSync(mkfifo.path, [path]);
  return path;
}

function countIn(kind, bytes) {
  const path = join(newFolder(), 'copy');
  writeFileSync(path, bytes);
  return writers[kind].count(path);
}

describe.skipIf(ffmpeg.missing || mkfifo.missing).concurrent('pipes and devices', () => {
  describe.each(['csv', 'video', 'recording'])('%s', (kind) => {
    test('a pipe needs no overwrite', async () => {
      const path = newPipe();
      const run = elsewhere(kind, path, { outputOptions });
      expect([countIn(kind, await readFile(path)), (await run.ended).code]).toEqual([5, 0]);
    });

    test('/dev/stdout is written, and never replaced or emptied', async () => {
      const piped = elsewhere(kind, '/dev/stdout', { outputOptions });
      expect(countIn(kind, await buffer(piped.child.stdout))).toBe(5);
      const log = join(newFolder(), 'log');
      writeFileSync(log, 'old');
      const stdio = ['ignore', openSync(log, 'a'), 'pipe'];
      await elsewhere(kind, '/dev/stdout', { outputOptions, overwrite: true }, { stdio }).ended;
      closeSync(stdio[1]);
      const bytes = readFileSync(log);
      expect([bytes.toString('latin1', 0, 3), countIn(kind, bytes.subarray(3))]).toEqual([
        'old',
        5,
      ]);
    });

    test('Ctrl-C ends the process although the reader has stalled, and names the path', async () => {
      const path = newPipe();
      const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      const args = { live: true, announceAt: 90, outputOptions };
      const run = elsewhere(kind, path, args);
      await run.announced();
      run.child.kill('SIGINT');
      const { code, stderr } = await run.ended;
      closeSync(reader);
      expect(code).toBe(1);
      expect(stderr).toMatch(new RegExp(`${writers[kind].failed}.*${path}.* the stop`));
    });
  });

  test('a drain ends although the disk of a recording on a worker has stalled', async () => {
    const path = newPipe();
    const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const { session, ended } = await underWay('recording', path, { threads: true });
    await untilEmitted(session, 20);
    session.requestStop({ drain: true });
    expect((await ended).errors).toContain('RECORDING_WRITE_FAILED');
    closeSync(reader);
  });

  test('a stuck ffmpeg is killed with all that it started', async () => {
    const folder = newFolder();
    // The child holds ffmpeg's stderr, so the run could not end while it lived.
    writeFileSync(join(folder, 'ffmpeg'), '#!/bin/sh\nsleep 50 &\nwait\n', { mode: 0o755 });
    const env = { ...process.env, PATH: folder + delimiter + process.env.PATH };
    const run = elsewhere('video', join(folder, 'a.mp4'), { live: true, announceAt: 2 }, { env });
    await run.announced();
    run.child.kill('SIGINT');
    const { stderr } = await run.ended;
    expect(stderr).toMatch(/a.mp4: ffmpeg was stuck.*killed by SIGKILL/);
    expect(stderr).not.toContain('HUNG');
  });

  test('a trace refuses a pipe', async () => {
    expect((await write('trace', newPipe())).errors).toContain('not a regular file');
  });
});
