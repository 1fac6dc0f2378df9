import { execFileSync } from 'node:child_process';
import { createReadStream, lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from '@hsdk/compile';
import { CsvStamps, csvSink, csvSource } from '@hsdk/csv';
import { setLogSink } from '@hsdk/diagnostics';
import {
  Graph,
  Input,
  ManualClock,
  Operator,
  PlaybackClock,
  RealtimeClock,
  SimulatedClock,
  seconds,
  t,
} from '@hsdk/graph';
import { runAsync } from '@hsdk/runtime';
import { describe, expect, it, vi } from 'vitest';
import { needsProgram } from '../../../tools/checks/needs.ts';
import { fileOf, folder, freshPath, Point, rowsAt } from './files.ts';

const warnings = [];
const ignore = () => {};
setLogSink({
  trace: ignore,
  debug: ignore,
  info: ignore,
  error: ignore,
  fatal: ignore,
  warn: (...args) => warnings.push(JSON.stringify(args)),
});

const log = 'time_ns,x,y\n1520531124153717567,1,-0\n1520531124173717568,0.1,1e-7\n';
const textOf = (path) => readFileSync(path, 'utf8');

async function outcome(graph) {
  const session = runAsync(compile(graph));
  const state = await session.wait();
  return session.diagnostics().find((it) => it.detail?.error)?.detail.error.message ?? state;
}

function copy(from, to, { type = Point, clock = new SimulatedClock() } = {}) {
  const graph = new Graph('copy', { defaultClock: clock });
  graph.addFlow(graph.op(csvSource(type), 'from', from).out, graph.op(csvSink(type), 'to', to).in);
  return outcome(graph);
}

/** For each row of a file: its line, its capture time and the clock's reading when it arrived. */
async function arrivals(options, clock) {
  const seen = [];
  class Watch extends Operator {
    in = new Input(t.u32);
    compute(ctx) {
      seen.push([this.in.receiveData().unwrap(), ctx.activationTime, ctx.clock.now()]);
    }
  }
  const graph = new Graph('watch', { defaultClock: clock });
  graph.addFlow(graph.op(CsvStamps, 'stamps', options).out, graph.op(Watch, 'watch').in);
  expect(await outcome(graph)).toBe('completed');
  return seen;
}

describe('a source', () => {
  const path = fileOf(log);

  it('emits each row when a simulated clock reaches its stamp', async () => {
    expect(await arrivals({ path }, new SimulatedClock())).toEqual([
      [2, 0, 0],
      [3, 20_000_001, 20_000_001],
    ]);
  });

  it('begins before an epoch that is later than its first stamp', async () => {
    const clock = new SimulatedClock({ epochNs: 1520531124173717568n });
    expect(await arrivals({ path }, clock)).toEqual([
      [2, -20_000_001, -20_000_001],
      [3, 0, 0],
    ]);
  });

  it('is never early on a playback clock', async () => {
    const [, [, captured, arrived]] = await arrivals({ path }, new PlaybackClock());
    expect(captured).toBe(20_000_001);
    expect(arrived).toBeGreaterThanOrEqual(captured);
  });

  it('does not wait for the clock with pace: false', async () => {
    expect(await arrivals({ path, pace: false }, new SimulatedClock())).toEqual([
      [2, 0, 0],
      [3, 20_000_001, 0],
    ]);
  });

  it.each([true, false])(
    'with pace: %s, copies untidy, long and empty files exactly',
    async (pace) => {
      const rows = Array.from(
        { length: 40_000 },
        (_, i) => `${1520531124153717567n + BigInt(i) * 1_000_000_007n},${i},0.5\n`,
      );
      const untidy = `${log}1520531124173717568,2,2\n1520531124000000000,3,3\n`;
      for (const text of [untidy, `time_ns,x,y\n${rows.join('')}`, 'time_ns,x,y\n']) {
        const to = freshPath();
        expect(await copy({ path: fileOf(text), pace }, { path: to })).toBe('completed');
        expect(textOf(to)).toBe(text);
      }
    },
  );

  it('says which clock old stamps need', async () => {
    const message = await copy({ path }, { path: freshPath() }, { clock: new RealtimeClock() });
    expect(message).toMatch(/CSV_STAMP_INVALID: .*csv:2: .*PlaybackClock/);
  });

  it('says how far into a short file it is', async () => {
    const clock = new SimulatedClock();
    const graph = new Graph('watch', { defaultClock: clock });
    const rows = Array.from({ length: 100 }, (_, second) => `${second}\n`);
    const seen = [];
    class Stamps extends CsvStamps {
      compute(ctx) {
        seen.push(this.fractionDone());
        return super.compute(ctx);
      }
    }
    const from = graph.op(Stamps, 'from', { path: fileOf(`time_s\n${rows.join('')}`) });
    graph.addFlow(from.out, graph.op(csvSink(t.u32), 'to', { path: freshPath() }).in);
    expect(await outcome(graph)).toBe('completed');
    expect([seen[49].toFixed(1), seen[99]]).toEqual(['0.5', 1]);
  });

  it('warns of the rows that it skipped', async () => {
    const from = { path: fileOf(`${log}1520531124183717568,,\n`), missing: 'skipRow' };
    expect(await copy(from, { path: freshPath() })).toBe('completed');
    expect(warnings.at(-1)).toContain('rows skipped for a missing value: 1');
  });
});

describe('a sink', () => {
  const from = { path: fileOf(log) };

  it.each([
    ['s', 'time_s,x,y\n-0.000000001,'],
    ['iso', 'time,x,y\n1969-12-31T23:59:59.999999999Z,'],
  ])('writes exact stamps as %s, which read back', async (time, start) => {
    const [path, to] = [fileOf('time_ns,x,y\n-1,1,2\n1000000001,3,4\n'), freshPath()];
    await copy({ path }, { path: to, time });
    expect(textOf(to)).toContain(start);
    expect(await rowsAt(to)).toEqual(await rowsAt(path));
  });

  it.each([
    [t.array(t.f64, 2), 'time_ns,0,1\n5,0,1\n6,2.5,3\n'],
    [t.array(t.array(t.u8, 2), 2), 'time_ns,0.0,0.1,1.0,1.1\n5,1,2,3,4\n'],
  ])('names the elements of a bare array so that they read back', async (type, text) => {
    const path = freshPath();
    expect(await copy({ path: fileOf(text) }, { path }, { type })).toBe('completed');
    expect(textOf(path)).toBe(text);
  });

  it('keeps text from being run as a formula, and leaves numbers alone', async () => {
    const path = freshPath();
    const columns = {
      '=name': () => '=1+\n2',
      b: () => ' @x',
      c: () => 'a;"b"',
      d: () => -1,
      e: () => null,
    };
    await copy({ path: fileOf('t_ns,x,y\n1,2,3') }, { path, columns });
    expect(textOf(path)).toBe(`time_ns,"'=name",b,c,d,e\n1,"'=1+\n2","' @x","a;""b""",-1,\n`);
  });

  it('fails if a column gives an Error', async () => {
    const to = { path: freshPath(), columns: { x: () => new Error('no fix') } };
    expect(await copy({ path: fileOf(log) }, to)).toBe('no fix');
  });

  it.each([true, false])(
    'keeps its rows through a restart, with overwrite: %s',
    async (overwrite) => {
      const [path, clock] = [freshPath(), new ManualClock()];
      const graph = new Graph('copy', { defaultClock: clock });
      const sink = graph.op(csvSink(Point), 'to', { path, overwrite });
      graph.addFlow(graph.op(csvSource(Point), 'from', from).out, sink.in);
      const session = runAsync(compile(graph), { clocks: { default: clock } });
      await vi.waitFor(() => expect(textOf(path)).toContain(',1,-0'), 30_000);
      await session.restart('to');
      await clock.advance(seconds(1));
      expect([await session.wait(), textOf(path)]).toEqual(['completed', log]);
    },
  );

  it('does not overwrite unasked', async () => {
    const path = fileOf('precious');
    expect(await copy(from, { path })).toContain('CSV_OUTPUT_EXISTS');
    expect(textOf(path)).toBe('precious');
  });

  it('does not write the file that the run reads', async () => {
    expect(await copy(from, { ...from, overwrite: true })).toContain('FILE_IS_INPUT');
  });

  it('overwrites when asked, through a link too', async () => {
    const [real, path] = [fileOf('old'), freshPath()];
    symlinkSync(real, path);
    expect(await copy(from, { path, overwrite: true })).toBe('completed');
    expect([textOf(real), lstatSync(path).isSymbolicLink()]).toEqual([log, true]);
  });

  it('keeps both the old file and the new rows when the run fails', async () => {
    const path = fileOf('precious');
    const damaged = { path: fileOf(`${log}oops,1,2\n`) };
    expect(await copy(damaged, { path, overwrite: true })).toMatch(/csv:4: /);
    expect(textOf(path)).toBe('precious');
    const partial = join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.partial')),
    );
    expect(textOf(partial)).toContain('1520531124153717567,1,-0\n');
    expect(warnings.at(-1)).toContain(partial);
  });

  it('fails the run when it cannot write', async () => {
    expect(await copy(from, { path: join(freshPath(), 'out.csv') })).toContain('CSV_WRITE_FAILED');
  });

  const mkfifo = needsProgram('mkfifo');

  it.skipIf(mkfifo.missing)('fails the run when a write fails midway', async () => {
    const path = freshPath();
    execFileSync(mkfifo.path, [path]);
    const reader = createReadStream(path).once('data', () => reader.destroy());
    const long = { path: fileOf(`t_ns,x,y\n${'1,0.123456789,0.123456789\n'.repeat(50_000)}`) };
    expect(await copy(long, { path, overwrite: true })).toMatch(/CSV_WRITE_FAILED.*broken pipe/);
  });
});
