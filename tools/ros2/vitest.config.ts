import { defineConfig } from 'vitest/config';
import { LOOPBACK_ENV } from './src/peers.ts';

// These tests compile their peers and wait for discovery, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ['tools/ros2/test/*.check.ts'],
    env: LOOPBACK_ENV,
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000, interval: 10 } },
    server: { deps: { external: [/\/dist\//] } },
  },
});
