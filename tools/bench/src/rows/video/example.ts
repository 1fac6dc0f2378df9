import { devNull } from 'node:os';
import { join } from 'node:path';
import { compile } from '@hsdk/compile';
import faceDetection from '@hsdk/face-detection/pipeline';
import { runAsync } from '@hsdk/runtime';
import type { Row, Trial } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import {
  type Clip,
  decodeArgs,
  ffmpegAlone,
  modelPath,
  onClip,
} from '../../workloads/video/clip.ts';
import { encodeArgs, sequentialScript } from '../../workloads/video/face-stages.ts';
import {
  addsLittleTo,
  modelAlone,
  noSpinning,
  preprocessAlone,
  timed,
} from '../../workloads/video/stage-costs.ts';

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
    addsLittleTo(Object.keys(stages)),
    faster('script', 1),
    faster('script, not spinning', 1),
  ],
} satisfies Row;
