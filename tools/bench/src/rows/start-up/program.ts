import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';

/** Times one of the programs in `workloads/start-up`, from outside its process. */
function program(name: string): Contender {
  const file = fileURLToPath(new URL(`../../workloads/start-up/${name}.js`, import.meta.url));
  return async () => {
    const start = performance.now();
    const child = spawn(process.execPath, [file], { stdio: ['ignore', 'pipe', 'inherit'] });
    let firstMs: number | undefined;
    let printed = '';
    child.stdout.on('data', (chunk) => {
      firstMs ??= performance.now() - start;
      printed += chunk;
    });
    const [code] = await once(child, 'close');
    const metrics = { 'ms to exit': performance.now() - start };
    return { figure: firstMs ?? Number.NaN, result: { code, printed }, metrics };
  };
}

export default {
  work: 'a whole program, from `node` on: a source of three numbers, a step, a sink that prints',
  unit: 'ms to the first sample',
  size: { full: 1, quick: 1 },
  repeats: { full: 15, quick: 3 },
  contenders: {
    hsdk: program('hsdk'),
    'RxJS 7': program('rxjs'),
    'Node streams': program('streams'),
    'a bare loop': program('bare'),
  },
  expected: () => ({ code: 0, printed: '2\n4\n6\n' }),
  targets: [faster('RxJS 7', 2)],
} satisfies Row;
