import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
export const hsdk = pathOf('../../../cli/bin/hsdk.js');

/** Starts a program that prints an inspector's address. */
export async function start(program: string, args: string[], env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      printed += chunk;
    });
  }
  const address = /http:\S+\/\w{32}\//;
  await expect.poll(() => printed).toMatch(address);
  return { child, url: address.exec(printed)[0], printed: () => printed };
}

/** Runs one of the test graphs with `hsdk run --inspect`. */
export const serve = (name: string) =>
  start(process.execPath, [hsdk, 'run', pathOf(`../graphs/${name}.js`), '--inspect']);
