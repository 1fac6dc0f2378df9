import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

/** Runs a Node program and gives the lines it printed. Throws if it fails, or warns of anything. */
export async function linesPrintedBy(program: URL): Promise<string[]> {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [fileURLToPath(program)]);
  if (stderr !== '') throw new Error(`${program} wrote to standard error:\n${stderr}`);
  return stdout.trimEnd().split('\n');
}
