// `npm run check:packages`: the packed packages, as a stranger gets them.
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkAlone } from '../src/checks/alone.js';
import { checkCheckout, checkCommand, checkGitInstall } from '../src/checks/command.js';
import { checkLibrary } from '../src/checks/library.js';
import { checkNameable } from '../src/checks/nameable.js';
import { checkTarball } from '../src/checks/tarball.js';
import { pack } from '../src/tarballs.js';
import { published } from '../src/workspace.js';

/** @typedef {[name: string, run: (folder: string) => Promise<void>]} Check */

/** Installs wait on the disk and the network about as much as on a core. */
const lanes = 3;

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'hsdk-packaging-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
process.on('SIGINT', () => process.exit(130));
const members = published();
const tarballs = await pack(members, scratch);

/** @type {Check[]} The slowest come first. */
const checks = [
  ['a fresh checkout makes and updates a project, whose clone runs', checkCheckout],
  ['git install, then the demo and a new project', checkGitInstall],
  ['a library emits declarations under npm', (folder) => checkLibrary(folder, 'npm', tarballs)],
  ['a library emits declarations under pnpm', (folder) => checkLibrary(folder, 'pnpm', tarballs)],
  ['declarations can import every public type', async () => checkNameable(members)],
  ...members.flatMap(
    /** @returns {Check[]} */
    (member) => [
      [
        `${member.name} installs and works alone`,
        (folder) =>
          member.name === '@hsdk/cli'
            ? checkCommand(folder, tarballs)
            : checkAlone(folder, member, tarballs),
      ],
      [`${member.name} has a sound tarball`, () => checkTarball(tarballs[member.name])],
    ],
  ),
];
const chosen = checks.filter(([name]) => name.includes(process.argv[2] ?? ''));
const queue = chosen.entries();
let failures = 0;

async function work() {
  for (const [index, [name, run]] of queue) {
    const startMs = performance.now();
    const folder = join(scratch, String(index));
    mkdirSync(folder);
    try {
      await run(folder);
      console.log(`ok      ${name} (${((performance.now() - startMs) / 1000).toFixed(1)} s)`);
    } catch (error) {
      failures++;
      console.log(`FAILED  ${name}\n${String(error).replace(/^/gm, '        ')}`);
    }
  }
}

await Promise.all(Array.from({ length: lanes }, work));
console.log(`${chosen.length - failures} of ${chosen.length} checks passed`);
process.exitCode = failures === 0 && chosen.length > 0 ? 0 : 1;
