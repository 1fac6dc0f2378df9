import { existsSync } from 'node:fs';
import { compile } from '@hsdk/compile';
import { RuntimeError } from '@hsdk/diagnostics';
import { exitCodeOf, loadGraph, runAsync } from '@hsdk/runtime';
import { Command, InvalidArgumentError } from 'commander';
import { type FaceDetectionArgs, outputPaths } from './pipeline.ts';

function score(text: string): number {
  if (Number(text) > 0 && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError('It must be above 0 and below 1.');
}

const command = new Command('face-detection')
  .description('Find the faces in a video, and write it with boxes and as JSON Lines.')
  .argument('<source>', 'a video file, a camera (/dev/video0) or a URL (rtsp://…)')
  .requiredOption('--model <file>', "UltraFace's version-RFB-320.onnx")
  .option('--out <folder>', 'where to write faces.mp4 and faces.jsonl', '.')
  .option('--overwrite', 'replace those files if they exist', false)
  .option('--threshold <score>', 'the score that a face must exceed (default: 0.7)', score)
  .option('--live', "keep a file's own pace, as is done for a camera or URL", false)
  .option('--on-damage <what>', 'for a file that is cut short or corrupt: fail (default) or warn')
  .parse();

const [source] = command.args;
const flags = command.opts<Omit<FaceDetectionArgs, 'source'>>();
const paths = outputPaths(flags.out);
const taken = Object.values(paths).find((path) => existsSync(path));
if (taken && !flags.overwrite)
  command.error(`error: ${taken} exists; pass --overwrite or another --out`);

const pipeline = new URL('pipeline.js', import.meta.url);
const graph = await loadGraph(pipeline, { ...flags, source }).catch((error) => {
  if (error instanceof RuntimeError) command.error(`error: ${error.message}`);
  throw error;
});
const session = runAsync(compile(graph), { signalPolicy: 'managed' });
const state = await session.wait();
if (state !== 'failed') {
  const { write, log } = session.stats().operators;
  console.log(`${write.activations} frames written to ${paths.video}`);
  console.log(`${log.activations} frames searched for faces, listed in ${paths.log}`);
}
process.exitCode = exitCodeOf(state);
