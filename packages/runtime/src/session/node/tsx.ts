import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import * as workerThreads from 'node:worker_threads';

/** What `npx tsx` has Node import, and what a user would write. */
const tsxImport = /(?:^|=)(?:tsx|tsx\/esm|(file:.*\/tsx\/dist\/loader\.mjs))$/;

/**
 * Lets a worker import TypeScript, if it was started with tsx. tsx does that itself only where
 * `isInternalThread` tells a worker from the thread of the module hooks, and Node 20 lacks that.
 */
export async function registerTsx(): Promise<void> {
  if ('isInternalThread' in workerThreads) return;
  const args = [...process.execArgv, ...(process.env.NODE_OPTIONS ?? '').split(' ')];
  const found = args.map((it) => tsxImport.exec(it)).find((it) => it !== null);
  if (!found) return;
  const path = createRequire(found[1] ?? pathToFileURL('package.json')).resolve('tsx/esm/api');
  // The CommonJS build of that module cannot find its hooks.
  (await import(pathToFileURL(path.replace(/\.cjs$/, '.mjs')).href)).register();
}
