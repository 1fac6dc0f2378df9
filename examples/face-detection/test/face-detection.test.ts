import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { needsData, needsProgram } from '../../../tools/checks/needs.ts';

const video = needsData('data/video/one-by-one-person-detection.mp4');
const model = needsData('data/onnx/version-RFB-320.onnx');
const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'hsdk-faces-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Starts the example in a process group of its own, as a terminal does. */
function start(name, source, ...flags) {
  const out = join(folder, name);
  const child = spawn(
    process.execPath,
    [main, source, '--model', model.path, '--out', out, ...flags],
    { detached: true },
  );
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  const log = join(out, 'faces.jsonl');
  return {
    child,
    movie: join(out, 'faces.mp4'),
    ended: ended.then(([[code], stdout, stderr]) => ({ code, stdout, stderr })),
    lines: () =>
      existsSync(log)
        ? readFileSync(log, 'utf8')
            .split('\n')
            .slice(0, -1)
            .map((line) => JSON.parse(line))
        : [],
  };
}

function frameCount(path) {
  const query = '-v error -count_packets -show_entries stream=nb_read_packets -of csv=p=0';
  return Number(execFileSync('ffprobe', [...query.split(' '), path]));
}

/** Decodes up to 400 frames of a video, and counts in each the pixels of the boxes' green. */
function greenPixels(path) {
  const filter = '-vf crop=384:216:384:0,scale=192:108:flags=neighbor -fps_mode passthrough';
  const output = `-v error -xerror ${filter} -frames:v 400 -f rawvideo -pix_fmt rgb24 -`;
  const bytes = execFileSync('ffmpeg', ['-i', path, ...output.split(' ')], { maxBuffer: 1 << 28 });
  const size = 192 * 108 * 3;
  return Array.from({ length: bytes.length / size }, (_, frame) => {
    let count = 0;
    for (let at = frame * size; at < (frame + 1) * size; at += 3) {
      if (bytes[at + 1] - Math.max(bytes[at], bytes[at + 2]) > 80) count++;
    }
    return count;
  });
}

describe.skipIf(video.missing || model.missing || needsProgram('ffmpeg').missing)(
  'the example',
  () => {
    test('offline, every frame comes out with its own faces on it', {
      timeout: 180_000,
    }, async () => {
      const run = start('offline', video.path);
      expect(await run.ended).toMatchObject({ code: 0, stderr: '' });
      const lines = run.lines();
      expect(lines.map(({ time }) => time)).toEqual(Array.from({ length: 1394 }, (_, i) => i / 10));
      // 102 on frames that ffmpeg converts and scales. A few scores lie so near the threshold
      // that rounding carries them across.
      expect(
        Math.abs(lines.filter(({ faces }) => faces.length > 0).length - 102),
      ).toBeLessThanOrEqual(4);
      expect(frameCount(run.movie)).toBe(1394);
      const inView = ({ box: [, top, right] }) => right > 400 && top < 200;
      expect(greenPixels(run.movie).map((count) => count > 15)).toEqual(
        lines.slice(0, 400).map(({ faces }) => faces.some(inView)),
      );
    });

    test('live, Ctrl-C leaves a video that plays, with every frame so far', async () => {
      const run = start('live', video.path, '--live');
      await vi.waitFor(() => expect(run.lines().length).toBeGreaterThan(4), 30_000);
      process.kill(-run.child.pid, 'SIGINT');
      const { code, stdout } = await run.ended;
      const written = Number.parseInt(stdout, 10);
      expect(code).toBe(130);
      expect(written).toBeGreaterThan(run.lines().at(-1).time * 10);
      expect(greenPixels(run.movie)).toHaveLength(written);
      expect(await start('live', video.path).ended).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('--overwrite'),
      });
    });

    test('a source that is no video is explained', async () => {
      const { code, stderr } = await start('bad', main).ended;
      expect([code, stderr]).toEqual([
        1,
        expect.stringMatching(/^error: VIDEO_DECODE_FAILED: .*Invalid data[^\n]*\n$/),
      ]);
    });
  },
);
