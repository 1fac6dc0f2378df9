import { defineConfig } from 'vitest/config';
import base from '../../../vitest.config.ts';

// These need Python's `rosbags`, and start it many times, so `npm test` leaves them out.
export default defineConfig({ test: { ...base.test, include: ['tools/files/bags/*.check.ts'] } });
