import { readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { compile } from '@hsdk/compile';
import faceDetection from '@hsdk/face-detection/pipeline';
import { runAsync } from '@hsdk/runtime';
import { nsEach } from '../../harness/meters.ts';
import type { Row, Trial } from '../../harness/row.ts';
import { type Figures, faster } from '../../harness/targets.ts';
import {
  type Clip,
  decodeArgs,
  ffmpegAlone,
  frameBytes,
  frameSize,
  modelPath,
  onClip,
} from '../../workloads/video/clip.ts';
import {
  encodeArgs,
  loadModel,
  modelSize,
  sequentialScript,
} from '../../workloads/video/face-stages.ts';
import { withHsdk } from '../../workloads/video/resize.ts';

const CPU = 'CPU ms';
/** onnxruntime at its cheapest: by default its threads spin while they wait. */
const noSpinning = { extra: { session: { intra_op: { allow_spinning: '0' } } } };

/** The CPU time of this process and of its children that have ended, from Linux's 10 ms ticks. */
function cpuMs(): number {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ');
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * 10, 0);
}

/** Times work that gives its number of frames, on the clock and on the CPU. */
async function timed({ frames }: Clip, work: () => Promise<number>): Promise<Trial> {
  const before = cpuMs();
  const trial = await nsEach(frames * 1e6, work);
  return { ...trial, metrics: { [CPU]: (cpuMs() - before) / frames } };
}

async function hsdk(clip: Clip): Promise<Trial> {
  const plan = compile(
    await faceDetection({ source: clip.path, model: modelPath, out: clip.folder }),
  );
  return timed(clip, async () => {
    const session = runAsync(plan);
    if ((await session.wait()) !== 'completed') throw new Error('the run failed');
    return session.stats().operators.write.activations;
  });
}

async function preprocessAlone({ frames }: Clip): Promise<number> {
  const preprocess = withHsdk(frameSize, modelSize);
  const [pixels, planes] = [new Uint8Array(frameBytes).fill(99), new Float32Array(3 * 240 * 320)];
  for (let i = 0; i < frames; i++) preprocess(pixels, planes);
  return frames;
}

async function modelAlone({ frames }: Clip): Promise<number> {
  const [session, input] = await loadModel(noSpinning);
  for (let i = 0; i < frames; i++) await session.run({ input });
  await session.release();
  return frames;
}

async function encodeAlone(clip: Clip): Promise<Trial> {
  const raw = join(clip.folder, 'frames.rgb');
  await ffmpegAlone([...decodeArgs(clip.path), raw]);
  return timed(clip, () => ffmpegAlone(encodeArgs(raw, clip.folder)));
}

const stages = {
  'decode alone': onClip((clip) =>
    timed(clip, () => ffmpegAlone([...decodeArgs(clip.path), devNull])),
  ),
  'preprocess alone': onClip((clip) => timed(clip, () => preprocessAlone(clip))),
  'model alone': onClip((clip) => timed(clip, () => modelAlone(clip))),
  'encode alone': onClip(encodeAlone),
};

const stagesCpu = (figures: Figures): number =>
  Object.keys(stages).reduce((sum, stage) => sum + figures(stage, CPU), 0);

export default {
  work: 'examples/face-detection, offline',
  unit: 'ms a frame',
  size: { full: 400, quick: 30 },
  repeats: { full: 3, quick: 1 },
  contenders: {
    hsdk: onClip(hsdk),
    script: onClip((clip) => timed(clip, () => sequentialScript(clip))),
    'script, not spinning': onClip((clip) => timed(clip, () => sequentialScript(clip, noSpinning))),
    ...stages,
  },
  targets: [
    {
      label: "hsdk's CPU time / the stages' sum",
      value: (figures) => figures('hsdk', CPU) / stagesCpu(figures),
      atMost: 1.1,
    },
    faster('script', 1),
    faster('script, not spinning', 1),
  ],
} satisfies Row;
