import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execute } from '../programs.js';
import { installPackages, npmInstall } from '../tarballs.js';
import { root } from '../workspace.js';

/** With `--no`, npx never turns to the registry for a command that is missing. */
const hsdk = ['npx', '--no', 'hsdk'];

/**
 * Runs the demo, and then a new project with its scripts.
 * @param {string} folder
 */
async function useCommand(folder) {
  assert.match(await execute(folder, [...hsdk, 'demo']), /tilt error +\d/);
  // Beside the folder and not in it, so that the project finds only what it asks for.
  const project = `${folder}-project`;
  await execute(folder, [...hsdk, 'init', project]);
  await npmInstall(project);
  assert.match(await execute(project, ['npm', 'test']), /pass 2/);
  assert.match(await execute(project, ['npm', 'run', 'check']), /ok: thermometer/);
  assert.match(await execute(project, ['npm', 'start', '--', '--simulated']), /completed/);
  assert.match(await execute(project, [...hsdk, 'graph', 'pipeline.ts', '-f', 'svg']), /^<svg/);
}

/**
 * @param {string} folder
 * @param {import('../tarballs.js').Tarballs} tarballs
 */
export async function checkCommand(folder, tarballs) {
  await installPackages(folder, ['@hsdk/cli'], tarballs);
  await useCommand(folder);
}

/**
 * Commits the working tree to a new repository, so that what is not yet committed is checked too.
 * @param {string} copy
 */
async function snapshot(copy) {
  const listed = await execute(root, ['git', 'ls-files', '-coz', '--exclude-standard']);
  for (const file of listed.split('\0')) {
    if (file !== '' && existsSync(join(root, file))) cpSync(join(root, file), join(copy, file));
  }
  const author = ['-c', 'user.name=check', '-c', 'user.email=check@localhost'];
  await execute(copy, ['git', 'init']);
  await execute(copy, ['git', 'add', '.']);
  await execute(copy, ['git', ...author, 'commit', '--no-gpg-sign', '--message=Snapshot']);
}

/** @param {string} folder */
export async function checkGitInstall(folder) {
  const [repository, user] = [join(folder, 'repository'), join(folder, 'user')];
  await snapshot(repository);
  mkdirSync(user);
  writeFileSync(join(user, 'package.json'), '{}');
  // The sources are those that were just built, so that work is not done again.
  const cache = { TURBO_CACHE_DIR: join(root, '.turbo/cache') };
  await npmInstall(user, [`git+${pathToFileURL(repository)}`], cache);
  await useCommand(user);
}
