import { once } from 'node:events';
import { join } from 'node:path';
import { type Detection, DetectionPainter, iou } from '@hsdk/video';
import type { InferenceSession } from 'onnxruntime-node';
import { ffmpeg, ffmpegAlone, frameSize, joinedFrames } from './clip.ts';
import { loadModel, modelSize } from './face-stages.ts';
import { withSharp } from './resize.ts';
import { bestProposals } from './suppression.ts';

const FRAMES_A_SECOND = 10;
/** How far a clip reaches on each side of a face, in seconds. */
const MARGIN = 3;

/** The arguments that encode raw frames with a `VideoRecorder`'s settings. */
export function recordArgs(input: string, output: string): string[] {
  const { width, height } = frameSize;
  const raw = `-y -f rawvideo -pix_fmt rgb24 -s ${width}x${height} -r ${FRAMES_A_SECOND} -i`;
  const h264 = `-preset veryfast -tune zerolatency -threads 1 -g ${FRAMES_A_SECOND} -vf scale=out_color_matrix=bt709 -pix_fmt yuv420p`;
  return [...raw.split(' '), input, ...h264.split(' '), output];
}

/** The cameras example's job as one loop, on the same libraries and sharp. Gives the number of frames. */
export async function siteScript(
  paths: readonly string[],
  folder: string,
  options?: InferenceSession.SessionOptions,
): Promise<number> {
  const [session, input] = await loadModel(options);
  const preprocess = withSharp(frameSize, modelSize);
  const painter = new DetectionPainter(frameSize);
  let [total, tracks] = [0, 0];
  for (const [camera, path] of paths.entries()) {
    const whole = join(folder, `${camera}.mp4`);
    const encoder = ffmpeg(recordArgs('-', whole));
    const clips: { from: number; to: number }[] = [];
    let faces: Detection[] = [];
    let count = 0;
    for await (const frame of joinedFrames(path)) {
      await preprocess(frame, input.data as Float32Array);
      const results = await session.run({ input });
      const [scores, boxes] = [results.scores.data, results.boxes.data] as Float32Array[];
      const earlier = faces;
      faces = bestProposals(scores, boxes, 0.7).map((i) => {
        const [left, top, right, bottom] = boxes.subarray(4 * i);
        const box = { left, top, right, bottom };
        const trackId = earlier.find((it) => iou(it.box, box) > 0.3)?.trackId ?? ++tracks;
        return { box, score: scores[2 * i + 1], classId: 0, label: 'face', trackId };
      });
      painter.draw(frame, faces);
      if (!encoder.stdin.write(frame)) await once(encoder.stdin, 'drain');
      const time = count++ / FRAMES_A_SECOND;
      if (faces.length === 0) continue;
      const last = clips.at(-1);
      if (last && last.to >= time - MARGIN) last.to = time + MARGIN;
      else clips.push({ from: Math.max(0, time - MARGIN), to: time + MARGIN });
    }
    encoder.stdin.end();
    await once(encoder, 'close');
    for (const { from, to } of clips) {
      const clip = join(folder, `${camera}-${from}.mp4`);
      await ffmpegAlone(['-ss', `${from}`, '-to', `${to}`, '-i', whole, '-c', 'copy', clip]);
    }
    total += count;
  }
  await session.release();
  return total;
}
