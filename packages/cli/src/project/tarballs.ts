import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CommandError } from '../failure/command-error.ts';
import { checkout, tarballFolder } from '../installation/origin.ts';

/** The bytes of each package's tarball, by its name without `@hsdk/`. */
export type Tarballs = ReadonlyMap<string, Uint8Array>;

function readTarballs(folder: string): Tarballs {
  const tarballs = new Map<string, Uint8Array>();
  for (const file of existsSync(folder) ? readdirSync(folder) : []) {
    const [, name] = /^hsdk-([a-z][\w-]*?)(-\d+\.\d+\.\d+.*)?\.tgz$/.exec(file) ?? [];
    if (name === undefined) continue;
    if (tarballs.has(name)) {
      throw new CommandError(`${folder} has several versions of @hsdk/${name}`, {
        remedy: 'delete the older ones',
      });
    }
    tarballs.set(name, readFileSync(join(folder, file)));
  }
  if (tarballs.has('cli')) return tarballs;
  throw new CommandError(`the tarballs that hsdk was installed from are no longer in ${folder}`, {
    remedy: 'run this command in a checkout of hsdk',
  });
}

function packCheckout(root: string): Tarballs {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-tarballs-'));
  try {
    const args = [join(root, 'tools/packaging/bin/tarballs.js'), folder];
    const { status } = spawnSync(process.execPath, args, {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    if (status !== 0) throw new CommandError(`${root} could not be packed; nothing was written`);
    return readTarballs(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The packages that came with this command. There are none if it came from the registry. */
export function ownTarballs(): Tarballs | undefined {
  const root = checkout();
  if (root !== undefined) return packCheckout(root);
  const folder = tarballFolder();
  return folder === undefined ? undefined : readTarballs(folder);
}
