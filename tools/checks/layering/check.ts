import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { sourceFiles, workspaces } from '../repository.ts';
import { importsOf } from './imports.ts';
import { buildsOn, core, engine, mayImport } from './table.ts';

type Section =
  | 'dependencies'
  | 'peerDependencies'
  | 'peerDependenciesMeta'
  | 'optionalDependencies'
  | 'devDependencies';
type Manifest = { name: string } & { [Key in Section | 'exports']?: Record<string, unknown> };

/** A published package or an example, and the rules that hold for it. */
interface Member {
  readonly folder: string;
  readonly manifest: Manifest;
  readonly isCore: boolean;
  readonly allowed: readonly string[];
}

const scope = '@hsdk/';

function readMember(folder: string, isCore: boolean, allowed: Iterable<string>): Member {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return { folder, manifest, isCore, allowed: [...allowed].map((name) => scope + name) };
}

function installedWith({
  dependencies,
  peerDependencies,
  peerDependenciesMeta,
  optionalDependencies,
}: Manifest): string[] {
  return Object.keys({
    ...dependencies,
    ...peerDependencies,
    ...peerDependenciesMeta,
    ...optionalDependencies,
  });
}

function forbiddenDependencies({ manifest, isCore, allowed }: Member): string[] {
  // Tests may use higher packages, but not those of a core package: the build would have a cycle.
  const forTests = isCore ? Object.keys(manifest.devDependencies ?? {}) : [];
  return [...installedWith(manifest), ...forTests].filter(
    (name) => name.startsWith(scope) && !allowed.includes(name),
  );
}

function importFault(
  { folder, manifest, isCore, allowed }: Member,
  file: string,
  specifier: string,
  packages: readonly Member[],
): string | undefined {
  if (/^(\.|\/|file:)/.test(specifier)) {
    const target = resolve(dirname(file), specifier.replace(/^file:/, ''));
    const isOwn = target.startsWith(folder + sep) && !specifier.includes('node_modules');
    return isOwn ? undefined : 'lies outside its package; import a published name';
  }
  if (specifier.startsWith('node:') || isBuiltin(specifier)) {
    const isFenced = relative(folder, dirname(file)).split(sep).includes('node');
    return !isCore || isFenced ? undefined : 'needs Node; move the code to a node/ folder';
  }
  if (!specifier.startsWith(scope)) return undefined;
  const name = specifier.split('/', 2).join('/');
  if (name !== manifest.name) {
    if (!allowed.includes(name)) return 'is not below it in the layering table';
    if (!installedWith(manifest).includes(name)) return 'is not among its dependencies';
  }
  if (specifier === '@hsdk/graph/backend' && !engine.includes(manifest.name.slice(scope.length))) {
    return 'is for the engine alone; see @hsdk/graph/add-on';
  }
  const exported = packages.find((other) => other.manifest.name === name)?.manifest.exports ?? {};
  const subpath = `.${specifier.slice(name.length)}`;
  return subpath === '.' || subpath in exported ? undefined : `is not in the exports of ${name}`;
}

/** Every way in which the packages and examples under `root` break the layering, one a line. */
export function layeringViolations(root: string): string[] {
  const where = (path: string): string => relative(root, path).replaceAll(sep, '/');
  const packages = workspaces(root, 'packages').map((folder) =>
    readMember(folder, core.includes(basename(folder)), mayImport.get(basename(folder)) ?? []),
  );
  const examples = workspaces(root, 'examples').map((folder) =>
    readMember(folder, false, [...mayImport.keys(), ...(buildsOn.get(basename(folder)) ?? [])]),
  );
  const unlisted = packages
    .filter(({ folder }) => !mayImport.has(basename(folder)))
    .map(({ folder }) => `${where(folder)}: add it to tools/checks/layering/table.ts`);
  const faults = [...packages, ...examples].flatMap((member) => [
    ...forbiddenDependencies(member).map(
      (name) =>
        `${where(member.folder)}/package.json: ${name} is not below it in the layering table`,
    ),
    ...sourceFiles(member.folder)
      .filter((file) => !file.startsWith(join(member.folder, 'test') + sep))
      .flatMap((file) =>
        importsOf(file).flatMap((specifier) => {
          const fault = importFault(member, file, specifier, [...packages, ...examples]);
          return fault === undefined ? [] : [`${where(file)}: ${specifier} ${fault}`];
        }),
      ),
  ]);
  return [...unlisted, ...faults];
}
