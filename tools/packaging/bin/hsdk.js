#!/usr/bin/env node
// The root package's `hsdk`: the checkout's own, or the one that prepare.js bundled.
import { existsSync } from 'node:fs';

const root = new URL('../../../', import.meta.url);
const folder = ['packages/cli/', 'dist/node_modules/@hsdk/cli/']
  .map((path) => new URL(path, root))
  .find((url) => existsSync(new URL('dist/index.js', url)));
if (folder === undefined) {
  console.error('error: hsdk is not built\n  fix: npm run setup');
  process.exit(1);
}
await import(new URL('bin/hsdk.js', folder).href);
