import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { escapeControls } from '@hsdk/diagnostics';
import { CommandError } from '../failure/command-error.ts';
import { writeText } from '../pipeline/files.ts';
import { printResult } from '../terminal/streams.ts';
import { projectManifest } from './manifest.ts';

const template = new URL('../../template/', import.meta.url);

/** npm leaves a `.gitignore` out of a package, so the template's has another name. */
const renamed: Readonly<Record<string, string>> = { gitignore: '.gitignore' };

function shellWord(text: string): string {
  const word = escapeControls(text.startsWith('-') ? `./${text}` : text);
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Writes a small project into a folder: all of its files or, if one is there already, none. */
export function createProject(folder: string): void {
  const root = resolve(folder);
  const files = new Map([['package.json', projectManifest(basename(root))]]);
  for (const name of readdirSync(template)) {
    files.set(renamed[name] ?? name, readFileSync(new URL(name, template), 'utf8'));
  }
  const taken = [...files.keys()].filter((name) => existsSync(join(root, name)));
  if (taken.length > 0) {
    throw new CommandError(`${folder} already has ${taken.join(', ')}`, {
      remedy: 'name a new folder; nothing was written',
    });
  }
  mkdirSync(root, { recursive: true });
  for (const [name, text] of files) writeText(join(root, name), text);
  const enter = root === process.cwd() ? [] : [`cd ${shellWord(folder)}`];
  const steps = [...enter, 'npm install', 'npm start', 'npm test'].map((step) => `  ${step}`);
  printResult([`Created ${[...files.keys()].join(', ')}. Next:`, '', ...steps].join('\n'));
}
