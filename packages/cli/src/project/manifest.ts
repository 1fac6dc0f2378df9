import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const packages = ['cli', 'compile', 'graph', 'operators', 'runtime'].map((it) => `@hsdk/${it}`);

/** The folders of a checkout, of an install from git, and of a tarball that pnpm installed. */
const UNPUBLISHED = /\/(packages|dist\/node_modules\/@hsdk)\/\w+\/$|\/\.pnpm\/@hsdk\+\w+@file\+/;

/** npm notes where each package came from, in the `node_modules` that holds it. */
function isFromTarball(name: string, folder: URL): boolean {
  const record = new URL('../../.package-lock.json', folder);
  if (!existsSync(record)) return false;
  const { packages } = JSON.parse(readFileSync(record, 'utf8'));
  return packages?.[`node_modules/${name}`]?.resolved?.startsWith('file:') === true;
}

/** The version of a package that this command runs on. Each package has its entry in `dist/`. */
function dependencyOn(name: string): string {
  const folder = new URL('..', import.meta.resolve(name));
  // A build that came from no registry may be in none, so the project links to that very build.
  if (UNPUBLISHED.test(folder.pathname) || isFromTarball(name, folder)) {
    return `file:${resolve(fileURLToPath(folder))}`;
  }
  return `^${JSON.parse(readFileSync(new URL('package.json', folder), 'utf8')).version}`;
}

/** The package.json of a new project. */
export function projectManifest(folderName: string): string {
  const name = folderName
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
  const manifest = {
    name: name || 'pipeline',
    private: true,
    type: 'module',
    scripts: {
      start: 'hsdk run pipeline.ts --config params.yaml',
      check: 'tsc && hsdk check pipeline.ts --config params.yaml',
      test: 'node --import tsx --test pipeline.test.ts',
    },
    dependencies: {
      ...Object.fromEntries(packages.map((it) => [it, dependencyOn(it)])),
      zod: '^4.0.0',
    },
    devDependencies: { '@types/node': '^20.19.0', tsx: '^4.20.0', typescript: '^7.0.0' },
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}
