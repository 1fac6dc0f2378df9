import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { probeVideo } from '@hsdk/video';

/** Where in the video each camera begins, as a share of its length. */
const starts = { door: 0.2, hall: 0.5, yard: 0.75 };
/** The yard's camera is up for this long, then down for that long, over and over. */
const [UP_MS, DOWN_MS] = [15_000, 5000];

/** Plays a video in a loop as three cameras on loopback, and gives their URLs by name. */
export async function serveCameras(path: string): Promise<Record<string, string>> {
  const { duration = 0 } = await probeVideo(path);
  const began = performance.now();
  const server = createServer((request, response) => {
    const [name, share] = Object.entries(starts).find(([it]) => request.url === `/${it}`) ?? [];
    const elapsedMs = performance.now() - began;
    const leftMs = UP_MS - (elapsedMs % (UP_MS + DOWN_MS));
    if (share === undefined) return void response.writeHead(404).end();
    if (name === 'yard' && leftMs <= 0) return void response.writeHead(503).end();

    const start = ((share * duration + elapsedMs * 1e6) % duration || 0) / 1e9;
    const input = ['-re', '-stream_loop', '-1', '-ss', `${start}`, '-i', resolve(path)];
    // Encoded anew, so that the stream begins with a key frame and comes at an even pace.
    const output = '-an -c:v libx264 -preset ultrafast -tune zerolatency -threads 1 -f mpegts -';
    const ffmpeg = spawn('ffmpeg', ['-v', 'fatal', ...input, ...output.split(' ')], {
      stdio: ['ignore', 'pipe', 'inherit'],
      detached: true,
    });
    ffmpeg.stdout.pipe(response);
    const drop = name === 'yard' ? setTimeout(() => response.destroy(), leftMs) : undefined;
    response.on('close', () => {
      clearTimeout(drop);
      ffmpeg.kill('SIGKILL');
      ffmpeg.stdout.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = server.address() as AddressInfo;
  return Object.fromEntries(
    Object.keys(starts).map((it) => [it, `http://127.0.0.1:${port}/${it}`]),
  );
}
