// A project keeps hsdk's tarballs among its own files, and its package.json points to them.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installedSections, type Manifest } from './manifest.ts';
import type { Tarballs } from './tarballs.ts';

/** Where the tarballs are, within a project. */
export const vendorFolder = 'vendor/hsdk';

const pathOf = (name: string) => `${vendorFolder}/hsdk-${name}.tgz`;

/** The names, without `@hsdk/`, of the packages that a project holds. */
export function vendoredNames(project: string): string[] {
  const folder = join(project, vendorFolder);
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  return files.flatMap((file) => /^hsdk-(.+)\.tgz$/.exec(file)?.[1] ?? []);
}

/** Replaces a project's tarballs. */
export function vendor(project: string, tarballs: Tarballs): void {
  mkdirSync(join(project, vendorFolder), { recursive: true });
  for (const [name, bytes] of tarballs) writeFileSync(join(project, pathOf(name)), bytes);
  for (const name of vendoredNames(project)) {
    if (!tarballs.has(name)) rmSync(join(project, pathOf(name)));
  }
  // The usual .gitignore for Node leaves tarballs out.
  writeFileSync(join(project, vendorFolder, '.gitignore'), '!*.tgz\n');
}

/**
 * Points a manifest to the project's tarballs. The overrides do the same for what hsdk's packages
 * need of each other, so there is one copy of each and the registry is asked for none.
 */
export function useVendored(project: string, manifest: Manifest): void {
  const isStale = ([, spec]: [string, unknown]) => String(spec).startsWith(`file:${vendorFolder}/`);
  const overrides = Object.entries(manifest.overrides ?? {}).filter((it) => !isStale(it));
  for (const shortName of vendoredNames(project)) {
    const [name, spec] = [`@hsdk/${shortName}`, `file:${pathOf(shortName)}`];
    overrides.push([name, spec]);
    const sections = installedSections.filter((it) => manifest[it]?.[name] !== undefined);
    // A library keeps its range for a peer, and is developed against the tarball.
    if (sections.length === 0 && manifest.peerDependencies?.[name])
      sections.push('devDependencies');
    for (const section of sections) manifest[section] = { ...manifest[section], [name]: spec };
  }
  manifest.overrides = Object.fromEntries(overrides);
}
