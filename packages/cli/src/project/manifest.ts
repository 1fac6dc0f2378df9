import { readFileSync } from 'node:fs';

/** The parts of a package.json that list packages. */
export type Manifest = Partial<
  Record<
    (typeof installedSections)[number] | 'peerDependencies' | 'overrides',
    Record<string, string>
  >
>;

/** The sections whose packages npm installs. */
export const installedSections = [
  'dependencies',
  'devDependencies',
  'optionalDependencies',
] as const;

const names = ['cli', 'compile', 'diagnostics', 'graph', 'operators', 'runtime', 'tensor'];
const packages = names.map((it) => `@hsdk/${it}`);

/** The version of a package that this command runs on. Each package has its entry in `dist/`. */
function dependencyOn(name: string): string {
  const manifest = new URL('../package.json', import.meta.resolve(name));
  return `^${JSON.parse(readFileSync(manifest, 'utf8')).version}`;
}

/** The package.json of a new project. */
export function projectManifest(folderName: string): Manifest {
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
      test: 'node run-tests.js',
    },
    dependencies: {
      ...Object.fromEntries(packages.map((it) => [it, dependencyOn(it)])),
      zod: '^4.0.0',
    },
    devDependencies: { '@types/node': '^20.19.0', tsx: '^4.20.0', typescript: '^7.0.0' },
  };
  return manifest;
}
