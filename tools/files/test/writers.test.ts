import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { ms } from '@hsdk/graph';
import { beforeEach, describe, expect, test } from 'vitest';
import { needsProgram } from '../../checks/needs.ts';
import { elsewhere, logged, newFolder, underWay, untilEmitted, write } from './rig/runs.ts';
import { writers } from './rig/writers.js';

const [ffmpeg, prlimit] = [needsProgram('ffmpeg'), needsProgram('prlimit')];
const overwrite = true;
const completed = { state: 'completed', errors: '' };
const failedWith = (text) => ({ state: 'failed', errors: expect.stringContaining(text) });

for (const [kind, { name, first = name, sink, exists, count }] of Object.entries(writers)) {
  describe.skipIf(sink === 'video' && ffmpeg.missing)(kind, () => {
    // `file` is `path`, or the first of the files that it stands for.
    let [folder, path, file] = ['', '', ''];
    beforeEach(() => {
      folder = newFolder();
      [path, file] = [join(folder, name), join(folder, first)];
    });

    const putOld = () => writeFileSync(file, 'old');
    const expectOnlyOld = () =>
      expect([readdirSync(folder), readFileSync(file, 'latin1')]).toEqual([[first], 'old']);

    /** Checks that the old file is whole, and counts the frames in the draft that `log` names. */
    function countBeside(log = logged.join()) {
      const [draft, ...others] = readdirSync(folder).filter((it) => it !== first);
      expect([readFileSync(file, 'latin1'), others]).toEqual(['old', []]);
      expect(log).toContain(join(folder, draft));
      return count(join(folder, draft, first === name ? '' : name));
    }

    test('a file that is there is refused, and left alone', async () => {
      putOld();
      expect(await write(kind, path)).toEqual(failedWith(exists));
      expectOnlyOld();
    });

    test('it is replaced when asked, with its permissions', async () => {
      putOld();
      chmodSync(file, 0o660);
      expect(await write(kind, relative('.', path), { overwrite })).toEqual(completed);
      expect([count(path), statSync(file).mode & 0o777]).toEqual([5, 0o660]);
      expect(readdirSync(folder).join()).not.toContain('partial');
    });

    test.skipIf(first !== name)('a link stays a link', async () => {
      const real = join(folder, 'real');
      writeFileSync(real, 'old');
      symlinkSync('real', path);
      expect(await write(kind, path, { overwrite })).toEqual(completed);
      expect([count(path), lstatSync(path).isSymbolicLink()]).toEqual([5, true]);
    });

    test('of two runs on one path, the second is refused, even with overwrite', async () => {
      const { session, ended } = await underWay(kind, path);
      expect((await write(kind, path)).errors).toMatch(new RegExp(`${exists}|FILE_IN_USE`));
      expect(await write(kind, path, { overwrite })).toEqual(failedWith('FILE_IN_USE'));
      session.requestStop({ drain: true });
      expect((await ended).state).toBe('stopped');
      expect(count(path)).toBe(session.stats().outputs['frames.out'].emitted);
    });

    test('two writers of one run are refused, under any names and on any threads', async () => {
      putOld();
      const alias = join(newFolder(), 'alias');
      symlinkSync(folder, alias);
      const outcome = await write(kind, [path, join(alias, name)], { overwrite, threads: true });
      expect(outcome).toEqual(failedWith('FILE_IN_USE'));
      expectOnlyOld();
    });

    test('a run that fails to start leaves no trace, and frees the path', async () => {
      expect(await write(kind, path, { failsToStart: true })).toEqual(failedWith('no device'));
      expect(readdirSync(folder)).toEqual([]);
      putOld();
      const outcome = await write(kind, path, { overwrite, failsToStart: true });
      expect(outcome).toEqual(failedWith('no device'));
      expectOnlyOld();
    });

    test('after a failure, the new data lies beside the old file', async () => {
      putOld();
      expect(await write(kind, path, { overwrite, failAt: 4 })).toEqual(failedWith('broke'));
      expect(countBeside()).toBeGreaterThan(0);
    });

    test.each([false, true])(
      'and after a drain of a finite source; threads: %s',
      async (threads) => {
        putOld();
        const { session, ended } = await underWay(kind, path, { overwrite, threads });
        session.requestStop({ drain: true });
        expect((await ended).state).toBe('stopped');
        expect(countBeside()).toBe(session.stats().outputs['frames.out'].emitted);
      },
    );

    test('a drain is the true end of a live source, and a duration that of any', async () => {
      putOld();
      const { session, ended } = await underWay(kind, path, { overwrite, live: true });
      session.requestStop({ drain: true });
      await ended;
      expect(count(path)).toBe(session.stats().outputs['frames.out'].emitted);
      putOld();
      await write(kind, path, { overwrite, count: 1e5, duration: ms(50) });
      expect(readFileSync(file, 'latin1')).not.toBe('old');
    });

    test('a file that somebody changes meanwhile is not replaced', async () => {
      writeFileSync(file, 'older');
      const { session, ended } = await underWay(kind, path, { overwrite, live: true });
      putOld();
      session.requestStop({ drain: true });
      const { errors } = await ended;
      expect(errors).toContain('FILE_IN_USE');
      expect(countBeside(errors)).toBeGreaterThan(2);
    });

    test('an input of the run is refused, under any name', async () => {
      putOld();
      const [soft, hard] = ['soft', 'hard'].map((it) => join(newFolder(), it));
      symlinkSync(file, soft);
      linkSync(file, hard);
      for (const input of [relative('.', path), soft, hard]) {
        const outcome = await write(kind, path, {
          overwrite,
          reads: [input],
          threads: input === hard,
        });
        expect(outcome).toEqual(failedWith('FILE_IS_INPUT'));
      }
      expectOnlyOld();
    });

    test.skipIf(!sink).each([false, true])(
      'a restart goes on; overwrite: %s',
      async (overwrite) => {
        if (overwrite) putOld();
        const { session, ended } = await underWay(kind, path, { overwrite, live: true });
        expect((await session.restart('writer0')).ok).toBe(true);
        await untilEmitted(session, session.stats().outputs['frames.out'].emitted + 3);
        session.requestStop({ drain: true });
        expect(await ended).toEqual({ state: 'stopped', errors: '' });
        expect(count(path)).toBe(session.stats().outputs['frames.out'].emitted);
        expect(logged.join()).not.toContain(folder);
      },
    );
  });
}

test.skipIf(prlimit.missing)('a full disk leaves no torn row', async () => {
  const path = join(newFolder(), 'out.csv');
  const prefix = [prlimit.path, '--fsize=20000'];
  expect((await elsewhere('csv', path, { count: 150 }, { prefix }).ended).code).toBe(1);
  expect(readFileSync(path, 'utf8')).toMatch(/^time_ns,text,last\n(\d+,"x{999}",12345\n)+$/);
});

test.skipIf(ffmpeg.missing)("a playlist's segments are protected with it", async () => {
  const folder = newFolder();
  const [path, segment] = ['live.m3u8', 'live0.ts'].map((name) => join(folder, name));
  writeFileSync(segment, 'old');
  expect(await write('video', path)).toEqual(failedWith('live0.ts exists'));
  await write('video', path, { overwrite, failAt: 4 });
  expect(readFileSync(segment, 'latin1')).toBe('old');
  expect(await write('video', path, { overwrite })).toEqual(completed);
  expect(writers.video.count(path)).toBe(5);
});
