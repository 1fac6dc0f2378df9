import { compile } from '@hsdk/compile';
import { formatDiagnostics, type Logger, setLogSink } from '@hsdk/diagnostics';
import { loadGraph, runAsync } from '@hsdk/runtime';
import { describe, expect, test } from 'vitest';
import { stages } from './graphs/life.js';
import { finish, moduleOf, program, sharedWords, start, until } from './support.ts';

const lines: object[] = [];
setLogSink({
  info: (fields: object, text: string) => lines.push({ ...fields, text }),
} as unknown as Logger);

const read = (journal: Int32Array) =>
  Array.from(
    journal.subarray(1, 1 + journal[0]),
    (it) => `${stages[Math.floor(it / 10)]} ${' ab'[it % 10]}`,
  ).join(', ');
const STARTUP = 'allocate a, allocate b, start a, start b';
const CLEANUP = 'stop b, stop a, release b, release a';

describe.concurrent('a run on three threads', () => {
  test('keeps its barriers, takes parameters set after loading, and logs to one sink', async () => {
    const journal = sharedWords(32);
    const graph = await loadGraph(moduleOf('life'), { count: 3, journal });
    graph.setParamsByPath({ 'a.gain': 1.5, b: { gain: 5, secret: 'seventeen letters' } });
    const session = runAsync(compile(graph));
    expect(session.stats().inputs['b.in'].accepted).toBe(0);
    expect(await session.wait()).toBe('completed');
    expect(Reflect.get(graph, 'seen').out).toEqual([30, 30, 30]);
    expect(read(journal)).toBe(`${STARTUP}, ${CLEANUP}`);
    expect(lines).toContainEqual(
      expect.objectContaining({ operator: 'b', isMainThread: false, length: 17, text: 'first' }),
    );
  });

  test('takes changes that are asked for before its workers exist', async () => {
    const session = runAsync(compile(await loadGraph(moduleOf('life'))));
    const changes = await Promise.all([
      session.updateParams('a', { gain: 2 }),
      session.restart('b'),
    ]);
    session.requestStop();
    expect(changes.map((it) => it.unwrap().restarted)).toEqual([false, true]);
    await session.wait();
  });

  test('changes parameters, restarts an operator, and drains', async () => {
    const journal = sharedWords(32);
    const { session, seen } = await start('life', { journal });
    expect((await session.updateParams('a', { gain: 2 })).unwrap()).toEqual({
      transactionId: 1,
      restarted: false,
    });
    await until(() => seen.out.includes(4));
    expect((await session.restart('b')).unwrap()).toEqual({ transactionId: 2, restarted: true });
    expect(session.stats().operators.b.restarts).toBe(1);
    expect(await session.updateParams('a', { gian: 1 })).toMatchObject({
      error: {
        code: 'NotFound',
        token: 'GRAPH_PARAMETER_UNKNOWN',
        message: expect.stringMatching(/^GRAPH_PARAMETER_UNKNOWN: a has/),
      },
    });
    expect(await session.updateParams('a', { gain: () => 1 })).toMatchObject({
      error: { code: 'InvalidArgument' },
    });
    session.requestStop({ drain: true });
    expect(await session.wait()).toBe('stopped');
    expect(seen.out).toHaveLength(session.stats().outputs['ones.out'].emitted);
    expect(read(journal)).toBe(`${STARTUP}, stop b, release b, allocate b, start b, ${CLEANUP}`);
  });

  test('rolls back in reverse when a hook fails on a worker', async () => {
    const journal = sharedWords(32);
    const { tokens } = await finish('life', { journal, fault: 'throws', at: 'start' });
    expect(tokens).toEqual(['RUNTIME_LIFECYCLE_CALLBACK_FAILED']);
    expect(read(journal)).toBe(`${STARTUP}, stop a, release b, release a`);
  });

  test('ends as a worker asks', async () => {
    expect((await finish('life', { fault: 'completes', at: 'compute' })).state).toBe(
      'requestedCompleted',
    );
  });

  test("keeps a sensitive parameter out of a worker's report", async () => {
    const graph = await loadGraph(moduleOf('life'), { fault: 'throws', at: 'compute' });
    graph.setParamsByPath({ 'b.secret': 'open sesame' });
    const plan = compile(graph);
    const session = runAsync(plan);
    expect(await session.wait()).toBe('failed');
    expect(formatDiagnostics(session.diagnostics(), plan.graph())).toMatch(
      /CALLBACK_FAILED at operator b, partition second.*the key \[redacted\] was/s,
    );
  });

  test.each([
    [
      'exits',
      /RUNTIME_PARTITION_WORKER_LOST at operator b, partition second.*exited with code 3/s,
      'stop a, release a',
    ],
    ['throwsLater', /RUNTIME_PARTITION_WORKER_LOST at partition second.*was refused/s, CLEANUP],
  ])('fails by name when a worker %s', async (fault, report, cleanup) => {
    const journal = sharedWords(4096);
    const { state, records, plan } = await finish('life', { journal, fault, at: 'compute' });
    expect(state).toBe('failed');
    expect(formatDiagnostics(records, plan.graph())).toMatch(report);
    expect(read(journal).split('compute b, ').at(-1)).toBe(cleanup);
  });

  test.each([
    [
      'loops',
      [/RUNTIME_DRAIN_SLOW.*still busy: b\./s, /RUNTIME_PARTITION_WORKER_BLOCKED at operator b/],
    ],
    ['waits', [/RUNTIME_DRAIN_SLOW.*still busy: b\./s]],
  ])('names a callback that %s, in a drain and then in a stop', async (fault, warnings) => {
    const journal = sharedWords(32);
    const { session, plan } = await start('life', { journal, fault, at: 'compute' });
    const report = () => formatDiagnostics(session.diagnostics(), plan.graph());
    await until(() => read(journal).includes('compute b'));
    session.requestStop({ drain: true });
    await until(() => warnings.every((it) => it.test(report())));
    session.requestStop();
    expect(await session.wait()).toBe('failed');
    expect(report()).toMatch(/RUNTIME_CALLBACK_HUNG at operator b.*during: compute/s);
    expect(report().match(/WORKER_BLOCKED/g) ?? []).toHaveLength(warnings.length - 1);
    expect(read(journal)).toContain('release a');
  });

  test.each([
    ['compute', 'failed'],
    ['finish', 'stopped'],
    ['stop', 'stopped'],
  ])('in a drain, a source that holds its worker in %s leaves the run %s', async (at, state) => {
    const words = sharedWords();
    const { session } = await start('slow-source', { at, words });
    await until(() => Atomics.load(words, 0) > 0);
    session.requestStop({ drain: true });
    expect(await session.wait()).toBe(state);
  });

  test('builds an observer on each thread', async () => {
    const url = `data:text/javascript,export default (it) => {
      let count = 0;
      return { published: () => count++, close: () => it.send([it.options, count]) } }`;
    const heard: unknown[] = [];
    const onMessage = (data: unknown, partition: number) => Reflect.set(heard, partition, data);
    await finish(
      'life',
      { count: 4 },
      { observers: [{ url: new URL(url), options: 'x', onMessage }] },
    );
    expect(heard).toEqual([0, 1, 2].map(() => ['x', 4]));
  });
});

test('fails by name when a worker runs out of memory', async () => {
  const { stdout } = await program(
    ['--max-old-space-size=40'],
    `const graph = await loadGraph('${moduleOf('life')}', { fault: 'hoards', at: 'compute' });
    const session = runAsync(compile(graph));
    console.log(await session.wait(), JSON.stringify(session.diagnostics()));`,
  );
  expect(stdout).toMatch(/^failed .*WORKER_LOST.*'second'.*"operatorPath":"b".*OUT_OF_MEMORY/);
});
