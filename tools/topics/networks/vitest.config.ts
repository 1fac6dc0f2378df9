import { defineConfig } from 'vitest/config';

// These tests wait on slow links and absent servers for many seconds, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ['tools/topics/networks/*.test.ts'],
    maxConcurrency: 8,
    testTimeout: 120_000,
    server: { deps: { external: [/\/dist\//] } },
  },
});
