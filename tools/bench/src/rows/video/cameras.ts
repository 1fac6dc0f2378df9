import { devNull } from 'node:os';
import { join } from 'node:path';
import { compile } from '@hsdk/compile';
import { loadGraph, runAsync } from '@hsdk/runtime';
import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import {
  type Clip,
  decodeArgs,
  ffmpegAlone,
  modelPath,
  onClip,
} from '../../workloads/video/clip.ts';
import { recordArgs, siteScript } from '../../workloads/video/site-script.ts';
import {
  addsLittleTo,
  modelAlone,
  noSpinning,
  preprocessAlone,
  timed,
} from '../../workloads/video/stage-costs.ts';

const names = ['a', 'b', 'c'];

const all = ({ frames }: Clip) => ({ frames: frames * names.length });

/** Times work on the clip as every camera's file. */
function onFiles(work: (clip: Clip) => Promise<number>): Contender {
  return onClip((clip) => timed(all(clip), () => work(clip)));
}

async function forEachCamera(args: readonly string[]): Promise<number> {
  let frames = 0;
  for (const _ of names) frames += await ffmpegAlone(args);
  return frames;
}

/** Starting the replicas' threads and loading their models is part of the time. */
async function hsdk({ path, folder }: Clip): Promise<number> {
  const sources = Object.fromEntries(names.map((name) => [name, path]));
  const site = new URL(import.meta.resolve('@hsdk/cameras/site'));
  const session = runAsync(
    compile(await loadGraph(site, { sources, model: modelPath, out: folder })),
  );
  if ((await session.wait()) !== 'completed') throw new Error('the run failed');
  return session.stats().operators.detect.activations;
}

const stages = {
  'decode alone': onFiles(({ path }) => forEachCamera([...decodeArgs(path), devNull])),
  'preprocess alone': onFiles((clip) => preprocessAlone(all(clip))),
  'model alone': onFiles((clip) => modelAlone(all(clip), { intraOpNumThreads: 1 })),
  'encode alone': onClip(async (clip) => {
    const raw = join(clip.folder, 'frames.rgb');
    await ffmpegAlone([...decodeArgs(clip.path), raw]);
    return timed(all(clip), () => forEachCamera(recordArgs(raw, join(clip.folder, 'all.mp4'))));
  }),
};

export default {
  work: 'examples/cameras, on three files',
  unit: 'ms a frame',
  size: { full: 400, quick: 10 },
  repeats: { full: 1, quick: 1 },
  contenders: {
    hsdk: onFiles(hsdk),
    script: onFiles(({ path, folder }) =>
      siteScript(
        names.map(() => path),
        folder,
      ),
    ),
    'script, not spinning': onFiles(({ path, folder }) =>
      siteScript(
        names.map(() => path),
        folder,
        noSpinning,
      ),
    ),
    ...stages,
  },
  targets: [
    addsLittleTo(Object.keys(stages)),
    faster('script', 1.5),
    faster('script, not spinning', 1.5),
  ],
} satisfies Row;
