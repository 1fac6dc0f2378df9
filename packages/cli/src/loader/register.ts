// Importing this module teaches its thread to load pipelines.
import module from 'node:module';
// Before Node 26, each import after the hooks makes a trip to their thread, so a worker
// gets its runtime first.
import '@hsdk/runtime';
import { register as registerTsx } from 'tsx/esm/api';
import { resolveSync } from './hooks.ts';

/** What Node 20's types lack. */
interface SyncHooks {
  registerHooks(hooks: { resolve: typeof resolveSync }): unknown;
}

// Hooks run last to first, so tsx finds the format of a file already decided.
// Node 26 deprecates `register`. Earlier lines have `registerHooks` too, but tsx uses it on only some.
if (Number.parseInt(process.versions.node, 10) >= 26) {
  (module as unknown as SyncHooks).registerHooks({ resolve: resolveSync });
} else {
  module.register('./hooks.js', import.meta.url);
}
registerTsx();
