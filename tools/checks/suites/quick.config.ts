import { configDefaults, defineConfig } from 'vitest/config';
import base from '../../../vitest.config.ts';
import { slowTests } from './slow.config.ts';

export default defineConfig({
  test: { ...base.test, exclude: [...configDefaults.exclude, ...slowTests] },
});
