import { compile } from '@hsdk/compile';
import { RuntimeError } from '@hsdk/diagnostics';
import { loadGraph, run } from '@hsdk/runtime';
import { Command } from 'commander';
import { serveCameras } from './demo-cameras.ts';

const command = new Command('cameras')
  .description('Watch cameras for faces, with a live view and a clip round each face.')
  .argument('[sources...]', 'URLs, devices or files')
  .requiredOption('--model <file>', "UltraFace's version-RFB-320.onnx")
  .option('--demo <video>', 'serve this file as three cameras, of which one drops and returns')
  .option('--out <folder>', 'where to write the clips', 'clips')
  .parse();

const { demo, model, out } = command.opts<{ demo?: string; model: string; out: string }>();
if ((demo === undefined) === (command.args.length === 0)) {
  command.error('error: give either some sources or --demo');
}

try {
  const given = Object.fromEntries(command.args.map((source, i) => [`camera${i + 1}`, source]));
  const sources = demo === undefined ? given : await serveCameras(demo);
  const graph = await loadGraph(new URL('site.js', import.meta.url), { sources, model, out });
  process.exitCode = await run(compile(graph));
} catch (error) {
  if (error instanceof RuntimeError) command.error(`error: ${error.message}`);
  throw error;
}
