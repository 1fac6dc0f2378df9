#!/usr/bin/env node
// The root package's `hsdk`: the checkout's own, or the one that prepare.js bundled.
import { existsSync } from 'node:fs';

const root = new URL('../../../', import.meta.url);
const own = new URL('packages/cli/', root);
const folder = existsSync(own) ? own : new URL('dist/node_modules/@hsdk/cli/', root);
// Only a full build writes declarations. `npm start` has built no more than the demo needs.
if (folder === own && !existsSync(new URL('dist/index.d.ts', own))) {
  const { buildCommand } = await import('../src/quick-build.js');
  await buildCommand();
}
await import(new URL('bin/hsdk.js', folder).href);
