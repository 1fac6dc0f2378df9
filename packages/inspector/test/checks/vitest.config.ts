import { defineConfig } from 'vitest/config';

// These watch real-time runs in two browsers, for seconds each, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ['packages/inspector/test/checks/*.check.ts'],
    maxWorkers: 1,
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
    server: { deps: { external: [/\/dist\//] } },
  },
});
