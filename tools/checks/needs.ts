import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { repositoryRoot } from './repository.ts';

/** Something from outside the repository that a test needs. */
export interface Need {
  /** Its absolute path; for a program that is missing, its name. */
  readonly path: string;
  /** Whether it is absent, for `describe.skipIf(need.missing)`. */
  readonly missing: boolean;
  /** Why the test is skipped, for `context.skip(need.missing, need.reason)`; empty when present. */
  readonly reason: string;
}

function present(path: string): Need {
  return { path, missing: false, reason: '' };
}

function absent(path: string, reason: string): Need {
  if (process.env.CI === 'true') throw new Error(`${reason}, and with CI=true no test may skip`);
  // `skipIf` has no place for a reason, so it is said here.
  console.warn(`Skipping tests: ${reason}`);
  return { path, missing: true, reason };
}

/** A file or folder under the `shared` folder beside the repository. Throws if CI lacks it. */
export function needsData(relativePath: string): Need {
  const path = resolve(repositoryRoot, '../shared', relativePath);
  return existsSync(path) ? present(path) : absent(path, `../shared/${relativePath} is absent`);
}

/**
 * Has WebGPU run on the CPU, with Chromium's Vulkan driver, so that tests give the same anywhere.
 * `HSDK_TEST_GPU=hardware` leaves the choice to the system. Throws if CI lacks the driver.
 */
export function needsGpu(): Need {
  if (process.env.HSDK_TEST_GPU === 'hardware') return present('');
  const path = '/usr/lib/chromium/vk_swiftshader_icd.json';
  process.env.VK_ICD_FILENAMES = path;
  return existsSync(path) ? present(path) : absent(path, `${path} is absent`);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A program on the PATH. Throws if CI lacks it. */
export function needsProgram(name: string): Need {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = folders.map((folder) => resolve(folder, name)).find(isProgram);
  return path === undefined ? absent(name, `${name} is not on the PATH`) : present(path);
}

/** The right to make user, mount and PID namespaces with `unshare`. Throws if CI lacks it. */
export function needsNamespaces(): Need {
  const { status } = spawnSync('unshare', ['--map-current-user', '-mpf', '--mount-proc', 'true']);
  return status === 0 ? present('unshare') : absent('unshare', 'unshare cannot make namespaces');
}
