import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

// The cases that start processes and wait out stalls, which are too slow for `npm test`.
export default defineConfig({ test: { ...base.test, include: ['tools/files/test/*.check.ts'] } });
