import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Contender, Trial } from '../../harness/row.ts';

const beside = (name: string): string => fileURLToPath(new URL(`./${name}.js`, import.meta.url));

/** The `hsdk` command. */
export const command: string = fileURLToPath(
  new URL('../bin/hsdk.js', import.meta.resolve('@hsdk/cli')),
);

/** The pipeline that the command is given, as TypeScript. */
export const chainFile: string = fileURLToPath(
  new URL('../../../src/workloads/command/chain.ts', import.meta.url),
);

/** Times a process of Node's in milliseconds, from outside. Its result is the first line that it prints. */
export async function timeProcess(...args: string[]): Promise<Trial> {
  const startMs = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, args, { maxBuffer: 2 ** 28 });
  return { figure: performance.now() - startMs, result: stdout.split('\n', 1)[0] };
}

/** Each way of sending `size` integers through eight steps, as a whole process. */
export const programs: Readonly<Record<string, Contender>> = {
  'hsdk run': (size) => timeProcess(command, 'run', chainFile, '--arg', `count=${size}`),
  'the library': (size) => timeProcess(beside('library'), `${size}`),
  'RxJS 7': (size) => timeProcess(beside('rxjs'), `${size}`),
  'RxJS 7 under tsx': (size) =>
    timeProcess(
      '--import',
      import.meta.resolve('tsx'),
      chainFile.replace(/chain\.ts$/, 'rxjs.ts'),
      `${size}`,
    ),
};
