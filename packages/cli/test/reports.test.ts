import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder, hsdk, write } from './hsdk.ts';

describe.concurrent('reports', () => {
  test('check prints an error as a compiler does', async () => {
    const { code, stdout } = await hsdk('check', 'count.ts', '--arg', 'fault=unconnected');
    expect(stdout).toMatch(/^count.ts:9:\d+: error TEMPORAL_INPUT_UNCONNECTED at input print.in\n/);
    expect(stdout).toMatch(/\n {2}fix: Connect it.*\n\nrejected: count, .*1 error/s);
    expect(code).toBe(1);
  });

  test('a warning fails check only with --deny-warnings', async () => {
    const shallow = ['check', 'count.ts', '--arg', 'depth=1', '--json'];
    const runs = await Promise.all([hsdk(...shallow), hsdk(...shallow, '--deny-warnings')]);
    expect(runs.map(({ code }) => code)).toEqual([0, 1]);
    expect(JSON.parse(runs[1].stdout)).toMatchObject({
      ok: false,
      warnings: 1,
      diagnostics: [{ token: 'RATE_QUEUE_DEPTH_BELOW_RECOMMENDATION', required: 2, provided: 1 }],
    });
  });

  test("run prints a plan's warning once", async () => {
    const { stderr } = await hsdk('run', 'count.ts', '--arg', 'depth=1', '-q');
    expect(stderr.match(/RATE_QUEUE_DEPTH_BELOW_RECOMMENDATION/g)).toHaveLength(1);
  });

  test('plan gives threads, depths and memory, keeps secrets, and prints names as text', async () => {
    const flags = ['--arg', 'worker=true', '--set', 'print.label=\u009b2J\u001b[2J'];
    const { stdout } = await hsdk('plan', 'count.ts', ...flags);
    expect(stdout).toMatch(/^ +2 +print +Print +away +onAnyInput\(\)$/m);
    expect(stdout).toMatch(/^print.in +count.out +ring +live +2 +100 Hz for 10 ms/m);
    expect(stdout).toMatch(/^memory +\d.*B$/m);
    expect(stdout).not.toMatch(/hunter2|[^\P{Cc}\n]/u);
  });

  test('plan names the slack in a depth, and what else has set one', async () => {
    const joins = `import { Contract, Graph, Input, latestWithin, ms, Operator, Output, onClock, SimulatedClock, t } from '@hsdk/graph';
      const Frame = t.tensor({ dtype: 'u8', shape: [4] });
      const tick = () => new Contract().trigger(onClock({ period: ms(10) }));
      class Sensor extends Operator {
        value = new Output(t.f64);
        frame = new Output(Frame);
        contract = tick;
        compute() {}
      }
      class Join extends Operator {
        sides = [new Input(t.f64), new Input(t.f64, { maxQueueDepth: 50 }), new Input(Frame)];
        contract = () => this.sides.reduce((it, side) => it.input(side, latestWithin({ maxAge: ms(10) })), tick());
        compute() {}
      }
      export default () => {
        const graph = new Graph('joins', { defaultClock: new SimulatedClock() });
        const { value, frame } = graph.op(Sensor, 'sensor');
        const { sides } = graph.op(Join, 'join');
        [value, value, frame].forEach((out, at) => graph.addFlow(out, sides[at]));
        return graph;
      };`;
    const { stdout } = await hsdk('plan', write('joins.js', joins), '--profile', 'realtime');
    expect(stdout).toMatch(/ 1,004 +100 Hz for 20 ms and 5 s of slack, with headroom$/m);
    expect(stdout).toMatch(/ 50 +the input's maxQueueDepth, which is less than .* 5 s of slack/);
    expect(stdout).toMatch(/ 8 +the least for this join; 100 Hz for 20 ms suggests 4$/m);
  });

  test('diff compares a saved plan with a pipeline', async () => {
    const saved = write('saved.json', (await hsdk('plan', 'count.ts', '--json')).stdout);
    const [same, changed, unread] = await Promise.all([
      hsdk('diff', saved, saved, '--json'),
      hsdk('diff', saved, 'count.ts', '--arg', 'depth=7'),
      hsdk('diff', saved, 'package.json'),
    ]);
    expect([same.code, JSON.parse(same.stdout)]).toEqual([0, { same: true, changes: [] }]);
    expect([changed.code, changed.stdout]).toEqual([
      1,
      expect.stringMatching(/^~ print.in: depth 2 → 7\n/),
    ]);
    expect(unread.stderr).toContain('package.json is not a plan: its format is undefined');
    expect(unread.code).toBe(2);
  });

  test("graph takes its format from the file's name, and never overwrites a source", async () => {
    const [svg, refused] = await Promise.all([
      hsdk('graph', 'count.ts', '-o', 'count.svg'),
      hsdk('graph', 'count.ts', '-f', 'dot', '-o', 'count.ts'),
    ]);
    expect([svg.code, svg.stdout, refused.code]).toEqual([0, '', 2]);
    expect(readFileSync(join(folder, 'count.svg'), 'utf8')).toMatch(/^<svg .*>print<.*<\/svg>/s);
  });

  test('graph replaces a file only with --overwrite', async () => {
    const out = write('logo.dot', 'mine');
    const refused = await hsdk('graph', 'count.ts', '-o', out);
    expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining('--overwrite')]);
    expect(readFileSync(join(folder, out), 'utf8')).toBe('mine');
    await hsdk('graph', 'count.ts', '-o', out, '--overwrite');
    expect(readFileSync(join(folder, out), 'utf8')).toMatch(/^digraph/);
  });

  test('explain finds a token however it is typed', async () => {
    const { stdout } = await hsdk('explain', 'graph_direct_cycle:');
    expect(stdout).toMatch(/^GRAPH_DIRECT_CYCLE \(error \d+, compose phase\)\n.*\n {2}fix: /);
  });

  test("explain knows the tokens of hsdk's add-ons, and of another when it is named", async () => {
    expect((await hsdk('explain', '3953')).stdout).toMatch(/^GPU_SHADER_INVALID \(error/);
    const addOn = write(
      'lidar.js',
      `import { defineTokens } from '@hsdk/diagnostics';
      defineTokens('lidar', { LIDAR_BLIND: { severity: 'error', meaning: 'a', remedy: 'Wipe it.' } });`,
    );
    expect((await hsdk('explain', 'LIDAR_BLIND')).stderr).toContain('--from');
    expect((await hsdk('explain', 'LIDAR_BLIND', '--from', addOn)).stdout).toContain('Wipe it.');
  });

  test('init writes nothing into a folder that has one of its files', async () => {
    const { code, stderr } = await hsdk('init', '.');
    expect([code, stderr]).toEqual([1, expect.stringContaining('already has package.json')]);
    expect(() => readFileSync(join(folder, 'pipeline.ts'))).toThrow(/ENOENT/);
  });
});

test('loading TypeScript earns no warning from Node', async () => {
  expect(await hsdk('check', 'count.ts')).toMatchObject({ code: 0, stderr: 'loading\n' });
});
