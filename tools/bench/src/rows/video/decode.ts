import { devNull } from 'node:os';
import { callback } from '@hsdk/operators';
import { imageType, VideoFile } from '@hsdk/video';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { faster, within } from '../../harness/targets.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import {
  decodeArgs,
  ffmpegAlone,
  frameSize,
  joinedFrames,
  onClip,
} from '../../workloads/video/clip.ts';

/** Times a decoder, which gives the number of frames that it saw. */
const timed = (decode: (path: string) => Promise<number>): Contender =>
  onClip(({ path, frames }) => nsEach(frames * 1e6, () => decode(path)));

async function hsdk(path: string): Promise<number> {
  let count = 0;
  await pipeline((graph) => {
    const file = graph.op(VideoFile, 'file', { ...frameSize, path, pace: false });
    graph.addFlow(
      file.out,
      graph.op(
        callback(imageType(frameSize), () => void count++),
        'sink',
      ).in,
    );
  })();
  return count;
}

async function script(path: string): Promise<number> {
  let count = 0;
  for await (const _ of joinedFrames(path)) count++;
  return count;
}

export default {
  work: 'H.264 at 768×432, decoded into RGB tensors',
  unit: 'ms a frame',
  size: { full: 1394, quick: 200 },
  repeats: { full: 5, quick: 1 },
  contenders: {
    hsdk: timed(hsdk),
    'ffmpeg to nowhere': timed((path) => ffmpegAlone([...decodeArgs(path), devNull])),
    'script joining chunks': timed(script),
  },
  targets: [within('hsdk', 1.25, 'ffmpeg to nowhere'), faster('script joining chunks', 1)],
} satisfies Row;
