import { readFileSync, writeFileSync } from 'node:fs';
import { setLogSink } from '@hsdk/diagnostics';
import { RealtimeClock, SimulatedClock } from '@hsdk/graph';
import { callback } from '@hsdk/operators';
import { imageType, probeVideo, VideoFile } from '@hsdk/video';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { children, clip, decode, ffmpeg, missing, outcome, scratch, start } from './clips.ts';

const joined = (frames) => Buffer.concat(frames.map(({ data }) => data));
const tenths = (count) => Array.from({ length: count }, (_, i) => i * 100);
const small = { width: 64, height: 48 };
// A frame of this size takes many reads, and more than the socket holds.
const large = { width: 640, height: 480 };

describe.skipIf(missing)('VideoFile', () => {
  let plain: string;
  beforeAll(() => {
    plain = clip('plain.mp4', { options: '-movflags faststart' });
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    expect(children()).toEqual([]);
  });

  /** Plays the plain clip for ever into `onFrame`. */
  const loop = (onFrame) =>
    start((graph) => {
      const file = graph.op(VideoFile, 'file', { ...large, path: plain, loop: true });
      graph.addFlow(file.out, graph.op(callback(imageType(large), onFrame), 'sink').in);
    });

  test.each([
    ['rgb', 'rgb24', 3, large],
    ['bgra', 'bgra', 4, small],
    ['gray', 'gray', 1, { width: 1, height: 1 }],
  ])("gives ffmpeg's own %s bytes, with the file's times", async (format, name, depth, size) => {
    const { state, frames, timesMs } = await decode(plain, { ...size, format });
    const expected = ffmpeg(
      ['-i', plain],
      `-s ${size.width}x${size.height} -pix_fmt ${name} -f rawvideo -`,
    );
    expect(state).toBe('completed');
    expect(frames[0].shape).toEqual([size.height, size.width, depth]);
    expect(joined(frames).equals(expected)).toBe(true);
    expect(timesMs).toEqual(tenths(10));
  });

  test('keeps a variable frame rate, and neither repeats nor drops a frame', async () => {
    const options = '-vf settb=1/1000,setpts=N*N*7 -fps_mode passthrough -enc_time_base 1/1000';
    const { state, timesMs } = await decode(clip('uneven.mkv', { options }));
    expect(state).toBe('completed');
    expect(timesMs).toEqual([0, 7, 28, 63, 112, 175, 252, 343, 448, 567]);
  });

  test('turns a rotated video upright, and makes its pixels square', async () => {
    const rotated = scratch('rotated.mp4');
    const bytes = readFileSync(plain);
    // The track's matrix, as a phone writes it for a quarter turn clockwise.
    const matrix = bytes.indexOf('tkhd') + 44;
    for (const [i, value] of [0, 0x10000, 0, -0x10000, 0].entries())
      bytes.writeInt32BE(value, matrix + 4 * i);
    writeFileSync(rotated, bytes);
    const { frames } = await decode(rotated);
    expect(frames[0].shape).toEqual([64, 48, 3]);
    expect(
      joined(frames).equals(
        ffmpeg(['-i', plain], '-vf transpose=clock -pix_fmt rgb24 -f rawvideo -'),
      ),
    ).toBe(true);
    expect(await probeVideo(clip('wide.mp4', { options: '-vf setsar=2' }))).toEqual({
      width: 128,
      height: 48,
      rate: { hz: 10 },
      duration: 1e9,
    });
  });

  test('scales every frame when the size changes on the way', async () => {
    const parts = ['64x48', '32x32'].map((size) => readFileSync(clip(`${size}.h264`, { size })));
    writeFileSync(scratch('both.h264'), Buffer.concat(parts));
    const { state, timesMs } = await decode(scratch('both.h264'), small);
    expect(state).toBe('completed');
    expect(timesMs.map(Math.round)).toEqual(tenths(20));
  });

  test('takes any name as the name of a file', async () => {
    const path = scratch(`-i concat:a|b $(c) 'd' é 100%.mp4`);
    writeFileSync(path, readFileSync(plain));
    expect((await decode(path)).frames).toHaveLength(10);
    await expect(probeVideo('rtsp://user:secret@127.0.0.1/a')).rejects.toThrow(
      /VideoStream may be a URL, not "rtsp:\/\/127.0.0.1\/…"/,
    );
  });

  test('without pace it does not wait for the clock, and epochNs places it', async () => {
    const slow = clip('slow.mkv', { options: '-vf setpts=N*1000/TB -fps_mode passthrough' });
    const unpaced = await decode(slow, { ...small, pace: false }, new RealtimeClock());
    expect(unpaced.timesMs.at(-1)).toBe(9_000_000);
    const epochNs = 1_700_000_000_000_000_001n;
    const clock = new SimulatedClock({ epochNs: epochNs - 5_000_000n });
    expect((await decode(plain, { ...small, epochNs }, clock)).timesMs.slice(0, 2)).toEqual([
      5, 105,
    ]);
  });

  test('loops with rising times, and a stop ends ffmpeg', async () => {
    const times = [];
    const session = loop((_, ctx) => {
      if (times.push(ctx.activationTime / 1e6) === 23) ctx.requestStop();
    });
    expect(await outcome(session)).toMatchObject({ state: 'stopped', errors: [] });
    expect(times).toEqual(tenths(23));
  });

  test('fails when ffmpeg dies', async () => {
    const session = loop(
      (_, ctx) => void (ctx.activationTime === 0 && process.kill(children()[0], 'SIGKILL')),
    );
    expect((await outcome(session)).error).toMatch(
      /^VIDEO_DECODE_FAILED: .*plain.mp4.*killed by SIGKILL/,
    );
  });

  test("a file that cannot be read fails in ffmpeg's words", async () => {
    writeFileSync(scratch('text.mp4'), 'not a video');
    expect((await decode(scratch('text.mp4'), small)).error).toMatch(
      /^VIDEO_DECODE_FAILED: .*text.mp4.*Invalid data/,
    );
    await expect(probeVideo(scratch('none.mp4'))).rejects.toThrow(
      /VIDEO_DECODE_FAILED: .*No such file/,
    );
    ffmpeg('-f lavfi -i sine=d=0.1', [scratch('sound.wav')]);
    await expect(probeVideo(scratch('sound.wav'))).rejects.toThrow('holds no video');
  });

  test('a file that was cut short fails, unless that is accepted', async () => {
    const whole = readFileSync(clip('whole.mkv', { options: '-c:v mjpeg' }));
    const cut = scratch('cut.mkv');
    writeFileSync(cut, whole.subarray(0, whole.length * 0.7));
    expect((await decode(cut, small)).error).toMatch(/^VIDEO_FILE_DAMAGED: .*ended prematurely/);
    const warn = vi.fn();
    setLogSink({ warn, error() {}, info() {}, debug() {}, trace() {}, fatal() {} });
    const accepted = await decode(cut, { ...small, onDamage: 'warn' });
    expect(accepted.state).toBe('completed');
    expect(accepted.frames.length).toBeGreaterThan(4);
    expect(JSON.stringify(warn.mock.calls)).toContain('ended prematurely');
  });

  test('says how to get ffmpeg when there is none', async () => {
    vi.stubEnv('PATH', scratch('nothing'));
    expect((await decode(plain, small)).error).toMatch(
      /^VIDEO_FFMPEG_MISSING: .*ffmpeg \(ENOENT\); install/,
    );
    await expect(probeVideo(plain)).rejects.toMatchObject({ token: 'VIDEO_FFMPEG_MISSING' });
  });
});
