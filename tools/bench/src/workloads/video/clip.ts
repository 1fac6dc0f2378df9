import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Contender, Trial } from '../../harness/row.ts';

const data = fileURLToPath(new URL('../../../../../../shared/data/', import.meta.url));
const video = join(data, 'video/one-by-one-person-detection.mp4');

/** UltraFace RFB-320. */
export const modelPath: string = join(data, 'onnx/version-RFB-320.onnx');

/** The size of the clip's frames. */
export const frameSize = { width: 768, height: 432 } as const;

/** The bytes of one of them, as RGB. */
export const frameBytes: number = frameSize.width * frameSize.height * 3;

/** The beginning of the public test video, and a folder for whatever else a trial writes. */
export interface Clip {
  readonly path: string;
  readonly frames: number;
  readonly folder: string;
}

/** A contender that works on as many frames of the test video as the row's size says. */
export function onClip(work: (clip: Clip) => Promise<Trial>): Contender {
  return async (frames) => {
    if (!existsSync(video)) return { skipped: '../shared/data/video is absent' };
    const folder = mkdtempSync(join(tmpdir(), 'hsdk-bench-'));
    const path = join(folder, 'clip.mp4');
    try {
      execFileSync('ffmpeg', [
        '-v',
        'error',
        '-i',
        video,
        '-frames:v',
        `${frames}`,
        '-c',
        'copy',
        path,
      ]);
      return await work({ path, frames, folder });
    } finally {
      rmSync(folder, { recursive: true });
    }
  };
}

/** The arguments that decode a file to raw RGB. Append where it goes. */
export function decodeArgs(path: string): string[] {
  return ['-i', path, ...'-fps_mode passthrough -f rawvideo -pix_fmt rgb24 -y'.split(' ')];
}

/** Starts ffmpeg with pipes for its input and output. */
export function ffmpeg(
  args: readonly string[],
): ChildProcess & { stdin: NodeJS.WritableStream; stdout: NodeJS.ReadableStream } {
  return spawn('ffmpeg', ['-v', 'error', ...args], { stdio: ['pipe', 'pipe', 'inherit'] });
}

/** Runs ffmpeg to its end, and gives the number of frames that it says it wrote. */
export async function ffmpegAlone(args: readonly string[]): Promise<number> {
  const child = ffmpeg(['-progress', 'pipe:1', ...args]);
  let progress = '';
  child.stdout.on('data', (chunk) => {
    progress += chunk;
  });
  await once(child, 'close');
  return Number(progress.match(/(?<=^frame=)\d+/gm)?.at(-1));
}

/** Decodes as a plain script does: it keeps ffmpeg's chunks, and joins them once they hold a frame. */
export async function* joinedFrames(path: string): AsyncGenerator<Buffer> {
  const child = ffmpeg([...decodeArgs(path), '-']);
  const closed = once(child, 'close');
  let chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of child.stdout as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    length += chunk.length;
    if (length < frameBytes) continue;
    const joined = Buffer.concat(chunks, length);
    chunks = [joined.subarray(frameBytes)];
    length -= frameBytes;
    yield joined.subarray(0, frameBytes);
  }
  await closed;
}
