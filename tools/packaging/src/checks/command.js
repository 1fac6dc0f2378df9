import assert from 'node:assert/strict';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execute } from '../programs.js';
import { installPackages, npmInstall } from '../tarballs.js';
import { root } from '../workspace.js';

/** With `--no`, npx never turns to the registry for a command that is missing. */
const hsdk = ['npx', '--no', 'hsdk'];

/** The sources are those that were just built, so that work is not done again. */
const cache = { TURBO_CACHE_DIR: join(root, '.turbo/cache') };

/** @param {string} folder */
async function commitAll(folder) {
  const author = ['-c', 'user.name=check', '-c', 'user.email=check@localhost'];
  await execute(folder, ['git', 'init']);
  await execute(folder, ['git', 'add', '.']);
  await execute(folder, ['git', ...author, 'commit', '--no-gpg-sign', '--message=Snapshot']);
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
  await commitAll(copy);
}

/**
 * Makes a project with the command that `source` has, and installs it.
 * @param {string} source
 */
async function startProject(source) {
  // Beside the folder and not in it, so that the project finds only what it asks for.
  const project = `${source}-project`;
  await execute(source, [...hsdk, 'init', project], cache);
  await npmInstall(project);
  return project;
}

/**
 * Clones a project, removes it and the hsdk that made it, and runs the clone's scripts.
 * @param {string} project
 * @param {string} source
 */
async function useClone(project, source) {
  const clone = `${project}-clone/elsewhere`;
  await commitAll(project);
  await execute(project, ['git', 'clone', '.', clone]);
  for (const folder of [project, source]) rmSync(folder, { recursive: true });
  const { packages } = JSON.parse(readFileSync(join(clone, 'package-lock.json'), 'utf8'));
  for (const [path, { resolved }] of Object.entries(packages)) {
    if (!/@hsdk\/[^/]+$/.test(path)) continue;
    assert.match(`${path} ${resolved}`, /^node_modules\/@hsdk\/[^/]+ file:vendor\/hsdk\/[^/]+$/);
  }
  await execute(clone, ['npm', 'ci', '--prefer-offline']);
  assert.match(await execute(clone, ['npm', 'test']), /pass 2/);
  assert.match(await execute(clone, ['npm', 'run', 'check']), /ok: thermometer/);
  assert.match(await execute(clone, ['npm', 'start', '--', '--simulated']), /completed/);
  assert.match(await execute(clone, [...hsdk, 'graph', 'pipeline.ts', '-f', 'svg']), /^<svg/);
  return clone;
}

/** @param {string} folder Has the command installed. */
async function useCommand(folder) {
  assert.match(await execute(folder, [...hsdk, 'demo']), /tilt error +\d/);
  await useClone(await startProject(folder), folder);
}

/**
 * @param {string} folder
 * @param {import('../tarballs.js').Tarballs} tarballs
 */
export async function checkCommand(folder, tarballs) {
  await installPackages(folder, ['@hsdk/cli'], tarballs);
  await useCommand(folder);
}

/** @param {string} folder */
export async function checkGitInstall(folder) {
  const [repository, user] = [join(folder, 'repository'), join(folder, 'user')];
  await snapshot(repository);
  mkdirSync(user);
  writeFileSync(join(user, 'package.json'), '{}');
  await npmInstall(user, [`git+${pathToFileURL(repository)}`], cache);
  await useCommand(user);
}

/**
 * Follows the guide's first page from a fresh checkout.
 * @param {string} folder
 */
export async function checkCheckout(folder) {
  const checkout = join(folder, 'hsdk');
  await snapshot(checkout);
  assert.match(await execute(checkout, ['npm', 'start']), /tilt error +\d/);
  const [pipeline, recording] = ['packages/cli/test/pipelines/count.ts', join(folder, 'run.mcap')];
  await execute(checkout, [...hsdk, 'run', pipeline, '--record', recording]);
  assert.match(await execute(checkout, [...hsdk, 'info', recording]), /messages/);

  const project = await startProject(checkout);
  await execute(project, [...hsdk, 'add', 'ipc']);
  appendFileSync(join(checkout, 'packages/ipc/README.md'), 'A newer checkout.\n');
  await execute(checkout, [...hsdk, 'update', project], cache);
  const clone = await useClone(project, checkout);
  assert.match(readFileSync(join(clone, 'node_modules/@hsdk/ipc/README.md'), 'utf8'), /A newer/);
}
