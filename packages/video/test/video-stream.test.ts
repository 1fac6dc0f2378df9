import { setTimeout } from 'node:timers/promises';
import { ms, RealtimeClock } from '@hsdk/graph';
import { callback } from '@hsdk/operators';
import { imageType, probeStream, VideoStream } from '@hsdk/video';
import { afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { children, ffmpeg, missing, outcome, start } from './clips.ts';
import { rtspServer } from './rtsp-server.ts';

const size = { width: 32, height: 32, format: 'gray' };
/** Frames whose level is their number. */
const counting = (frames) => `color=s=32x32:r=50,format=gray,geq=lum=N,trim=end_frame=${frames}`;

function watch(options, onFrame = () => {}) {
  const seen = [];
  const Sink = callback(imageType(size), (frame, ctx) => {
    seen.push({ level: frame.data[0], time: ctx.activationTime, now: ctx.clock.now() });
    return onFrame(ctx, seen.length);
  });
  const session = start((graph) => {
    graph.addFlow(
      graph.op(VideoStream, 'camera', { ...size, ...options }).out,
      graph.op(Sink, 'sink').in,
    );
  }, new RealtimeClock());
  return { seen, session };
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

  test('a silent camera fails the run, and the probe', async () => {
    const server = await rtspServer(Buffer.alloc(0), { hangsUp: false });
    onTestFinished(server.close);
    const address = { source: server.url, timeout: ms(300) };
    const { error } = await outcome(watch(address).session);
    expect(error).toMatch(/^VIDEO_STREAM_LOST: .* gave no frame for 300 ms/);
    await expect(probeStream(address)).rejects.toMatchObject({ token: 'VIDEO_STREAM_LOST' });
  });

  test('a refusal is quoted without the password', async () => {
    const { error } = await outcome(
      watch({ source: await camera({ status: '404 Not Found' }) }).session,
    );
    expect(error).toMatch(/^VIDEO_DECODE_FAILED: rtsp:\/\/127.0.0.1.*404 Not Found/);
    expect(error).not.toContain('secret');
  });
});
