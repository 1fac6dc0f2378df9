import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const packages = ['cli', 'compile', 'graph', 'operators', 'runtime'].map((it) => `@hsdk/${it}`);

/** The version of a package that this command runs on. Each package has its entry in `dist/`. */
function dependencyOn(name: string): string {
  const folder = new URL('..', import.meta.resolve(name));
  const { version } = JSON.parse(readFileSync(new URL('package.json', folder), 'utf8'));
  // A build from source may be in no registry, so the project links to that very build.
  const isFromSource =
    version === '0.0.0' || /\/(packages|dist\/node_modules\/@hsdk)\/\w+\/$/.test(folder.pathname);
  if (!isFromSource) return `^${version}`;
  return `file:${resolve(fileURLToPath(folder))}`;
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
