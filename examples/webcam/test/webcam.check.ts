import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium as launcher } from 'playwright-core';
import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { needsData, needsProgram } from '../../../tools/checks/needs.ts';
import manifest from '../package.json' with { type: 'json' };

const video = needsData('data/video/one-by-one-person-detection.mp4');
const model = needsData('data/onnx/version-RFB-320.onnx');
const [chromium, ffmpeg] = [needsProgram('chromium'), needsProgram('ffmpeg')];
const folder = mkdtempSync(join(tmpdir(), 'hsdk-webcam-'));
afterAll(() => rmSync(folder, { recursive: true }));

const address = { host: '127.0.0.1', port: 0 };
const config = {
  root: fileURLToPath(new URL('..', import.meta.url)),
  publicDir: dirname(model.path),
  cacheDir: join(folder, 'cache'),
  logLevel: 'error',
  server: address,
  preview: address,
  build: { outDir: join(folder, 'site'), copyPublicDir: true },
  // Vite bundles installed packages ahead, but these are linked, so it must be told to.
  optimizeDeps: { include: [...Object.keys(manifest.dependencies), '@hsdk/video/browser'] },
};

const servers = {
  'the development server': async () => (await createServer(config)).listen(),
  'a production build': () => build(config).then(() => preview(config)),
};

/** Runs in the page: the bounds of the pixels in the boxes' green, and how many are dark among them. */
function findGreen() {
  const canvas = document.querySelector('canvas');
  const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const green = [];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] === 0 && data[at + 1] === 255 && data[at + 2] === 0) green.push(at / 4);
  }
  const [xs, ys] = [green.map((i) => i % width), green.map((i) => Math.floor(i / width))];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  let ink = 0;
  for (let at = 4 * top * width; at < 4 * (top + 16) * width; at += 4) {
    if (data[at] === 0 && data[at + 1] < 128 && data[at + 2] === 0) ink++;
  }
  return green.length > 0 && { left, bottom: Math.max(...ys), ink };
}

/** Runs in the page, before its own code: keeps each stream that it opens. */
function keepStreams() {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    globalThis.stream = await open(constraints);
    return globalThis.stream;
  };
}

describe.skipIf([video, model, chromium, ffmpeg].some((it) => it.missing))('in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    // One frame, in which the model finds a face at [437, 28, 479, 78] of 768 by 432.
    const still = join(folder, 'still.y4m');
    execFileSync(ffmpeg.path, [
      '-v',
      'error',
      '-ss',
      '33.3',
      '-i',
      video.path,
      '-vframes',
      '1',
      still,
    ]);
    const args = [
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-video-capture=${still}`,
    ];
    browser = await launcher.launch({ executablePath: chromium.path, args });
    return () => browser.close();
  });

  test.each(Object.entries(servers))('%s finds and labels the face', async (_, serve) => {
    const server = await serve();
    const page = await browser.newPage();
    onTestFinished(() => page.close().then(() => server.close()));
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (line) => /error|warn/.test(line.type()) && errors.push(line.text()));
    await page.addInitScript(keepStreams);
    await page.goto(server.resolvedUrls.local[0]);
    const state = async () => [await page.textContent('output'), ...errors];
    await expect.poll(state, { timeout: 90_000 }).not.toEqual(['Starting']);
    await expect.poll(state, { timeout: 20_000 }).toEqual([expect.stringMatching(/^Faces: #\d+$/)]);

    const { left, bottom, ink } = await (await page.waitForFunction(findGreen)).jsonValue();
    expect(Math.abs(left - (437 * 640) / 768)).toBeLessThan(6);
    expect(Math.abs(bottom - (78 * 360) / 432)).toBeLessThan(6);
    expect(ink).toBeGreaterThan(50);

    await page.click('button');
    await expect.poll(state, { timeout: 20_000 }).toEqual(['The run has stopped']);
    expect(await page.evaluate(() => globalThis.stream.active)).toBe(false);
  });
});
