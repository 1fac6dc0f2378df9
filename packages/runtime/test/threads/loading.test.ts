import { fileURLToPath } from 'node:url';
import { compile } from '@hsdk/compile';
import { formatDiagnostics } from '@hsdk/diagnostics';
import { ManualClock, ms, SimulatedClock } from '@hsdk/graph';
import { loadGraph, runAsync } from '@hsdk/runtime';
import { describe, expect, test } from 'vitest';
import life from './graphs/life.js';
import odd from './graphs/odd.js';
import { finish, moduleOf, program, start } from './support.ts';

process.env.HSDK_LOG_LEVEL = 'warn';

const runOdd = `console.log(await run(compile(await loadGraph('${moduleOf('odd')}'))));`;

describe.concurrent('loading a graph with partitions', () => {
  test('a graph that was not loaded fails before any callback, with the lines to write', async () => {
    const session = runAsync(compile(await odd()));
    expect(await session.wait()).toBe('failed');
    expect(session.stats().operators.source.activations).toBe(0);
    expect(formatDiagnostics(session.diagnostics())).toMatch(
      /RUNTIME_PARTITION_GRAPH_NOT_LOADED.*export default.*await loadGraph/s,
    );
  });

  test('a token that only a worker has defined is explained here', async () => {
    const { records } = await finish('add-on');
    expect(formatDiagnostics(records)).toMatch(/underlying: LIDAR_BLIND.*fix: Wipe it/s);
  });

  test('on a simulated or manual clock it needs no workers', async () => {
    const graph = life({ count: 3 });
    const plan = compile(graph);
    expect(await runAsync(plan, { clocks: { default: new SimulatedClock() } }).wait()).toBe(
      'completed',
    );
    const clock = new ManualClock();
    const session = runAsync(plan, { clocks: { default: clock } });
    await clock.advance(ms(2));
    expect(graph.seen.out).toHaveLength(5);
    session.requestStop();
    expect(await session.wait()).toBe('stopped');
  });

  test.each([
    ['odd', { onWorker: 'throws' }, 'RUNTIME_PARTITION_LOAD_FAILED', /no such device/],
    ['odd', { onWorker: 'differs' }, 'RUNTIME_PARTITION_PLAN_MISMATCH', /source.*1 → 2/],
    ['odd', { tell: () => {} }, 'RUNTIME_PARTITION_VALUE_UNSENDABLE', /'tell'/],
    ['odd', { where: new URL('file:///a') }, 'RUNTIME_PARTITION_VALUE_UNSENDABLE', /'where'/],
    ['runs', {}, 'RUNTIME_PARTITION_MODULE_RUNS', /runs\.js starts a run/],
  ])('%s with %j fails closed', async (name, args, token, text) => {
    const { state, tokens, records, seen } = await finish(name, args);
    expect([state, tokens, seen.out]).toEqual(['failed', [token], []]);
    expect(formatDiagnostics(records)).toMatch(text);
  });

  test('a stop ends a worker that is still loading', async () => {
    const { session } = await start('odd', { onWorker: 'loops' });
    setTimeout(() => session.requestStop(), 50);
    expect(await session.wait()).toBe('stopped');
  });

  test('compile options and workerExecArgv reach the worker', async () => {
    const graph = await loadGraph(fileURLToPath(moduleOf('odd')));
    const plan = compile(graph, { directHandOff: false, headroom: 7 });
    expect(await runAsync(plan, { workerExecArgv: ['--no-deprecation'] }).wait()).toBe('completed');
    expect(Reflect.get(graph, 'seen').out).toEqual(['--no-deprecation']);
  });

  test('an argument may be any data that a structured clone keeps', async () => {
    const bare = Object.assign(Object.create(null), { list: [new Map([[1n, new Date(0)]])] });
    expect((await finish('odd', { bare })).state).toBe('completed');
  });

  test('partitions added after loading fail closed', async () => {
    const { stderr } = await program(
      [],
      `const graph = await loadGraph('${moduleOf('odd')}', { late: true });
      graph.partition('worker', [graph.source]);
      await run(compile(graph));`,
    );
    expect(stderr).toMatch(/PLAN_MISMATCH.*after loadGraph/s);
  });

  test('the process ends by itself after the run', async () => {
    expect((await program([], runOdd)).stdout).toBe('0\n');
  });

  test('a platform without threads fails closed', async () => {
    const redirect = `export const resolve = (name, context, next) =>
      next(name === '#platform' ? '${new URL('../../dist/time/platform/browser/platform.js', import.meta.url)}' : name, context)`;
    const register = `import { register } from 'node:module';
      register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(redirect)}`)});
      globalThis.location = { href: 'file:///' };`;
    const asBrowser = ['--import', `data:text/javascript,${encodeURIComponent(register)}`];
    const { stdout, stderr } = await program(asBrowser, runOdd);
    expect([stdout, stderr]).toEqual([
      '1\n',
      expect.stringContaining('RUNTIME_PARTITION_THREADS_UNAVAILABLE'),
    ]);
  });

  test('a module that loads itself is explained', async () => {
    const load = `await import('${moduleOf('loads-itself')}').catch((it) => console.log(it.message));`;
    expect((await program([], load)).stdout).toMatch(/GRAPH_MODULE_INVALID.*loads itself/);
  });

  test.each([
    [moduleOf('parts'), /default export .* is undefined/],
    ['data:text/javascript,export default () => 5', /gave 5; return the Graph/],
    [undefined, /needs the URL/],
  ])('loadGraph refuses %s', async (url, text) => {
    const error = await loadGraph(url as URL).catch((it) => it);
    expect(error).toMatchObject({
      token: 'GRAPH_MODULE_INVALID',
      message: expect.stringMatching(text),
    });
  });
});
