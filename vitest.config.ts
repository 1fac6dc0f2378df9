import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,examples,tools}/*/test/**/*.test.ts'],
    // Many tests wait on child processes, so every core is worth using, on a small machine too.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    setupFiles: ['tools/checks/seed.ts'],
    // Tests import the built packages, and Node loads them exactly as it does for users.
    server: { deps: { external: [/\/dist\//] } },
  },
});
