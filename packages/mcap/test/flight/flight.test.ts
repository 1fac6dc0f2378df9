import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compile } from '@hsdk/compile';
import {
  Contract,
  Graph,
  Input,
  latestWithin,
  ManualClock,
  ms,
  Operator,
  Output,
  onClock,
  onTimer,
  Param,
  RealtimeClock,
  seconds,
  t,
} from '@hsdk/graph';
import {
  openRecording,
  recorder,
  replay,
  saveFlightRecording,
  withRecordedSources,
} from '@hsdk/mcap';
import { run, runAsync } from '@hsdk/runtime';
import { expect, test, vi } from 'vitest';
import { openInViewer } from '../lichtblick.ts';
import { EPOCH_NS, logged, newFile, newGraph, source, stage } from '../scratch.ts';

const endless = fileURLToPath(new URL('../pipelines/endless.js', import.meta.url));
const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };
const valuesIn = (file) => Array.from(openRecording(file).samples(), ({ data }) => data);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const filesIn = (folder, ending = '') =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => join(folder, name));

/** Counts from 0, one a millisecond. */
function counting(last, each = (_) => {}, graph = newGraph()) {
  const numbers = source(graph, 'numbers', t.f64, range(0, last));
  stage(graph, 'copy', numbers, [t.f64, t.f64], (x, out) => {
    each(x);
    return out.emit(x);
  });
  return graph;
}

/** That a file holds the 100 ms up to `last`, and little more. */
function expectStretch(file, last) {
  const values = valuesIn(file);
  expect(values).toEqual(range(values[0], values.at(-1)));
  expect(values.at(-1) - last).toBeGreaterThanOrEqual(0);
  expect(values.at(-1) - last).toBeLessThan(30);
  expect(values.length).toBeGreaterThan(100);
  expect(values.length).toBeLessThan(130);
}

test('a failure and an operator each save the recent past, which opens and replays afresh', async () => {
  const folder = newFile();
  const each = (x) => {
    if (x >= 300 && x < 305) saveFlightRecording('../a bump');
    if (x === 900) throw new Error('broken');
  };
  const flight = recorder(folder, { keepLast: ms(100) });
  expect(await run(compile(counting(2000, each)), { observers: [flight] })).toBe(1);
  const [crash] = filesIn(folder, '-incomplete.mcap');
  const savedFiles = filesIn(folder).length;
  expect(flight.stats()).toEqual({ savedFiles, lastFile: crash, lostSamples: 0, diskErrors: 0 });
  // How many of the later calls share a file depends on how long a save takes.
  expect(filesIn(folder, '-a-bump.mcap').length).toBeGreaterThan(1);
  for (const file of filesIn(folder, '-a-bump.mcap')) expectStretch(file, 300);
  expectStretch(crash, 900);

  const { topics, messages } = await openInViewer(crash);
  expect(topics['/numbers/out'].values.map(({ data }) => data)).toEqual(valuesIn(crash));
  expect(messages[0].logTime).toBeGreaterThan(EPOCH_NS + 700_000_000n);
  const seen = [];
  expect(
    await run(withRecordedSources(crash, compile(counting(0, (x) => void seen.push(x))))),
  ).toBe(0);
  expect(seen).toEqual(valuesIn(crash));
  await expect(replay(crash, compile(counting(0)))).rejects.toThrow('REPLAY_NEEDS_EARLIER_STATE');
});

test('a file that reaches back to the start replays exactly', async () => {
  const flight = recorder(newFile(), { keepLast: ms(100) });
  await run(compile(counting(80)), { observers: [flight] });
  const report = await replay(flight.stats().lastFile, compile(counting(80)));
  expect(report).toMatchObject({ outcome: 'identical', compared: 81 });
});

test('a fresh replay begins at the stretch, with the parameters that were in force', async () => {
  const wakes = [];
  class Poller extends Operator {
    in = new Input(t.f64);
    gain = new Param(anything, { default: 1, mutable: 'runtime' });
    contract() {
      return new Contract().trigger(onTimer()).input(this.in, latestWithin({ maxAge: ms(10) }));
    }
    start(ctx) {
      ctx.wakeAfter(ms(10));
    }
    compute(ctx) {
      wakes.push([ctx.clock.now(), this.gain.value]);
      ctx.wakeAfter(ms(10));
    }
  }
  const make = (each = undefined) => {
    const graph = newGraph();
    const numbers = source(graph, 'numbers', t.f64, range(0, 900));
    const { out } = stage(graph, 'copy', numbers, [t.f64, t.f64], (x, out) => {
      each?.(x);
      return out.emit(x);
    });
    graph.addFlow(out, graph.op(Poller, 'poller').in);
    return compile(graph);
  };
  const flight = recorder(newFile(), { keepLast: ms(100) });
  const plan = make((x) => x === 5 && void session.updateParams('poller', { gain: 7 }));
  const session = runAsync(plan, { observers: [flight], duration: ms(800) });
  await session.wait();
  wakes.length = 0;
  await run(withRecordedSources(flight.stats().lastFile, make()));
  expect(wakes[0][0]).toBeGreaterThan(ms(650));
  expect(new Set(wakes.map(([, gain]) => gain))).toEqual(new Set([7]));
});

test('a failing disk is counted, and recording goes on when it is back', async () => {
  const folder = newFile();
  writeFileSync(folder, 'in the way');
  const clock = new ManualClock();
  const flight = recorder(folder, { keepLast: seconds(10) });
  const plan = compile(counting(1000, undefined, new Graph('g', { defaultClock: clock })));
  const session = runAsync(plan, { observers: [flight], clocks: { default: clock } });
  const step = async () => {
    await clock.advance(ms(1));
    return flight.save('step');
  };
  await vi.waitUntil(async () => !(await step()) && flight.stats().lostSamples > 3, 10_000);
  expect(logged.join()).toContain('FLIGHT_RECORDER_DISK_FAILING');
  rmSync(folder);
  await vi.waitUntil(step, 10_000);
  session.requestStop({ drain: true });
  expect(await session.wait()).toBe('stopped');
  const { emitted } = session.stats().outputs['numbers.out'];
  const { lostSamples, lastFile } = flight.stats();
  expect(valuesIn(lastFile)).toEqual(range(lostSamples, emitted - 1));
});

test('the folder keeps to its bound, and keeps the crash and what is not its own', async () => {
  const folder = newFile();
  mkdirSync(folder);
  writeFileSync(join(folder, 'notes.mcap'), 'mine');
  const options = { keepLast: seconds(100), maxBytes: 2 ** 20 };
  const fly = (each) =>
    run(compile(counting(6000, each)), { observers: [recorder(folder, options)] });
  await fly((x) => x === 5000 && JSON.parse(''));
  for (let count = 0; count < 4; count++) await fly(undefined);
  expect(filesIn(folder).reduce((sum, it) => sum + statSync(it).size, 0)).toBeLessThan(
    2 ** 20 * 0.75,
  );
  expect(filesIn(folder, '-complete.mcap').length).toBeLessThan(4);
  expect([...filesIn(folder, 'incomplete.mcap'), ...filesIn(folder, 'notes.mcap')]).toHaveLength(2);
  expect(logged.join()).toContain('FLIGHT_RECORDING_SHORTENED');
});

test('a signal saves, and after kill -9 the last stretch is there for the next run to save', async () => {
  const folder = newFile();
  const fly = () =>
    run(compile(counting(1)), { observers: [recorder(folder, { keepLast: ms(100) })] });
  const child = spawn(process.execPath, [endless, folder, '-1', String(ms(100))]);
  const segments = () => filesIn(folder, '.live').flatMap((live) => filesIn(live, '.mcap'));
  try {
    await vi.waitUntil(() => segments().length > 0 && !segments()[0].endsWith('00.mcap'), 20_000);
    child.kill('SIGUSR2');
    await vi.waitUntil(() => filesIn(folder, '-signal.mcap').length === 1, 20_000);
    await fly();
    expect(filesIn(folder, '-killed.mcap')).toEqual([]);
  } finally {
    child.kill('SIGKILL');
    await once(child, 'exit');
  }
  const values = valuesIn(filesIn(folder, '.live')[0]);
  expect(values).toEqual(range(values[0], values.at(-1)));
  await fly();
  expect(filesIn(folder, '.live')).toEqual([]);
  expect(valuesIn(filesIn(folder, '-killed.mcap')[0])).toEqual(values);
});

test('a writer that falls behind does not hold a live run, and each lost sample is counted', async () => {
  const Frame = t.tensor({ dtype: 'u8', shape: [2000, 2000] });
  class Burst extends Operator {
    out = new Output(Frame, { maxEmitsPerCompute: 24 });
    count = 0;
    contract() {
      return new Contract().trigger(onClock({ period: ms(1) })).completeAfter(1);
    }
    // The lane hears nothing from the writer during one call, as if the disk had stalled.
    compute() {
      while (this.count++ < 24) this.out.emit(this.out.allocateTensor().unwrap()).unwrap();
    }
  }
  const make = () => {
    const graph = new Graph('g', { defaultClock: new RealtimeClock() });
    graph.op(Burst, 'camera');
    return compile(graph);
  };
  const flight = recorder(newFile(), { keepLast: seconds(100) });
  expect(await run(make(), { observers: [flight] })).toBe(0);
  const { lostSamples, lastFile } = flight.stats();
  expect(lostSamples).toBeGreaterThan(0);
  expect(valuesIn(lastFile).length + lostSamples).toBe(24);
  withRecordedSources(lastFile, make());
  expect(logged.join()).toContain('RECORDING_HAS_GAPS');
});

test.each([{ keepLast: 30 }, { maxBytes: 5 }, { saveOn: 'SIGKILL' }, { overwrite: true }])(
  '%o is refused',
  (options) =>
    expect(() => recorder('box', { keepLast: ms(5), ...options })).toThrow(/must be|overwrite/),
);
