// Where this copy of the command came from, which decides where its other packages are.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { shellWord } from '../terminal/shell.ts';

const own = fileURLToPath(new URL('../../', import.meta.url));

/** The root of the checkout that holds the command, if one does. */
export function checkout(): string | undefined {
  const root = resolve(own, '../..');
  return existsSync(join(root, 'tools/packaging/bin/tarballs.js')) ? root : undefined;
}

/** The folder of tarballs that the command was installed from, if it was. */
export function tarballFolder(): string | undefined {
  const fromGit = resolve(own, '../../../tarballs');
  if (own.includes(join('/dist/node_modules/')) && existsSync(fromGit)) return fromGit;
  const [project] = own.split(`${sep}node_modules${sep}`);
  const file = join(project, 'package.json');
  if (!existsSync(file)) return undefined;
  const { dependencies, devDependencies } = JSON.parse(readFileSync(file, 'utf8').trim());
  const [, tarball] =
    /^file:(.+\.tgz)$/.exec({ ...dependencies, ...devDependencies }['@hsdk/cli']) ?? [];
  return tarball && dirname(resolve(project, tarball));
}

/** The command that makes a missing package available to the file that imports it. */
export function installAdvice(name: string, importer = ''): string {
  const shortName = /^@hsdk\/(.+)/.exec(name)?.[1];
  const root = checkout();
  if (root !== undefined) {
    const isMember = shortName !== undefined && existsSync(join(root, 'packages', shortName));
    const isOurs = ['packages', 'examples'].some((it) => importer.startsWith(join(root, it, sep)));
    if (isMember || isOurs) return `npm run setup --prefix ${shellWord(root)}`;
  }
  return shortName && tarballFolder() ? `npx hsdk add ${shortName}` : `npm install ${name}`;
}
