// `npm run tarballs [-- FOLDER]`: builds and packs every published package.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, defaultFolder, pack } from '../src/tarballs.js';
import { published } from '../src/workspace.js';

const [given] = process.argv.slice(2);
// npm runs scripts at the repository's root, and says in INIT_CWD where the user typed.
const folder = given ? resolve(process.env.INIT_CWD ?? '.', given) : defaultFolder;
const members = published();
console.error(`Building and packing ${members.length} packages. The first time takes a while…`);
try {
  await build(members);
  if (!given) rmSync(folder, { recursive: true, force: true });
  await pack(members, folder);
  console.log(folder);
} catch (error) {
  console.error(`error: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
