// Many versions of ffmpeg write an animated WebP (RFC 9649) and cannot read it. If each frame is a
// whole picture, as in the files of a VideoWriter, it can be handed to them as a still.
import { readFile } from 'node:fs/promises';
import { type Duration, ms } from '@hsdk/graph';
import type { ImageSequence } from './sequence.ts';

const RIFF_HEADER_BYTES = 12;
/** A frame's x, y, width, height and duration, of three bytes each, and its flags. */
const FRAME_HEADER_BYTES = 16;
/** In the fifth byte of a lossless picture. */
const ALPHA_FLAG = 0x10;

interface Chunk {
  readonly name: string;
  readonly body: Buffer;
}

/** Undefined if one is cut short. */
function chunksOf(file: Buffer): Chunk[] | undefined {
  const chunks: Chunk[] = [];
  for (let at = RIFF_HEADER_BYTES; at < file.length; ) {
    const size = at + 8 <= file.length ? file.readUInt32LE(at + 4) : file.length;
    if (at + 8 + size > file.length) return undefined;
    chunks.push({
      name: file.toString('latin1', at, at + 4),
      body: file.subarray(at + 8, at + 8 + size),
    });
    at += 8 + size + (size & 1);
  }
  return chunks;
}

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const bytes = Buffer.concat([Buffer.from(`${name}size`), ...parts]);
  bytes.writeUInt32LE(bytes.length - 8, 4);
  return bytes;
}

function isOpaque(picture: Buffer): boolean {
  const name = picture.toString('latin1', 0, 4);
  return name === 'VP8 ' || (name === 'VP8L' && (picture[8 + 4] & ALPHA_FLAG) === 0);
}

/** The frames of such a file. Undefined for any other, which is left to ffmpeg. */
export async function animatedWebp(path: string): Promise<ImageSequence | undefined> {
  if (!/\.webp$/i.test(path)) return undefined;
  const [header, ...rest] = (await readFile(path).then(chunksOf, () => undefined)) ?? [];
  const frames = rest.filter(({ name }) => name === 'ANMF').map(({ body }) => body);
  if (header?.name !== 'VP8X' || frames.length === 0) return undefined;
  const canvas = header.body.subarray(4, 10);
  const whole = Buffer.concat([Buffer.alloc(6), canvas]);
  const isWhole = (frame: Buffer): boolean =>
    frame.length > FRAME_HEADER_BYTES && frame.subarray(0, 12).equals(whole);
  // A frame with alpha may let the one before it show through.
  if (!frames.every((it) => isWhole(it) && isOpaque(it.subarray(FRAME_HEADER_BYTES))))
    return undefined;

  const times = [0];
  for (const [i, frame] of frames.entries()) times.push(times[i] + ms(frame.readUIntLE(12, 3)));
  const stills = frames.map((frame) =>
    chunk('RIFF', Buffer.from('WEBP'), frame.subarray(FRAME_HEADER_BYTES)),
  );
  const args = '-f webp_pipe -framerate 1 -i pipe:0'.split(' ');
  return {
    rate: undefined,
    duration: times[frames.length] as Duration,
    async *parts() {
      yield {
        input: { name: path, args, stdin: Buffer.concat(stills) },
        timeOf: (stamp) => times[Math.min(Math.round(stamp / 1e9), frames.length)],
      };
    },
  };
}
