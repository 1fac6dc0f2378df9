import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { needsData, needsProgram } from '../../../tools/checks/needs.ts';

const video = needsData('data/video/one-by-one-person-detection.mp4');
const model = needsData('data/onnx/version-RFB-320.onnx');
const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));

test('the site takes under 100 lines', () => {
  const text = readFileSync(new URL('../src/site.ts', import.meta.url), 'utf8');
  expect(text.split('\n').length).toBeLessThan(100);
});

test.skipIf(video.missing || model.missing || needsProgram('ffmpeg').missing)(
  'a file with a face gets a clip of its true length, and one without gets none',
  { timeout: 120_000 },
  () => {
    const out = mkdtempSync(join(tmpdir(), 'hsdk-cameras-'));
    onTestFinished(() => rmSync(out, { recursive: true }));
    const sources = [32.5, 0].map((from) => {
      const path = join(out, `${from}.mp4`);
      const cut = `-v error -ss ${from} -t 1.5 -i`.split(' ');
      execFileSync('ffmpeg', [...cut, video.path, '-preset', 'ultrafast', '-crf', '10', path]);
      return path;
    });
    const run = spawnSync(process.execPath, [
      main,
      ...sources,
      '--model',
      model.path,
      '--out',
      out,
    ]);
    expect([run.status, `${run.stderr}`]).toEqual([
      0,
      expect.stringMatching(/live view is at http:\S+\/[\da-f]{32}\//),
    ]);
    expect(readdirSync(join(out, 'camera2'))).toEqual([]);
    const clips = readdirSync(join(out, 'camera1')).map((it) => join(out, 'camera1', it));
    expect(clips).toHaveLength(1);
    const query = '-v error -show_entries packet=pts_time -of csv=p=0'.split(' ');
    const times = `${execFileSync('ffprobe', [...query, clips[0]])}`.match(/^[\d.]+/gm);
    expect(times.map(Number)).toEqual(Array.from({ length: 15 }, (_, i) => i / 10));
  },
);
