import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { BoxPainter } from '@hsdk/video';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { type Clip, ffmpeg, frameSize, joinedFrames, modelPath } from './clip.ts';
import { withSharp } from './resize.ts';
import { bestProposals } from './suppression.ts';

/** The size of the model's input. */
export const modelSize = { width: 320, height: 240 } as const;

/** The arguments that encode raw frames with the example's settings. */
export function encodeArgs(input: string, folder: string): string[] {
  const raw = `-f rawvideo -pix_fmt rgb24 -s ${frameSize.width}x${frameSize.height} -r 10 -i`;
  const h264 = '-preset veryfast -vf scale=out_color_matrix=bt709 -pix_fmt yuv420p';
  return [...raw.split(' '), input, ...h264.split(' '), join(folder, 'faces.mp4')];
}

/** Loads the model, and gives it with an input to fill. */
export async function loadModel(
  options: InferenceSession.SessionOptions = {},
): Promise<[InferenceSession, Tensor]> {
  const session = await InferenceSession.create(modelPath, { logSeverityLevel: 3, ...options });
  return [session, new Tensor('float32', new Float32Array(3 * 240 * 320), [1, 3, 240, 320])];
}

/** The example's job as one loop, on the same libraries and sharp. Gives the number of frames. */
export async function sequentialScript(
  { path, folder }: Clip,
  options?: InferenceSession.SessionOptions,
): Promise<number> {
  const [session, input] = await loadModel(options);
  const preprocess = withSharp(frameSize, modelSize);
  const painter = new BoxPainter(frameSize);
  const encoder = ffmpeg(encodeArgs('-', folder));
  let count = 0;
  for await (const frame of joinedFrames(path)) {
    await preprocess(frame, input.data as Float32Array);
    const results = await session.run({ input });
    const boxes = results.boxes.data as Float32Array;
    const best = bestProposals(results.scores.data as Float32Array, boxes, 0.7);
    const faces = best.map((i) => [...boxes.subarray(4 * i, 4 * i + 4)]);
    for (const [left, top, right, bottom] of faces) painter.draw(frame, left, top, right, bottom);
    appendFileSync(
      join(folder, 'faces.jsonl'),
      `${JSON.stringify({ time: count++ / 10, faces })}\n`,
    );
    if (!encoder.stdin.write(frame)) await once(encoder.stdin, 'drain');
  }
  encoder.stdin.end();
  await once(encoder, 'close');
  await session.release();
  return count;
}
