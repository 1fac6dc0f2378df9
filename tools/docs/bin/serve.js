// `npm run docs`: serves the manual on loopback, and follows edits under docs/.
import { watch } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vitepress';
import { prepareManual, prepareSite } from '../src/prepare.js';
import { root } from '../src/repository.js';

/** @param {string[]} faults */
function warn(faults) {
  for (const fault of faults) console.error(`warning: ${fault}`);
}

console.error('Making the API reference…');
warn(await prepareSite());
const server = await createServer(join(root, 'tools/docs'), { host: '127.0.0.1' });
await server.listen();
console.log(`The manual is at ${server.resolvedUrls?.local[0]} (Ctrl-C stops it)`);

/** @type {NodeJS.Timeout | undefined} */
let timer;
for (const folder of ['docs', 'docs/guide', 'docs/reference']) {
  watch(join(root, folder), () => {
    // An editor saves in several steps, between which the file may be missing.
    clearTimeout(timer);
    timer = setTimeout(() => warn(prepareManual()), 200);
  });
}
