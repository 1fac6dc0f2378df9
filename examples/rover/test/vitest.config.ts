import { defineConfig } from 'vitest/config';

// These tests drive in real time, for seconds each, so `npm test` leaves them out.
export default defineConfig({
  test: { include: ['examples/*/test/*.check.ts'], testTimeout: 120_000, maxConcurrency: 3 },
});
