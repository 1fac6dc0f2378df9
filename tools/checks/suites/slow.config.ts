import { defineConfig } from 'vitest/config';
import base from '../../../vitest.config.ts';

/** The tests that `npm test` leaves to `check:slow`, so that it stays under five minutes. */
export const slowTests: string[] = [
  'tools/{topics,bench}/test/**/*.test.ts',
  'tools/checks/test/bundled.test.ts',
  'examples/{face-detection,cameras}/test/**/*.test.ts',
  'packages/*/test/fuzz/**/*.test.ts',
  'packages/inspector/test/browser/**/*.test.ts',
  'packages/runtime/test/threads/stress.test.ts',
  'packages/cli/test/{mistakes,under-tsx}.test.ts',
];

export default defineConfig({ test: { ...base.test, include: slowTests } });
