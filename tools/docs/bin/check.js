// `npm run check:docs`: builds the site, and fails on a broken link or a name with no doc comment.
import { join } from 'node:path';
import { build } from 'vitepress';
import { brokenLinks } from '../src/built-links.js';
import { prepareSite } from '../src/prepare.js';
import { root, siteFolder } from '../src/repository.js';

/** @param {string[]} faults */
function failOn(faults) {
  for (const fault of faults) console.error(`error: ${fault}`);
  if (faults.length > 0) process.exit(1);
}

failOn(await prepareSite());
await build(join(root, 'tools/docs'));
failOn(brokenLinks(siteFolder));
