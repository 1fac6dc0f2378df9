import { existsSync } from 'node:fs';
import { CommandError } from './failure/command-error.ts';
import { installAdvice } from './installation/origin.ts';
import { installLoader } from './loader/install.ts';
import { packageOf } from './loader/specifiers.ts';

function find(specifier: string): string | undefined {
  try {
    const url = import.meta.resolve(specifier);
    return existsSync(new URL(url)) ? url : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Where an add-on's module is, for a run's `observers`, `transports` or `devices`. It is looked for
 * beside the command, then in the current folder's project; failing both, it is asked for by name.
 *
 * @param purpose What needs it, as the user typed it: `--record`, or `hsdk replay`.
 */
export async function addOnUrl(specifier: string, purpose: string): Promise<string> {
  const beside = find(specifier);
  if (beside !== undefined) return beside;
  await installLoader();
  const inProject = find(specifier);
  if (inProject !== undefined) return inProject;
  const name = packageOf(specifier);
  throw new CommandError(`${purpose} needs ${name}, which is not installed`, {
    remedy: installAdvice(name),
  });
}

/**
 * Imports an add-on, as in `loadAddOn<typeof import('@hsdk/mcap')>('@hsdk/mcap', '--record')`.
 * List it in package.json as a dev dependency, for its types, and in `peerDependenciesMeta` alone,
 * which pnpm reads as an optional peer. For a listed peer, npm misplaces a project's tarballs.
 */
export async function loadAddOn<Module>(specifier: string, purpose: string): Promise<Module> {
  return import(await addOnUrl(specifier, purpose));
}
