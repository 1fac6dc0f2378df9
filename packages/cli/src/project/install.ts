import { type StdioOptions, spawnSync } from 'node:child_process';
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { nearestName } from '@hsdk/diagnostics';
import { CommandError, usageError } from '../failure/command-error.ts';
import { tarballFolder } from '../installation/origin.ts';
import { readText, writeText } from '../pipeline/files.ts';
import { shellWord } from '../terminal/shell.ts';
import { installedSections, type Manifest } from './manifest.ts';
import { ownTarballs } from './tarballs.ts';
import { useVendored, vendor, vendoredNames, vendorFolder } from './vendor.ts';

interface Lockfile {
  packages?: Record<string, { name?: string }>;
}

function npm(cwd: string, args: string[], stdio: StdioOptions) {
  // The install script of @hsdk/onnx's runtime would download CUDA libraries.
  const env = { ONNXRUNTIME_NODE_INSTALL: 'skip', ...process.env };
  // On Windows, npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32';
  const result = spawnSync('npm', args, { cwd, env, shell, stdio, encoding: 'utf8' });
  if (result.error) throw new CommandError(`npm could not be run: ${result.error.message}`);
  return result;
}

/** npm reports its own failures. This command's files may have been replaced by then. */
function npmInstall(project: string, names: string[] = []): void {
  process.exitCode = npm(project, ['install', ...names], 'inherit').status ?? 1;
}

function refuseOtherManagers(folder: string): void {
  if (existsSync(join(folder, 'package-lock.json'))) return;
  const lockfile = ['pnpm-lock.yaml', 'yarn.lock'].find((it) => existsSync(join(folder, it)));
  if (lockfile !== undefined) {
    throw new CommandError(`${folder} has ${lockfile}, and this command installs with npm`, {
      remedy: 'use it on a project that npm manages; `npx hsdk init FOLDER` makes one',
    });
  }
  if (dirname(folder) !== folder) refuseOtherManagers(dirname(folder));
}

/** The project that npm would install into: for a member of a workspace, the workspace. */
function projectOf(folder: string): string {
  const project = existsSync(join(folder, '.')) && npm(folder, ['prefix'], 'pipe').stdout.trim();
  if (!project || !existsSync(join(project, 'package.json'))) {
    throw new CommandError(`${folder} is no project: it has no package.json`, {
      remedy: `npx hsdk init ${shellWord(folder)}`,
    });
  }
  refuseOtherManagers(project);
  return project;
}

function readJson<Content>(file: string): Content {
  const text = readText(file);
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (error) {
    throw new CommandError(`${file} is not JSON: ${(error as Error).message}`);
  }
  if (content?.constructor !== Object) throw new CommandError(`${file} is not a JSON object`);
  return content as Content;
}

/** Replaces a JSON file, and keeps its indentation. */
function rewriteJson(file: string, content: object): void {
  const indent = /^[ \t]+(?=")/m.exec(readText(file))?.[0] ?? 2;
  writeText(file, `${JSON.stringify(content, null, indent)}\n`, { overwrite: true });
}

function isInstalled(manifest: Manifest, name: string): boolean {
  return installedSections.some((section) => manifest[section]?.[name] !== undefined);
}

/** Makes npm read the tarballs again. Their names and versions may be as before, their bytes not. */
function forgetInstalled(project: string): void {
  const file = join(project, 'package-lock.json');
  if (existsSync(file)) {
    const lockfile = readJson<Lockfile>(file);
    const kept = Object.entries(lockfile.packages ?? {}).filter(
      ([path, { name }]) => path === '' || !/(^|node_modules\/)@hsdk\//.test(name ?? path),
    );
    rewriteJson(file, { ...lockfile, packages: Object.fromEntries(kept) });
  }
  rmSync(join(project, 'node_modules/@hsdk'), { recursive: true, force: true });
}

/** `hsdk update`: gives a project the tarballs that came with this command, and installs them. */
export function updateProject(folder: string): void {
  const project = projectOf(folder);
  const file = join(project, 'package.json');
  const manifest = readJson<Manifest>(file);
  const isOwn = tarballFolder() === join(realpathSync(project), vendorFolder);
  const tarballs = isOwn ? undefined : ownTarballs();
  if (tarballs === undefined) {
    throw new CommandError('this copy of hsdk has no newer packages to give', {
      remedy: `in a checkout of hsdk, run: npx hsdk update ${shellWord(project)}`,
    });
  }
  // The project needs the command for `hsdk add`.
  if (!isInstalled(manifest, '@hsdk/cli')) {
    manifest.devDependencies = { ...manifest.devDependencies, '@hsdk/cli': '*' };
  }
  vendor(project, tarballs);
  useVendored(project, manifest);
  rewriteJson(file, manifest);
  forgetInstalled(project);
  npmInstall(project);
}

function requireKnown(name: string, known: string[], project: string): void {
  if (known.includes(name)) return;
  const near = nearestName(name, known);
  throw new CommandError(`there is no @hsdk/${name} here${near ? `; did you mean ${near}?` : ''}`, {
    remedy:
      `choose from ${known.join(', ')}. ` +
      `For more, run in a checkout of hsdk: npx hsdk update ${shellWord(project)}`,
  });
}

/** `hsdk add`: installs packages from the project's tarballs, or from where this command came. */
export function addPackages(given: readonly string[]): void {
  const names = given.map((name) => name.replace(/^@hsdk\//, ''));
  const invalid = names.find((name) => !/^[a-z][a-z\d-]*$/.test(name));
  if (invalid !== undefined) throw usageError(`${invalid} is not the name of an hsdk package`);
  const project = projectOf(process.cwd());
  const file = join(project, 'package.json');
  const manifest = readJson<Manifest>(file);
  const held = vendoredNames(project);
  const tarballs = held.length > 0 ? undefined : ownTarballs();
  const known = tarballs ? [...tarballs.keys()] : held;
  const fullNames = names.map((name) => `@hsdk/${name}`);
  if (known.length === 0) {
    npmInstall(project, fullNames);
    return;
  }
  for (const name of names) requireKnown(name, known, project);
  if (tarballs) vendor(project, tarballs);
  for (const name of fullNames) {
    if (isInstalled(manifest, name) || manifest.peerDependencies?.[name]) continue;
    manifest.dependencies = { ...manifest.dependencies, [name]: '*' };
  }
  useVendored(project, manifest);
  rewriteJson(file, manifest);
  npmInstall(project);
}
