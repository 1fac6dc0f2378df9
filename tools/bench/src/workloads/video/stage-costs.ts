import { readFileSync } from 'node:fs';
import type { InferenceSession } from 'onnxruntime-node';
import { nsEach } from '../../harness/meters.ts';
import type { Trial } from '../../harness/row.ts';
import type { Target } from '../../harness/targets.ts';
import { type Clip, frameBytes, frameSize } from './clip.ts';
import { loadModel, modelSize } from './face-stages.ts';
import { withHsdk } from './resize.ts';

type Frames = Pick<Clip, 'frames'>;

const CPU = 'CPU ms';
/** onnxruntime at its cheapest: by default its threads spin while they wait. */
export const noSpinning = { extra: { session: { intra_op: { allow_spinning: '0' } } } };

/** The CPU time of this process and of its children that have ended, from Linux's 10 ms ticks. */
function cpuMs(): number {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ');
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * 10, 0);
}

/** Times work that gives its number of frames, on the clock and on the CPU. */
export async function timed({ frames }: Frames, work: () => Promise<number>): Promise<Trial> {
  const before = cpuMs();
  const trial = await nsEach(frames * 1e6, work);
  return { ...trial, metrics: { [CPU]: (cpuMs() - before) / frames } };
}

/** Only prepares so many frames for the model. */
export async function preprocessAlone({ frames }: Frames): Promise<number> {
  const preprocess = withHsdk(frameSize, modelSize);
  const [pixels, planes] = [new Uint8Array(frameBytes).fill(99), new Float32Array(3 * 240 * 320)];
  for (let i = 0; i < frames; i++) preprocess(pixels, planes);
  return frames;
}

/** Only runs the model so many times. */
export async function modelAlone(
  { frames }: Frames,
  options: InferenceSession.SessionOptions = noSpinning,
): Promise<number> {
  const [session, input] = await loadModel(options);
  for (let i = 0; i < frames; i++) await session.run({ input });
  await session.release();
  return frames;
}

/** hsdk takes under 10% more CPU time than these contenders together. */
export function addsLittleTo(stages: readonly string[]): Target {
  return {
    label: "hsdk's CPU time / the stages' sum",
    value: (figures) =>
      figures('hsdk', CPU) / stages.reduce((sum, stage) => sum + figures(stage, CPU), 0),
    atMost: 1.1,
  };
}
