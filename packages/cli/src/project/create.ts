import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { CommandError } from '../failure/command-error.ts';
import { writeText } from '../pipeline/files.ts';
import { shellWord } from '../terminal/shell.ts';
import { printResult } from '../terminal/streams.ts';
import { projectManifest } from './manifest.ts';
import { ownTarballs } from './tarballs.ts';
import { useVendored, vendor, vendorFolder } from './vendor.ts';

const template = new URL('../../template/', import.meta.url);

/** npm leaves a `.gitignore` out of a package, so the template's has another name. */
const renamed: Readonly<Record<string, string>> = { gitignore: '.gitignore' };

/** Writes a small project into a folder: all of its files or, if one is there already, none. */
export function createProject(folder: string): void {
  const root = resolve(folder);
  const files = new Map<string, string>();
  for (const name of readdirSync(template)) {
    files.set(renamed[name] ?? name, readFileSync(new URL(name, template), 'utf8'));
  }
  const taken = ['package.json', ...files.keys(), vendorFolder].filter((name) =>
    existsSync(join(root, name)),
  );
  if (taken.length > 0) {
    throw new CommandError(`${folder} already has ${taken.join(', ')}`, {
      remedy: 'name a new folder; nothing was written',
    });
  }
  const manifest = projectManifest(basename(root));
  const tarballs = ownTarballs();
  mkdirSync(root, { recursive: true });
  if (tarballs !== undefined) {
    vendor(root, tarballs);
    useVendored(root, manifest);
  }
  files.set('package.json', `${JSON.stringify(manifest, null, 2)}\n`);
  for (const [name, text] of files) writeText(join(root, name), text);
  const enter = root === process.cwd() ? [] : [`cd ${shellWord(folder)}`];
  const steps = [...enter, 'npm install', 'npm start', 'npm test'].map((step) => `  ${step}`);
  const created = [...files.keys(), ...(tarballs ? [vendorFolder] : [])];
  printResult([`Created ${created.join(', ')}. Next:`, '', ...steps].join('\n'));
}
