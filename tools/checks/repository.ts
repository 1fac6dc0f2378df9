import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The absolute path of the repository. */
export const repositoryRoot: string = fileURLToPath(new URL('../..', import.meta.url));

/** The folders of the workspace packages in one group, such as `examples`. */
export function workspaces(root: string, group: string): string[] {
  const folder = join(root, group);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => join(folder, name))
    .filter((path) => existsSync(join(path, 'package.json')));
}

/** The TypeScript and JavaScript files under a folder, apart from installed and built ones. */
export function sourceFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return /\.[cm]?[jt]sx?$/.test(entry.name) ? [path] : [];
    return ['node_modules', 'dist'].includes(entry.name) ? [] : sourceFiles(path);
  });
}
