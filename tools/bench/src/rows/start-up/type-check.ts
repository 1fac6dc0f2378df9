import { execFile } from 'node:child_process';
import { symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { withFolder } from '../../workloads/folder.ts';

const modules = fileURLToPath(new URL('../../../node_modules', import.meta.url));
const compiler = join(modules, 'typescript/bin/tsc');
const compilerOptions = {
  target: 'es2022',
  lib: ['es2023', 'esnext.disposable', 'dom'],
  types: [],
  module: 'nodenext',
  strict: true,
  skipLibCheck: true,
  noEmit: true,
};

/** A pipeline's source text: its start, and step number `i`, which has a payload type of its own. */
type Program = readonly [start: string, step: (i: number) => string];

const struct = (i: number): string =>
  `const S${i} = t.struct('S${i}', { at: t.array(t.f64, 3), n${i}: t.u32 });`;
const graph = `import { Graph, Input, Operator, Output, t } from '@hsdk/graph';
  import { fromIterable, map } from '@hsdk/operators';
  const graph = new Graph('large');
  ${struct(0)}
  const o0 = graph.op(fromIterable(S0, []), 'o0');`;

const classes: Program = [
  graph,
  (i) => `${struct(i)}
  class O${i} extends Operator {
    readonly in = new Input(S${i - 1});
    readonly out = new Output(S${i});
    compute() {
      const value = this.in.receiveData().unwrap();
      return this.out.emit({ at: value.at, n${i}: value.n${i - 1} + 1 });
    }
  }
  const o${i} = graph.op(O${i}, 'o${i}');
  graph.addFlow(o${i - 1}.out, o${i}.in);`,
];

const maps: Program = [
  graph,
  (i) => `${struct(i)}
  const o${i} = graph.op(
    map(S${i - 1}, S${i}, (value) => ({ at: value.at, n${i}: value.n${i - 1} + 1 })), 'o${i}');
  graph.addFlow(o${i - 1}.out, o${i}.in);`,
];

const record = (i: number): string => `interface S${i} { at: readonly number[]; n${i}: number }`;
const rxjs: Program = [
  `import { from, map } from 'rxjs'; ${record(0)} const o0 = from<S0[]>([]);`,
  (i) => `${record(i)}
  const o${i} = o${i - 1}.pipe(map((value): S${i} => ({ at: value.at, n${i}: value.n${i - 1} + 1 })));`,
];

/** Times a whole `tsc`, which fails the row if it finds an error. */
function checking([start, step]: Program, files = 1): Contender {
  return (size) =>
    withFolder(async (folder) => {
      const steps = Array.from({ length: size }, (_, index) => step(index + 1));
      const text = [start, ...steps].join('\n');
      for (let n = 0; n < files; n++) await writeFile(join(folder, `pipeline${n}.mts`), text);
      await writeFile(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
      await symlink(modules, join(folder, 'node_modules'), 'junction');
      const { figure } = await nsEach(1e6, () =>
        promisify(execFile)(process.execPath, [compiler, '-p', folder]),
      );
      return { figure, result: 'no errors' };
    });
}

export default {
  work: 'tsc on a chain of 200 steps, each with a payload type of its own',
  unit: 'ms',
  size: { full: 200, quick: 50 },
  repeats: { full: 3, quick: 1 },
  contenders: {
    hsdk: checking(classes),
    'hsdk with map()': checking(maps),
    'RxJS 7': checking(rxjs),
    'an empty file': checking(['', () => '']),
    // tsc looks back over a whole scope for each name in it, so one scope of any code is quadratic.
    'hsdk, ten files': checking(classes, 10),
    'RxJS 7, ten files': checking(rxjs, 10),
  },
  targets: [within('hsdk', 1, 'RxJS 7'), within('hsdk, ten files', 10, 'hsdk')],
} satisfies Row;
