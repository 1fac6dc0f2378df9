import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { setLogSink } from '@hsdk/diagnostics';
import { ms, RealtimeClock } from '@hsdk/graph';
import { callback, collect } from '@hsdk/operators';
import { imageType, probeStream, StreamStatus, VideoStream } from '@hsdk/video';
import { afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { children, ffmpeg, missing, outcome, start } from './clips.ts';
import { rtspServer } from './rtsp-server.ts';

const size = { width: 32, height: 32, format: 'gray' };
/** Frames whose level is their number. */
const counting = (frames) => `color=s=32x32:r=50,format=gray,geq=lum=N,trim=end_frame=${frames}`;

function watch(options, onFrame = () => {}) {
  const seen = [];
  const status = [];
  const Sink = callback(imageType(size), (frame, ctx) => {
    seen.push({ level: frame.data[0], time: ctx.activationTime, now: ctx.clock.now() });
    return onFrame(ctx, seen.length);
  });
  const session = start((graph) => {
    const camera = graph.op(VideoStream, 'camera', { ...size, ...options });
    graph.addFlow(camera.out, graph.op(Sink, 'sink').in);
    graph.addFlow(camera.status, graph.op(collect(StreamStatus, status), 'status').in);
  }, new RealtimeClock());
  return { seen, status, session };
}

describe.skipIf(missing)('VideoStream', () => {
  let h264: Buffer;
  beforeAll(() => {
    h264 = ffmpeg(
      `-f lavfi -i ${counting(30)} -c:v libx264 -qp 0 -preset ultrafast -color_range pc -f h264 -`,
    );
  });
  afterEach(() => expect(children()).toEqual([]));

  async function camera(options) {
    const server = await rtspServer(h264, options);
    onTestFinished(server.close);
    return server.url;
  }

  test('reads RTSP, with times that rise and are never in the future', async () => {
    const source = await camera();
    expect(await probeStream({ source })).toMatchObject({ width: 32, height: 32 });
    const { seen, session } = watch({ source, backlog: 30 });
    expect(await session.wait()).toBe('completed');
    expect(seen.map(({ level }) => level)).toEqual([...new Array(30).keys()]);
    for (const [i, { time, now }] of seen.entries()) {
      expect(time).toBeLessThanOrEqual(now);
      if (i === 0) continue;
      expect(time - seen[i - 1].time).toBeGreaterThan(0);
      expect(time - seen[i - 1].time).toBeLessThanOrEqual(20_004_000);
    }
  });

  test('a slow consumer gets the newest frames, and the rest are counted', async () => {
    const device = { source: counting(60), inputFormat: 'lavfi' };
    const { seen, session } = watch(device, async (_, count) => {
      while (count === 1 && children().length > 0) await setTimeout(50);
      if (count === 1) await setTimeout(200);
    });
    expect(await session.wait()).toBe('completed');
    const levels = seen.map(({ level }) => level);
    expect(levels.slice(-2)).toEqual([58, 59]);
    expect(levels.length).toBeLessThan(60);
    expect(session.stats().inputs['camera.arrivals'].dropped.overflow).toBe(60 - levels.length);
  });

  test('a consumer that costs many frames is warned of, once', async () => {
    const warn = vi.fn();
    setLogSink({ trace() {}, debug() {}, info() {}, error: warn, fatal: warn, warn });
    onTestFinished(() => setLogSink(undefined));
    const { session } = watch({ source: counting(200), inputFormat: 'lavfi' }, async () => {
      while (children().length > 0) await setTimeout(50);
    });
    expect(await session.wait()).toBe('completed');
    expect(warn).toHaveBeenCalledOnce();
    const warned = Number(/has dropped (\d+) frames/.exec(JSON.stringify(warn.mock.calls))[1]);
    expect(warned).toBeGreaterThanOrEqual(100);
    expect(warned).toBeLessThanOrEqual(session.stats().inputs['camera.arrivals'].dropped.overflow);
  });

  test('a consumer that blocks the thread gets recent frames too', async () => {
    const device = { source: counting(60), inputFormat: 'lavfi', inputOptions: ['-re'] };
    const block = () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
    const { seen, session } = watch(device, block);
    expect(await session.wait()).toBe('completed');
    const levels = seen.map(({ level }) => level);
    expect(levels).toEqual([...new Set(levels)].sort((a, b) => a - b));
    expect(levels.at(-1)).toBe(59);
    expect(levels.length).toBeLessThan(45);
    expect(session.stats().inputs['camera.arrivals'].dropped.overflow).toBe(60 - levels.length);
  });

  test('reconnects when asked to, and a stop ends ffmpeg', async () => {
    const options = {
      source: await camera(),
      backlog: 30,
      reconnect: { attempts: 2, backoff: ms(1) },
    };
    const { seen, session } = watch(
      options,
      (ctx, count) => void (count === 33 && ctx.requestStop()),
    );
    expect(await session.wait()).toBe('stopped');
    expect(seen.slice(28).map(({ level }) => level)).toEqual([28, 29, 0, 1, 2]);
    expect(seen[30].time).toBeGreaterThan(seen[29].time);
  });

  /** Sends a JPEG every 100 ms to its clients, while it is up. */
  async function mjpegCamera(isUp) {
    const picture = ffmpeg(`-f lavfi -i ${counting(1)} -f mjpeg -`);
    const head = `--a\r\nContent-Type: image/jpeg\r\nContent-Length: ${picture.length}\r\n\r\n`;
    const part = Buffer.concat([Buffer.from(head), picture, Buffer.from('\r\n')]);
    const state = { isUp, requests: 0, source: '' };
    const server = createServer(async (_, response) => {
      state.requests++;
      response.writeHead(state.isUp ? 200 : 503, {
        'content-type': 'multipart/x-mixed-replace;boundary=a',
      });
      while (state.isUp && !response.destroyed) await setTimeout(100, response.write(part));
      response.end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close());
    state.source = `http://127.0.0.1:${server.address().port}/camera`;
    return state;
  }

  test('a stream with no times of its own has no rate, and is stamped as it arrives', async () => {
    const { source } = await mjpegCamera(true);
    expect(await probeStream({ source })).toMatchObject({ width: 32, rate: undefined });
    const isDone = () => seen.length > 4 && seen.at(-1).time - seen.at(-2).time > ms(80);
    const { seen, session } = watch(
      { source, backlog: 50 },
      (ctx, count) => void ((isDone() || count === 50) && ctx.requestStop()),
    );
    await session.wait();
    // Counted at 25 a second, the frames would never be so far apart.
    expect(isDone()).toBe(true);
  });

  test('tells of each loss and return once, from a camera that is down at first', async () => {
    const lines = [];
    const quiet = () => {};
    const note = (...parts) => void lines.push(parts.join(' '));
    setLogSink({ trace: quiet, debug: quiet, info: note, warn: note, error: note, fatal: note });
    onTestFinished(() => setLogSink(undefined));
    const server = await mjpegCamera(false);
    const { status, session } = watch({ source: server.source, reconnect: { maxBackoff: ms(1) } });
    const until = (read) => expect.poll(read, { timeout: 20_000 });
    await until(() => server.requests).toBeGreaterThan(1);
    for (const [i, isUp] of [true, false, true].entries()) {
      server.isUp = isUp;
      await until(() => status.length).toBe(i + 2);
    }
    session.requestStop();
    expect(await session.wait()).toBe('stopped');
    expect(status.map((it) => `${it.connected} ${it.outages}`)).toEqual([
      'false 1',
      'true 1',
      'false 2',
      'true 2',
    ]);
    expect(lines.map((it) => /lost|is back/.exec(it)?.[0])).toEqual([
      'lost',
      'is back',
      'lost',
      'is back',
    ]);
  });

  test('tells of a pause that is shorter than the timeout, and of its end', async () => {
    const lines = [];
    const quiet = () => {};
    const note = (...parts) => void lines.push(parts.join(' '));
    setLogSink({ trace: quiet, debug: quiet, info: note, warn: note, error: note, fatal: note });
    onTestFinished(() => setLogSink(undefined));
    const { status, session } = watch({ source: (await mjpegCamera(true)).source });
    const until = (read) => expect.poll(read, { timeout: 20_000 });
    await until(() => status.length).toBe(1);
    for (const pid of children()) process.kill(pid, 'SIGSTOP');
    await until(() => lines[0]).toContain('has given no frame for 2 s');
    for (const pid of children()) process.kill(pid, 'SIGCONT');
    await until(() => lines[1]).toContain('is back after');
    session.requestStop();
    expect([await session.wait(), status.length]).toEqual(['stopped', 1]);
  });

  test.each([
    [undefined, 'stopped'],
    [false, 'failed'],
  ])(
    'with reconnect %s, a run whose ffmpeg dies after a frame ends %s',
    async (reconnect, state) => {
      const { source } = await mjpegCamera(true);
      const { status, session } = watch({ source, reconnect });
      await expect.poll(() => status.length, { timeout: 20_000 }).toBe(1);
      for (const pid of children()) process.kill(pid, 'SIGKILL');
      if (state === 'stopped') {
        await expect
          .poll(() => status[2], { timeout: 20_000 })
          .toEqual({ connected: true, outages: 1 });
        session.requestStop();
      }
      expect(await session.wait()).toBe(state);
    },
  );

  test('gives up after its attempts', async () => {
    const server = await mjpegCamera(false);
    const { status, session } = watch({
      source: server.source,
      reconnect: { attempts: 1, backoff: ms(1) },
    });
    expect((await outcome(session)).error).toMatch(/^VIDEO_DECODE_FAILED: .*5XX/);
    expect([server.requests, status]).toEqual([2, [{ connected: false, outages: 1 }]]);
  });

  test('a silent camera fails the run, and the probe', async () => {
    const server = await rtspServer(Buffer.alloc(0), { hangsUp: false });
    onTestFinished(server.close);
    const address = { source: server.url, timeout: ms(300) };
    const { error } = await outcome(watch(address).session);
    expect(error).toMatch(/^VIDEO_STREAM_LOST: .* gave no frame for 300 ms/);
    await expect(probeStream(address)).rejects.toThrow(/^VIDEO_STREAM_LOST.*give width and height/);
  });

  test('a refusal is quoted without the password', async () => {
    const { error } = await outcome(
      watch({ source: await camera({ status: '404 Not Found' }) }).session,
    );
    expect(error).toMatch(/^VIDEO_DECODE_FAILED: rtsp:\/\/127.0.0.1.*404 Not Found/);
    expect(error).not.toContain('secret');
  });
});
