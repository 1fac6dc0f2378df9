import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const bin = fileURLToPath(new URL('../bin/hsdk.js', import.meta.url));
const pipeline = fileURLToPath(new URL('../../mcap/test/fixtures/version-1.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'hsdk-replay-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const hsdk = (...args) => spawnSync(process.execPath, [bin, ...args], { cwd, encoding: 'utf8' });

test('a recorded run replays with its own settings, and a change is named', () => {
  expect(hsdk('run', pipeline, '--record', 'a.mcap', '--set', 'mix.gain=3').status).toBe(0);
  expect(hsdk('replay', 'a.mcap', pipeline, '--only', 'mix')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^identical: 6 activations of 1 operator, 6 samples compared/),
  });
  const { status, stdout } = hsdk('replay', 'a.mcap', pipeline, '--set', 'mix.gain=4');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^mix.out, sample 1, differs in its value\n.*3\.75 at.*\n.*: 5 at/);
  expect(stdout).toContain('mix.gain: value 3 → 4');
  const fresh = JSON.parse(hsdk('replay', 'a.mcap', pipeline, '--fresh', '--json').stdout);
  expect([fresh.state, fresh.outputs['mix.out'].emitted]).toEqual(['completed', 6]);
});

test('a recorded setting that the pipeline now refuses can be replaced', () => {
  writeFileSync(
    join(cwd, 'limited.js'),
    `import { Contract, Graph, Operator, Param, onReady } from '@hsdk/graph';
    export default ({ most }) => {
      const validate = (value) => (value > most ? { issues: [{ message: 'too high' }] } : { value });
      const graph = new Graph('g');
      graph.op(class Amp extends Operator {
        gain = new Param({ '~standard': { version: 1, vendor: 'test', validate } }, { default: 0 });
        contract() { return new Contract().trigger(onReady()).completeAfter(1); }
        compute() {}
      }, 'amp');
      return graph;
    };`,
  );
  hsdk('run', 'limited.js', '--record', 'b.mcap', '--set', 'amp.gain=3');
  const again = ['replay', 'b.mcap', 'limited.js', '--fresh', '--arg', 'most=2'];
  expect(hsdk(...again).stderr).toMatch(/recorded run.*too high.*--set amp.gain=VALUE/s);
  expect(hsdk(...again, '--set', 'amp.gain=2').status).toBe(0);
});

test('no sink runs without --sinks, and a replay that compared nothing fails', () => {
  writeFileSync(
    join(cwd, 'motor.js'),
    `import { Graph, Input, Operator, SimulatedClock, t } from '@hsdk/graph';
    import { fromIterable } from '@hsdk/operators';
    class Motor extends Operator {
      in = new Input(t.u8);
      compute() { console.log('moved'); }
    }
    export default () => {
      const graph = new Graph('g', { defaultClock: new SimulatedClock() });
      graph.addFlow(graph.op(fromIterable(t.u8, [1]), 'one').out, graph.op(Motor, 'motor').in);
      return graph;
    };`,
  );
  expect(hsdk('run', 'motor.js', '--record', 'c.mcap').stdout).toContain('moved');
  const again = (...flags) => hsdk('replay', 'c.mcap', 'motor.js', ...flags);
  expect(again()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^No sample was compared.*\nincomplete: /),
  });
  expect(again('--sinks').stdout).toContain('moved');
  expect(again('--fresh')).toMatchObject({
    status: 0,
    stdout: expect.not.stringContaining('moved'),
  });
  expect(again('--fresh', '--sinks').stdout).toContain('moved');
});

test('a change is counted to the end, by a replay or between two recordings', () => {
  hsdk('run', pipeline, '--record', 'd.mcap', '--set', 'mix.gain=3');
  const changed = ['replay', 'd.mcap', pipeline, '--set', 'mix.gain=3.000001'];
  const all = hsdk(...changed, '--all');
  expect(all.stdout).toMatch(
    /^mix.out: 6 compared, \d different\n {2}value: .*\n {4}first: sample 1 /m,
  );
  expect(all.status).toBe(1);
  hsdk(...changed, '--fresh', '--record', 'e.mcap');
  expect(hsdk('diff', 'd.mcap', 'e.mcap', '--port', 'mix.out').stdout).toMatch(
    /^mix.out: .*\ndifferent: /s,
  );
  const same = hsdk('diff', 'e.mcap', 'e.mcap', '--tolerance', 'abs=1e-9,rel=1e-6', '--json');
  expect([same.status, JSON.parse(same.stdout).outcome]).toEqual([0, 'identical']);
});

test('a fresh replay of a cut recording fails, and says why', () => {
  const bytes = readFileSync(pipeline.replace(/js$/, 'mcap'));
  const summaryStart = Number(bytes.readBigUInt64LE(bytes.length - 28));
  writeFileSync(join(cwd, 'cut.mcap'), bytes.subarray(0, summaryStart - 14));
  expect(hsdk('replay', 'cut.mcap', pipeline, '--fresh', '-q')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('incomplete: cut.mcap is cut or damaged'),
  });
});

test('--keep-last saves a file in a folder, which replays afresh', () => {
  const flags = ['--record', 'box', '--keep-last', '30s', '--max-size', '10MB'];
  expect(hsdk('run', pipeline, ...flags).stderr).toContain('saved');
  const [file] = readdirSync(join(cwd, 'box'));
  expect(hsdk('replay', join('box', file), pipeline, '--fresh').status).toBe(0);
  // A restart finds the folder there, and keeps what is in it.
  expect(hsdk('run', pipeline, ...flags).status).toBe(0);
  expect(readdirSync(join(cwd, 'box')).sort()).toEqual([file, expect.stringMatching(/\.mcap$/)]);
});
