import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const tsc = join(import.meta.dirname, '../../../node_modules/.bin/tsc');
const fixtures = join(import.meta.dirname, 'types');
const entry = join(import.meta.dirname, '../dist/index.js');

function check(project, ...flags) {
  const { status, stdout } = spawnSync(tsc, ['-p', project, ...flags], { encoding: 'utf8' });
  expect(status, stdout).toBe(0);
  return stdout;
}

test('right programs type-check, and each marked mistake does not', () => {
  expect(check(fixtures, '--listFiles')).toContain('types/payloads.ts');
});

test('a graph of 200 operator classes costs the type checker little', () => {
  const steps = Array.from({ length: 200 }, (_, index) => index + 1).map(
    (i) => `
      const S${i} = t.struct('S${i}', { at: t.array(t.f64, 3), n${i}: t.u32 });
      class O${i} extends Operator {
        readonly in = new Input(S${i - 1});
        readonly out = new Output(S${i});
        compute() { return this.out.emit({ at: this.in.receiveData().unwrap().at, n${i}: 1 }); }
      }
      const o${i} = graph.op(O${i}, 'o${i}');
      ${i > 1 ? `graph.addFlow(o${i - 1}.out, o${i}.in);` : ''}`,
  );

  const folder = mkdtempSync(join(tmpdir(), 'hsdk-types-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const config = { extends: join(fixtures, 'tsconfig.json'), compilerOptions: { rootDir: '.' } };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ ...config, include: ['*.mts'] }));
  writeFileSync(
    join(folder, 'large.mts'),
    `import { Graph, Input, Operator, Output, t } from ${JSON.stringify(entry)};
    const graph = new Graph('large');
    const S0 = t.struct('S0', { at: t.array(t.f64, 3) });${steps.join('')}`,
  );
  // Instantiations measure the checker's work without depending on the machine.
  const report = check(folder, '--extendedDiagnostics');
  expect(Number(/Instantiations:\s+(\d+)/.exec(report)[1])).toBeLessThan(150_000);
});
