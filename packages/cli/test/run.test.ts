import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { ending, hsdk, start, write } from './hsdk.ts';

const endless = ['run', 'count.ts', '--arg', 'limit=1000000000'];

describe.concurrent('hsdk run', () => {
  test('runs TypeScript on a worker too, with --set over --config over the default', async () => {
    const config = write(
      'a.yaml',
      Buffer.from('\uFEFFprint:\r\n  gain: 5\r\n  label: a', 'utf16le'),
    );
    const flags = ['--arg', 'worker=true', '--config', config, '--set', 'print.label=007', '-q'];
    const { code, stdout, stderr } = await hsdk('run', 'count.ts', ...flags);
    expect(stdout).toBe(
      'loading\nloading\n007 0 on a worker\n007 5 on a worker\n007 10 on a worker\n',
    );
    expect([code, stderr]).toEqual([0, 'cleaned up\n']);
  });

  test('--duration takes days, and the summary lines up wide names', async () => {
    const daily = write(
      'daily.js',
      `import { Contract, Graph, Operator, onClock, RealtimeClock, seconds } from '@hsdk/graph';
       class Daily extends Operator {
         contract() { return new Contract().trigger(onClock({ period: seconds(86_400) })); }
         compute() {}
       }
       export default () => {
         const graph = new Graph('daily', { defaultClock: new RealtimeClock() });
         graph.op(Daily, '日報');
         return graph;
       };`,
    );
    const { stdout } = await hsdk('run', daily, '--simulated', '--duration', '200d');
    expect(stdout).toContain('operator  runs\n日報       200\n');
  });

  test('--strict catches a kept selectedSample()', async () => {
    const keeps = write(
      'keeps.js',
      `import { Graph, Input, Operator, SimulatedClock, t } from '@hsdk/graph';
       import { fromIterable } from '@hsdk/operators';
       class Step extends Operator {
         in = new Input(t.f64);
         compute() {
           const sample = this.in.selectedSample().unwrap();
           this.step = sample.data - this.last?.data;
           this.last = sample;
         }
       }
       export default () => {
         const graph = new Graph('keeps', { defaultClock: new SimulatedClock() });
         graph.addFlow(graph.op(fromIterable(t.f64, [1, 2]), 'source').out, graph.op(Step, 'step').in);
         return graph;
       };`,
    );
    const { code, stderr } = await hsdk('run', keeps, '--strict');
    expect([code, stderr]).toEqual([1, expect.stringContaining('use receive() to keep one')]);
  });

  test('--duration is on simulated time, and --json leaves stdout to the result', async () => {
    const flags = ['--simulated', '--duration', '2s', '--json', '--set', 'print.label=12'];
    const { code, stdout, stderr } = await hsdk(...endless, ...flags);
    expect(JSON.parse(stdout)).toMatchObject({
      ok: true,
      state: 'requestedCompleted',
      inputs: { 'print.in': { accepted: 200, delivered: 200 } },
    });
    expect(stderr).toContain('\n12 199\n');
    expect(code).toBe(0);
  });

  // The progress figure has to get past an observer too.
  test.each([[[]], [['--timings']]])(
    '--duration ends a live run well, in plain lines %j',
    async (flags) => {
      const { code, stdout, stderr } = await hsdk(...endless, '--duration', '2100ms', ...flags);
      expect(stderr).toMatch(/^count 00:\d\d: [\d,]+ runs? \(.*Hz\), 0 lost, count 0%$/m);
      expect(stdout).toMatch(/count completed in .*; 0 lost\n$/);
      expect(code).toBe(0);
    },
  );

  test('the summary gives every drop, with its reason', async () => {
    const { stdout } = await hsdk('run', 'lossy.js');
    expect(stdout).toMatch(/^slow\.in +10 +2 +1 +8 +8 overflow$/m);
    expect(stdout).toMatch(/; 8 lost\n$/);
  });

  test("the summary gives an operator's own counts", async () => {
    const counting = `import { Graph, SimulatedClock } from '@hsdk/graph';
      import { Count } from './steps.ts';
      class Device extends Count {
        ownCounts = () => ({ corrupt: 14, ignored: 0, disconnects: 1, lost: 2 });
      }
      export default () => {
        const graph = new Graph('rig', { defaultClock: new SimulatedClock() });
        graph.op(Device, 'imu', 3);
        return graph;
      };`;
    const { stdout } = await hsdk('run', write('counting.js', counting));
    expect(stdout).toMatch(/^imu +3 +2 +14 corrupt, 1 disconnect$/m);
  });

  test('a healthy run has lost nothing, however many samples it did not need', async () => {
    expect((await hsdk('run', 'healthy.js')).stdout).toMatch(/; 0 lost, 1,9\d\d not needed\n$/);
    const { lost, notNeeded, inputs } = JSON.parse(
      (await hsdk('run', 'healthy.js', '--json')).stdout,
    );
    expect([lost, notNeeded]).toEqual([0, 2000 - inputs['control.imu'].delivered]);
  });

  test.each([
    ['throw', /RangeError: out of range\n +at Print.compute \(steps.ts:\d+:\d+\)\n +fix:/],
    ['stray', /RUNTIME_STOPPED_FOR_ERROR\n.*\n.*forgotten\n +at .*steps.ts:\d+:\d+/],
  ])("a %s fails the run, shows the user's line, and cleans up", async (fault, report) => {
    const { code, stdout, stderr } = await hsdk(...endless, '--arg', `fault=${fault}`);
    expect(stderr).toMatch(report);
    expect(stderr).toContain('cleaned up');
    expect(stdout).toContain('count failed');
    expect(code).toBe(1);
  });

  test.each([
    ['Ctrl-C', 130, (child) => child.kill('SIGINT')],
    ['a closed pipe', 0, (child) => child.stdout.destroy()],
  ])('%s cleans up and exits with %i', async (_, expected, interrupt) => {
    const child = start(...endless);
    const ended = ending(child);
    while (!(await once(child.stdout, 'data'))[0].includes('n '));
    interrupt(child);
    const { code, stderr } = await ended;
    expect(stderr).toContain('cleaned up');
    expect(stderr).not.toContain('error');
    expect(code).toBe(expected);
  });
});
