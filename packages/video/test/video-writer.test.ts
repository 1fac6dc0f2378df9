import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { hz } from '@hsdk/graph';
import { fromIterable } from '@hsdk/operators';
import { createTensor } from '@hsdk/tensor';
import { imageType, VideoFile, VideoWriter } from '@hsdk/video';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { children, clip, decode, missing, outcome, scratch, start } from './clips.ts';

const size = { width: 32, height: 16 };

/** Writes a frame of one colour at each time, in milliseconds. */
function write(name, times, options = {}, pixel = [200, 40, 90]) {
  const spec = { ...size, ...options };
  const shape = [spec.height, spec.width, pixel.length];
  const dtype = spec.format === 'gray16' ? 'u16' : 'u8';
  const data = (dtype === 'u8' ? Uint8Array : Uint16Array).from(
    { length: shape[0] * shape[1] * shape[2] },
    (_, i) => pixel[i % pixel.length],
  );
  const Frames = fromIterable(
    imageType(spec),
    function* () {
      for (const time of times) yield Object.assign(createTensor(dtype, shape, data), { time });
    },
    { captureTime: (frame) => frame.time * 1e6, pace: false },
  );
  return outcome(
    start((graph) => {
      const writer = graph.op(VideoWriter, 'writer', { ...spec, path: scratch(name) });
      graph.addFlow(graph.op(Frames, 'frames').out, writer.in);
    }),
  );
}

function* endless(onFrame) {
  for (let i = 0; ; i++) {
    onFrame(i);
    yield i * 40;
  }
}

describe.skipIf(missing)('VideoWriter', () => {
  afterEach(() => expect(children()).toEqual([]));

  test.each(['mp4', 'mkv', 'webm', 'ts', 'webp', 'avi'])(
    'a .%s file keeps uneven times and the colour',
    async (extension) => {
      const name = `new/folder/uneven.${extension}`;
      expect((await write(name, [5000, 5010, 5100, 5105, 6000])).state).toBe('completed');
      const { frames, timesMs } = await decode(scratch(name), size);
      expect(timesMs.map(Math.round)).toEqual([0, 10, 100, 105, 1000]);
      for (const [c, level] of [200, 40, 90].entries())
        expect(Math.abs(frames[4].data[c] - level)).toBeLessThan(6);
    },
  );

  test.each([
    ['colour.avi'],
    ['colour.y4m'],
    ['colour%d.jpg'],
    ['jpeg.mkv', 'mjpeg'],
    ['prores.mov', 'prores'],
    ['still.webp', 'libwebp'],
  ])('%s keeps the colour', async (name, codec) => {
    expect((await write(name, [0], { codec })).state).toBe('completed');
    const { frames } = await decode(scratch(name), size);
    for (const [c, level] of [200, 40, 90].entries())
      expect(Math.abs(frames[0].data[c] - level)).toBeLessThan(8);
  });

  test('pictures keep odd sides and every level', async () => {
    await write('exact%d.tiff', [0], { width: 33, height: 17 });
    const { frames } = await decode(scratch('exact%d.tiff'));
    expect([...frames[0].data]).toEqual(new Array(33 * 17).fill([200, 40, 90]).flat());
  });

  test('a transport stream keeps a long pause', async () => {
    const times = [0, 100, 200, 60_000, 60_100, 60_200, 60_300, 60_400];
    await write('paused.ts', times);
    expect((await decode(scratch('paused.ts'), size)).timesMs).toEqual(times);
  });

  test('keeps the frames whose times repeat or step back', async () => {
    await write('untidy.mp4', [0, 100, 100, 200, 50, 150], { rate: hz(10) });
    expect((await decode(scratch('untidy.mp4'), size)).timesMs).toEqual([
      0, 100, 101, 200, 300, 400,
    ]);
  });

  test.each([
    ['rgb', [1, 2, 3], 'bgr0'],
    ['bgr', [1, 2, 3], 'bgr0'],
    ['rgba', [1, 2, 3, 4], 'bgra'],
    ['bgra', [1, 2, 3, 4], 'bgra'],
    ['gray', [7], 'gray'],
  ])('%s of odd sides survives a lossless codec', async (format, pixel, pixelFormat) => {
    const spec = { width: 33, height: 17, format };
    await write(`${format}.mkv`, [0], { ...spec, codec: 'ffv1', pixelFormat }, pixel);
    const { frames } = await decode(scratch(`${format}.mkv`), spec);
    expect([...frames[0].data]).toEqual(new Array(33 * 17).fill(pixel).flat());
  });

  test('odd sides are padded for the default pixel format', async () => {
    await write('odd.mp4', [0, 40], { width: 33, height: 17 });
    expect((await decode(scratch('odd.mp4'))).frames.map(({ shape }) => shape)).toEqual([
      [18, 34, 3],
      [18, 34, 3],
    ]);
  });

  test.each(['h264', 'y4m'])('a bare .%s stream plays at the nominal rate', async (extension) => {
    await write(`bare.${extension}`, [0, 90, 100, 300], { rate: hz(10) });
    expect((await decode(scratch(`bare.${extension}`), size)).timesMs).toEqual([0, 100, 200, 300]);
  });

  test.each([['a.h264'], ['a.mpg'], ['a.ogv'], ['h264.avi', 'libx264']])(
    '%s reads back at the rate of its frames',
    async (name, codec) => {
      const times = [0, 125, 250, 375, 500, 625];
      expect((await write(name, times, { codec })).state).toBe('completed');
      expect((await decode(scratch(name), size)).timesMs).toEqual(times);
    },
  );

  test('what would not read back is refused', async () => {
    expect((await write('uneven.y4m', [0, 100, 130])).error).toMatch(
      /^VIDEO_TIMES_UNEVEN: .*frame 2/,
    );
    expect((await write('a.mjpeg', [0])).error).toContain("keeps its frames' times");
    expect((await write('depth.mp4', [0], { format: 'gray16' }, [1501])).error).toContain(
      'keeps 16 bits',
    );
  });

  test.each(['depth.mkv', 'depth%d.png'])('%s keeps 16 bits', async (name) => {
    const spec = { width: 33, height: 17, format: 'gray16' };
    await write(name, [0], spec, [1501]);
    expect([...(await decode(scratch(name), spec)).frames[0].data]).toEqual(
      new Array(33 * 17).fill(1501),
    );
  });

  test('a playlist names all of its segments, relative to itself', async () => {
    await write(
      'hls/live.m3u8',
      Array.from({ length: 8 }, (_, i) => i * 3000),
      { outputOptions: ['-g', '1'] },
    );
    const entries = readFileSync(scratch('hls/live.m3u8'), 'utf8').match(/^[^#\n].*/gm);
    expect(entries).toEqual(Array.from({ length: 8 }, (_, i) => `live${i}.ts`));
  });

  test('a playlist plays over HTTP', async () => {
    const times = [0, 2500, 5000, 7500];
    await write('served/my cam.m3u8', times, { outputOptions: ['-g', '1'] });
    const server = createServer((request, response) => {
      const path = scratch(`served${decodeURIComponent(request.url)}`);
      if (existsSync(path)) response.end(readFileSync(path));
      else response.writeHead(404).end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${server.address().port}/my%20cam.m3u8`;
    const query = '-v error -show_entries frame=pts_time -of csv=p=0'.split(' ');
    const { stdout } = await promisify(execFile)('ffprobe', [...query, url]);
    const played = stdout.match(/^[\d.]+/gm).map(Number);
    expect(played.map((it) => Math.round((it - played[0]) * 1000))).toEqual(times);
  });

  test('numbered images are not replaced unasked', async () => {
    expect((await write('still%03d.png', [0, 40])).state).toBe('completed');
    expect((await write('still%03d.png', [0])).error).toMatch(/still001.png exists/);
    rmSync(scratch('still001.png'));
    expect((await write('still%03d.png', [0, 40])).error).toMatch(/still002.png exists/);
    expect((await write('stil%03d.png', [0])).state).toBe('completed');
  });

  test('no frames make no file', async () => {
    expect((await write('none.mp4', [])).state).toBe('completed');
    expect(existsSync(scratch('none.mp4'))).toBe(false);
  });

  test('the file that a run plays is not written', async () => {
    const path = clip('own.mp4');
    const session = start((graph) => {
      const writer = graph.op(VideoWriter, 'writer', { ...size, path, overwrite: true });
      graph.addFlow(graph.op(VideoFile, 'file', { ...size, path }).out, writer.in);
    });
    expect((await outcome(session)).error).toMatch(/^FILE_IS_INPUT/);
  });

  test('a failed run leaves the old file, and a draft that plays', async () => {
    writeFileSync(scratch('old.mp4'), 'old');
    const failing = endless((i) => expect(i).toBeLessThan(20));
    expect((await write('old.mp4', failing, { overwrite: true })).state).toBe('failed');
    expect(readFileSync(scratch('old.mp4'), 'utf8')).toBe('old');
    const draft = readdirSync(scratch('.')).find((name) => /^old.*partial\.mp4$/.test(name));
    expect((await decode(scratch(draft), size)).frames.length).toBeGreaterThan(10);
  });

  test("fails once, in ffmpeg's words, when it cannot write or dies", async () => {
    expect((await write('a.mp4', [0], { codec: 'nonesuch' })).errors).toEqual([
      expect.stringMatching(/^VIDEO_ENCODE_FAILED: .*a.mp4.*Unknown encoder 'nonesuch'/),
    ]);
    const killing = endless((i) => i === 5 && process.kill(children()[0], 'SIGKILL'));
    expect((await write('b.mp4', killing)).errors).toEqual([
      expect.stringMatching(/^VIDEO_ENCODE_FAILED: .*killed by SIGKILL/),
    ]);
    writeFileSync(scratch('file'), '');
    expect((await write('file/c.mp4', [0])).error).toMatch(/^VIDEO_ENCODE_FAILED: .*EEXIST/);
  });

  test.skipIf(!existsSync('/dev/full'))('a full disk fails the run', async () => {
    const options = { overwrite: true, outputOptions: ['-f', 'matroska'] };
    const { error } = await write('/dev/full', [0], options);
    expect(error).toMatch(/^VIDEO_ENCODE_FAILED: .*No space left/);
  });
});
