import { dirname, resolve } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { needsData, needsProgram } from '../needs.ts';
import { repositoryRoot } from '../repository.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('a program on the PATH is found', () => {
  vi.stubEnv('PATH', dirname(process.execPath));
  expect(needsProgram('node')).toEqual({ path: process.execPath, missing: false, reason: '' });
});

test('what is absent gives a reason to skip', () => {
  vi.stubEnv('CI', '');
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect(needsData('data/no-such-file')).toEqual({
    path: resolve(repositoryRoot, '../shared/data/no-such-file'),
    missing: true,
    reason: '../shared/data/no-such-file is absent',
  });
  expect(needsProgram('no-such-program').missing).toBe(true);
  expect(warn).toHaveBeenLastCalledWith('Skipping tests: no-such-program is not on the PATH');
});

test('what is absent fails when CI=true', () => {
  vi.stubEnv('CI', 'true');
  expect(() => needsData('data/no-such-file')).toThrow('no test may skip');
  expect(() => needsProgram('no-such-program')).toThrow('no test may skip');
});
