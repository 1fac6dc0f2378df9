import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openOutput } from '@hsdk/files';
import { afterEach, expect, test, vi } from 'vitest';
import { needsProgram } from '../../checks/needs.ts';
import { newFolder } from './rig/runs.ts';

const mkfifo = needsProgram('mkfifo');
const overwrite = true;
afterEach(() => vi.unstubAllEnvs());

function draftOver(path, text) {
  const file = openOutput(path, { overwrite });
  file.writeSync(Buffer.from(text));
  return file;
}

test('what cannot be a new file is refused', () => {
  const folder = newFolder();
  symlinkSync('circle', join(folder, 'circle'));
  symlinkSync('absent', join(folder, 'dangling'));
  expect(() => openOutput(join(folder, 'dangling'))).toThrow('FILE_EXISTS');
  for (const name of ['', 'new/', 'absent/file', 'circle']) {
    expect(() => openOutput(join(folder, name), { overwrite })).toThrow('FILE_WRITE_FAILED');
  }
  expect(readdirSync(folder)).toEqual(['circle', 'dangling']);
});

test('the longest name has a draft too', () => {
  const path = join(newFolder(), 'ü'.repeat(127));
  writeFileSync(path, 'old');
  draftOver(path, 'new').commitSync();
  expect(readFileSync(path, 'utf8')).toBe('new');
});

test('where no lock can be made, the second of two drafts still replaces nothing', () => {
  const path = join(newFolder(), 'a');
  writeFileSync(path, 'old');
  vi.stubEnv('TMPDIR', join(path, 'absent'));
  const [first, second] = [draftOver(path, 'one'), draftOver(path, 'two')];
  first.commitSync();
  expect(() => second.commitSync()).toThrow(second.path);
  expect([path, second.path].map((it) => readFileSync(it, 'utf8'))).toEqual(['one', 'two']);
});

test('a forced draft appears only when committed, and never over a newcomer', async () => {
  const path = join(newFolder(), 'a');
  const file = openOutput(path, { draft: true });
  expect(existsSync(path)).toBe(false);
  writeFileSync(path, 'theirs');
  await expect(file.commit()).rejects.toThrow('FILE_IN_USE');
  expect(readFileSync(path, 'utf8')).toBe('theirs');
});

test('an output that has ended takes no more', async () => {
  const path = join(newFolder(), 'a');
  const file = draftOver(path, 'all');
  await file.commit();
  file.discard();
  await expect(file.write(Buffer.from('more'))).rejects.toThrow('closed');
  expect(readFileSync(path, 'utf8')).toBe('all');
});

test.skipIf(mkfifo.missing)(
  "a pipe's reader may come late, and gets more than a pipe holds",
  async () => {
    const path = join(newFolder(), 'pipe');
    execFileSync(mkfifo.path, [path]);
    const file = openOutput(path);
    const written = file.write(Buffer.alloc(300_000)).then(() => file.commit());
    expect((await readFile(path)).length).toBe(300_000);
    await written;
  },
);
