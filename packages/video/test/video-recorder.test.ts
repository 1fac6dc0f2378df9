import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Contract, ms, Operator, Output, onReady, SimulatedClock, seconds, t } from '@hsdk/graph';
import { imageType, VideoRecorder } from '@hsdk/video';
import { describe, expect, test } from 'vitest';
import { ffmpeg, missing, outcome, scratch, start } from './clips.ts';

const size = { width: 64, height: 48, format: 'gray' };
const epochNs = BigInt(Date.UTC(2030, 0, 1)) * 1_000_000n;
const range = (from, to, step = 200) =>
  Array.from({ length: (to - from) / step + 1 }, (_, i) => from + i * step);

/** Plays a script of frames (times in ms) and `{ event }`s. A frame's level tells its time. */
class Script extends Operator {
  frames = new Output(imageType(size));
  events = new Output(t.bool);
  seed = 1;
  constructor(steps, isNoisy) {
    super();
    Object.assign(this, { steps: [...steps], isNoisy });
  }
  contract() {
    return new Contract().trigger(onReady());
  }
  compute(ctx) {
    const step = this.steps.shift();
    if (this.steps.length === 0) ctx.complete();
    if (typeof step === 'object') return this.events.emit(step.value ?? true, ms(step.event));
    const loan = this.frames.allocateTensor().unwrap();
    loan.data.fill((step / 200) % 256);
    for (let i = 0; this.isNoisy && i < loan.data.length; i++) {
      this.seed = (this.seed * 48271) % 2147483647;
      loan.data[i] = this.seed;
    }
    return this.frames.emit(loan, ms(step));
  }
}

async function record(options, steps, isNoisy = false) {
  const session = start((graph) => {
    const script = graph.op(Script, 'script', steps, isNoisy);
    const recorder = graph.op(VideoRecorder, 'door', { ...size, ...options });
    graph.addFlow(script.frames, recorder.in, { queueDepth: 1 });
    if (options.clips) graph.addFlow(script.events, recorder.event, { queueDepth: 1 });
  }, new SimulatedClock({ epochNs }));
  return outcome(session);
}

/** For each file, the capture times of its frames in ms, from its name and its own times. */
function timesIn(folder) {
  return readdirSync(folder).map((name) => {
    const [, day, h, m, s] = /-(\d{4}.*T)(\d+)-(\d+)-([\d.]+Z)/.exec(name);
    const began = Date.parse(`${day}${h}:${m}:${s}`) - Date.UTC(2030, 0, 1);
    const query = '-v error -show_entries frame=pts_time -of csv=p=0'.split(' ');
    const lines = `${execFileSync('ffprobe', [...query, join(folder, name)])}`.match(/^[\d.]+/gm);
    return lines.map((it) => began + Math.round(Number(it) * 1000));
  });
}

describe.skipIf(missing)('VideoRecorder', () => {
  const spans = { before: seconds(2), after: seconds(1) };

  test('events that overlap make one clip, in whatever order they come', async () => {
    const folder = scratch('overlap');
    const steps = [
      ...[...range(0, 5000), { event: 5000 }, { event: 12_000, value: false }],
      ...[...range(5200, 9000), { event: 7800 }, { event: 30_400 }],
      ...[...range(9200, 24_000), { event: 22_000 }, { event: 18_000 }, { event: 20_000 }],
      ...range(24_200, 34_000),
    ];
    expect(await record({ clips: { folder, ...spans } }, steps)).toMatchObject({ errors: [] });
    expect(timesIn(folder)).toEqual([range(3000, 8800), range(16e3, 23e3), range(28e3, 31_400)]);
    const [first] = readdirSync(folder);
    expect(first).toBe('door.clip-2030-01-01T00-00-03.000Z.mp4');
    const pixel = '-fps_mode passthrough -s 1x1 -pix_fmt gray -f rawvideo -';
    const levels = [...ffmpeg('-xerror -i', [join(folder, first)], pixel)];
    expect(levels.filter((level, i) => Math.abs(level - 15 - i) > 2)).toEqual([]);
  });

  test('uneven times and an outage are kept, in clips and in files that lose no frame', async () => {
    const [clips, all] = [scratch('uneven-clips'), scratch('uneven-all')];
    const times = [0, 33, 500, 517, 1200, 2400, 2401, 3000, 5500, 5600, 3_600_000, 3_600_100];
    const continuous = { folder: all, maxBytes: 1e9, split: seconds(2) };
    await record({ clips: { folder: clips, ...spans }, continuous }, [{ event: 4800 }, ...times]);
    expect(timesIn(clips)).toEqual([[2400, 2401, 3000, 5500, 5600]]);
    expect(timesIn(all)).toEqual([0, 5, 8, 10].map((at, i, a) => times.slice(at, a[i + 1])));
  });

  test("the bound counts an earlier run's files, and spares all others", async () => {
    const folder = scratch('bound');
    const others = ['door-2.mp4', 'door.clip-2029-01-01T00-00-00.000Z.mp4'];
    mkdirSync(folder);
    for (const name of [...others, 'door-2029-01-01T00-00-00.000Z.mp4']) {
      writeFileSync(join(folder, name), Buffer.alloc(30_000));
    }
    await record(
      { continuous: { folder, maxBytes: 50_000 }, maxBitrate: 1e5 },
      range(0, 60e3),
      true,
    );
    const names = readdirSync(folder);
    expect(names).toEqual(expect.arrayContaining(others));
    const own = names.filter((it) => !others.includes(it));
    const bytes = own.reduce((sum, it) => sum + statSync(join(folder, it)).size, 0);
    expect(bytes).toBeLessThanOrEqual(50_000);
    expect(bytes).toBeGreaterThan(25_000);
    expect(own[0]).toMatch(/^door-2030-01-01T00-00-[45]/);
  });

  test('a kill -9 of the run and its ffmpeg loses under two seconds', async () => {
    const folder = scratch('killed');
    const script = fileURLToPath(new URL('recording.js', import.meta.url));
    const child = spawn(process.execPath, [script, folder], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [line] = await once(child.stdout, 'data');
    const encoder = Number(execFileSync('pgrep', ['-P', `${child.pid}`]));
    process.kill(encoder, 'SIGKILL');
    child.kill('SIGKILL');
    await once(child, 'close');
    expect(timesIn(folder).flat().length).toBeGreaterThan(Number(line) - 20);
  }, 30_000);

  test('a folder that cannot be made fails the start', async () => {
    writeFileSync(scratch('file'), '');
    const { error } = await record({ clips: { folder: scratch('file/clips') } }, [0]);
    expect(error).toMatch(/could not record in .*file\/clips/);
  });
});

test.each([
  [{}, /clips or continuous must be given/],
  [{ clips: { folder: 'a', before: 5 } }, /clips.before is 5 ns/],
  [{ clips: { folder: 'a', befor: 0 } }, /befor/],
  [{ continuous: { folder: 'a' } }, /continuous.maxBytes must be at least 250000/],
  [{ clips: { folder: 'a' }, format: 'gray16' }, /format must be of 8 bits/],
])('VideoRecorder refuses %j', (options, message) => {
  expect(() => new VideoRecorder({ ...size, ...options })).toThrow(message);
});
