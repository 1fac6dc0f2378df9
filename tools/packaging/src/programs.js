import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { readManifest, root } from './workspace.js';

// An npm that runs a script hands it its own settings: --force, --prefix, --silent, --omit. They
// are not meant for the installs made here, but how to reach the registry is.
const inherited = /^npm_(?!config_(.*registry|cache|userconfig|.*proxy|cafile|\/\/))/;
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !inherited.test(key)));

/**
 * Runs a program. If it fails, the error holds all that it printed.
 * @param {string} cwd
 * @param {string[]} command
 * @param {Record<string, string>} [variables]
 * @returns {Promise<string>} Its standard output.
 */
export async function execute(cwd, [program, ...args], variables = {}) {
  // On Windows, npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && /^np[mx]$/.test(program);
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  const options = { cwd, shell, env: { ...env, ...variables }, maxBuffer: 2 ** 26 };
  try {
    return (await promisify(execFile)(program, words, options)).stdout;
  } catch (error) {
    const { message, stdout = '' } = /** @type {Error & { stdout?: string }} */ (error);
    throw new Error(`${message}${stdout}`.trimEnd());
  }
}

/**
 * Runs the repository's own version of pnpm at its root.
 * @param {string[]} args
 */
export function pnpm(args) {
  return execute(root, ['npx', '-y', readManifest(root).packageManager, ...args]);
}

/** @param {{ name: string }[]} members */
export function filtersFor(members) {
  return members.map(({ name }) => `--filter=${name}`);
}

/** How pnpm installs without a question, even over what npm has put there. */
export const installArgs = ['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'];
