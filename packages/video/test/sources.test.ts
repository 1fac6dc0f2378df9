import { once } from 'node:events';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { hz, RealtimeClock } from '@hsdk/graph';
import { collectSamples } from '@hsdk/operators';
import { audioType, imageType, probeStream, probeVideo, VideoFile, VideoStream } from '@hsdk/video';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { children, clip, decode, ffmpeg, missing, outcome, scratch, start } from './clips.ts';

const size = { width: 16, height: 16 };
const gray = { ...size, format: 'gray' };

describe.skipIf(missing)('sources', () => {
  afterEach(() => expect(children()).toEqual([]));

  test('16-bit grey is read whole, and cut only when asked', async () => {
    const path = scratch('depth.mkv');
    ffmpeg('-f lavfi -i color=s=16x16:d=0.04,format=gray16le,geq=lum=1501 -c:v ffv1', [path]);
    expect((await decode(path, { ...size, format: 'gray16' })).frames[0].data[0]).toBe(1501);
    expect((await decode(path, size)).error).toMatch(/^VIDEO_DEPTH_LOST: .*16-bit.*'gray16'/);
    expect((await decode(path, { ...gray, reduceDepth: true })).frames[0].data[0]).toBeOneOf([
      5, 6,
    ]);
  });

  test('ten-bit colour reads as RGB, under a long TMPDIR too', async () => {
    const path = clip('ten.mkv', { options: '-c:v ffv1 -pix_fmt yuv420p10le' });
    vi.stubEnv('TMPDIR', mkdirSync(scratch('d'.repeat(120)), { recursive: true }));
    const { frames } = await decode(path, size).finally(vi.unstubAllEnvs);
    expect(frames).toHaveLength(10);
  });

  describe('a folder or glob', () => {
    const folder = scratch("it's (1) 5%d");
    beforeAll(() => {
      mkdirSync(folder);
      for (const [name, level] of [
        ['a1.png', 10],
        ['a2 %d.png', 20],
        ['a9.JPG', 90],
        ['a10.png', 100],
      ]) {
        const made = scratch(`made.${name.slice(-3).toLowerCase()}`);
        ffmpeg(`-f lavfi -i color=s=${level}x16,format=gray,geq=lum=${level} -frames:v 1`, [made]);
        copyFileSync(made, `${folder}/${name}`);
      }
      for (const name of ['notes.txt', '._a1.png']) writeFileSync(`${folder}/${name}`, 'no image');
    });

    test.each([
      ['', [10, 20, 90, 100]],
      ['/a*.png', [10, 20, 100]],
    ])('%j is read in natural order', async (pattern, levels) => {
      const { state, frames, timesMs } = await decode(folder + pattern, { ...gray, rate: hz(8) });
      expect([state, frames.map(({ data }) => data[0])]).toEqual(['completed', levels]);
      expect(timesMs).toEqual(levels.map((_, i) => i * 125));
    });

    test('is probed, and refused if it has no image', async () => {
      expect(await probeVideo(folder)).toEqual({
        width: 10,
        height: 16,
        rate: hz(25),
        duration: 160e6,
      });
      await expect(probeVideo(`${folder}/*.txt`)).rejects.toThrow('has no images');
    });
  });

  test('filters change the size that is probed, and the times', async () => {
    const [path, filters] = [clip('filtered.mkv'), ['crop=20:10', 'fps=2']];
    expect(await probeVideo(path, { filters })).toMatchObject({
      width: 20,
      height: 10,
      rate: hz(2),
    });
    expect((await decode(path, { ...size, filters })).timesMs).toEqual([0, 500]);
  });

  test('deinterlacing takes the comb out of moving fields', async () => {
    const path = scratch('fields.mkv');
    ffmpeg('-f lavfi -i color=s=16x16:r=10:d=1,format=gray,geq=lum=N*25,tinterlace=4 -c:v ffv1', [
      path,
    ]);
    const comb = async (deinterlace) => {
      const { frames } = await decode(path, { ...gray, deinterlace });
      return [frames.length, Math.abs(frames[2].data[8 * 16] - frames[2].data[9 * 16])];
    };
    expect([await comb(false), await comb(true)]).toEqual([
      [5, 25],
      [5, 0],
    ]);
  });

  describe('audio', () => {
    const audio = { sampleRate: 8000, channels: 2, blockSize: 3000 };
    async function listen(Source, options, clock) {
      const [frames, blocks] = [[], []];
      const session = start((graph) => {
        const source = graph.op(Source, 'source', { ...size, audio, ...options });
        graph.addFlow(source.out, graph.op(collectSamples(imageType(size), frames), 'frames').in);
        graph.addFlow(
          source.audio,
          graph.op(collectSamples(audioType(audio), blocks), 'blocks').in,
        );
      }, clock);
      return { ...(await outcome(session)), frames, blocks };
    }
    /** A second of sound, which begins half a second after the pictures. */
    function film(name, codecs) {
      const sound = '-itsoffset 0.5 -f lavfi -i aevalsrc=0.25|-0.5:s=8000:d=1';
      ffmpeg('-f lavfi -i testsrc2=s=16x16:r=10:d=1', sound, codecs, [scratch(name)]);
      return scratch(name);
    }

    test('of a file comes in blocks, at the times of their first samples', async () => {
      const { frames, blocks } = await listen(VideoFile, {
        path: film('a.nut', '-c:v ffv1 -c:a pcm_s16le'),
      });
      expect(frames).toHaveLength(10);
      expect(blocks.map(({ captureTime, data }) => [captureTime / 1e6, ...data.shape])).toEqual([
        [500, 3000, 2],
        [875, 3000, 2],
        [1250, 2000, 2],
      ]);
      expect([...blocks[2].data.data.slice(-2)]).toEqual([0.25, -0.5]);
    });

    test('of a transport stream keeps its offset', async () => {
      const { frames, blocks } = await listen(VideoFile, {
        path: film('a.ts', '-c:a mp2 -ar 48000'),
      });
      expect(Math.abs(blocks[0].captureTime - frames[0].captureTime - 500e6)).toBeLessThan(20e6);
    });

    test('of a stream comes whole', async () => {
      const source = film('live.nut', '-c:v ffv1 -c:a pcm_s16le');
      const { state, blocks } = await listen(VideoStream, { source }, new RealtimeClock());
      expect([state, blocks.map(({ data }) => data.shape[0])]).toEqual([
        'completed',
        [3000, 3000, 2000],
      ]);
    });

    test('is refused of a file that has none', async () => {
      expect((await listen(VideoFile, { path: clip('mute.mkv') })).error).toContain('has no sound');
    });
  });

  test("a worker gets its parent's probes, and leaves the sources alone", async () => {
    const [there, gone] = [clip('once.mkv'), scratch('later.mkv')];
    await probeStream({ source: there });
    const { message } = await probeStream({ source: gone }).catch((error) => error);
    copyFileSync(there, gone);
    rmSync(there);
    const code = `const { parentPort, workerData: [url, ...sources] } = require('node:worker_threads');
      import(url).then(async ({ probeStream }) => parentPort.postMessage(await Promise.all(
        sources.map((source) => probeStream({ source }).then((it) => it.width, (it) => it.message)))));`;
    const url = new URL('../dist/index.js', import.meta.url).href;
    const worker = new Worker(code, { eval: true, workerData: [url, there, gone] });
    expect(await once(worker, 'message')).toEqual([[64, message]]);
  });
});
