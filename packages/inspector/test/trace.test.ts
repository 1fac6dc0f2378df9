import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile } from '@hsdk/compile';
import { exact, Graph, onEach, SimulatedClock, skip } from '@hsdk/graph';
import { openTrace } from '@hsdk/inspector';
import { runAsync } from '@hsdk/runtime';
import { afterAll, expect, test } from 'vitest';
import { chain, Join, Sink, Ticker } from './graphs/parts.js';
import { load } from './rig.ts';

const folder = mkdtempSync(join(tmpdir(), 'hsdk-trace-'));
const file = join(folder, 'trace.json');
afterAll(() => rmSync(folder, { recursive: true }));

function counting(count: number, work?: () => void, name = 'sink') {
  const graph = new Graph('test', { defaultClock: new SimulatedClock() });
  return chain(graph, graph.op(Ticker, 'source', { count }), graph.op(Sink, name, work));
}

async function trace(graph, options?) {
  const plan = compile(graph);
  rmSync(file, { force: true });
  const { observer, close } = openTrace(plan, file, options);
  const state = await runAsync(plan, { observers: [observer] }).wait();
  const summary = close();
  const events = JSON.parse(readFileSync(file, 'utf8'));
  return { state, ...summary, of: (phase: string) => events.filter(({ ph }) => ph === phase) };
}

test('each activation is a slice, and each sample an arrow from one slice to another', async () => {
  const { of, truncated } = await trace(await load('two-threads'));
  const named = (kind: string) => of('M').flatMap((it) => (it.name === kind ? it.args.name : []));
  expect(named('process_name')).toEqual(['thread main', 'thread far']);
  expect(named('thread_name')).toEqual(['burst', 'sink']);
  const sinks = of('X').filter(({ name }) => name === 'sink');
  expect(sinks.map(({ args }) => args['input in'])).toEqual(['#0', '#1', '#2', '#3', '#4']);
  const around = ({ pid, tid, ts }) =>
    of('X').find((it) => it.pid === pid && it.tid === tid && it.ts <= ts && ts <= it.ts + it.dur);
  expect(new Set(of('s').map(({ id }) => id)).size).toBe(5);
  for (const start of of('s')) {
    const end = of('f').find(({ id }) => id === start.id);
    expect([around(start).name, around(end).name]).toEqual(['burst', 'sink']);
    expect(end.ts).toBeGreaterThan(start.ts);
  }
  expect(truncated).toBe(false);
});

test('skips and failures are marked, and names stay text', async () => {
  const name = 'a"},{\\ü';
  const graph = counting(1, () => JSON.parse(''), name);
  expect((await trace(graph)).of('X').at(-1)).toMatchObject({ name, args: { failed: true } });

  const other = new Graph('test', { defaultClock: new SimulatedClock() });
  const joined = other.op(Join, 'join', (it, { a, b }) =>
    it.trigger(onEach(a)).input(b, exact()).onMissing(b, skip()),
  );
  other.addFlow(other.op(Ticker, 'a', { count: 2 }).out, joined.a);
  other.addFlow(other.op(Ticker, 'b', { count: 1 }).out, joined.b);
  expect((await trace(other)).of('i')).toMatchObject([
    { name: 'skipped: missing', args: { 'input a': '#1' } },
  ]);
});

test('it reaches the disk as the run goes, and loses nothing', async () => {
  let [calls, halfway] = [0, 0];
  const { of, bytes } = await trace(
    counting(4000, () => {
      if (++calls === 2000) halfway = statSync(file).size;
    }),
  );
  expect(of('X')).toHaveLength(8000);
  expect(halfway).toBeGreaterThan(bytes * 0.4);
});

test('at its limit it ends whole, and the run goes on', async () => {
  const { of, ...outcome } = await trace(counting(4000), { maxBytes: 200_000 });
  expect(outcome).toMatchObject({ state: 'completed', truncated: true });
  expect(outcome.bytes).toBeLessThanOrEqual(200_000);
  expect(of('X').length).toBeGreaterThan(500);
});

test('an earlier trace is replaced unasked', async () => {
  await trace(counting(1));
  const plan = compile(counting(1, undefined, 'later'));
  const { observer, close } = openTrace(plan, file);
  await runAsync(plan, { observers: [observer] }).wait();
  expect([close().path, readFileSync(file, 'utf8')]).toEqual([
    file,
    expect.stringContaining('later'),
  ]);
});

test('a file that is no trace is left alone', () => {
  const notes = join(folder, 'notes.json');
  writeFileSync(notes, '[1]');
  for (const path of [notes, folder, join(folder, 'absent', 'trace.json')]) {
    expect(() => openTrace(compile(counting(1)), path)).toThrow('TRACE_FILE_UNAVAILABLE');
  }
  expect(readFileSync(notes, 'utf8')).toBe('[1]');
});
