import { extname } from 'node:path';
import { toDot, toMermaid, toSvg } from '@hsdk/inspector/diagram';
import { exitCodes, usageError } from '../failure/command-error.ts';
import type { GraphFlags } from '../flags.ts';
import { outputOptions, writeText } from '../pipeline/files.ts';
import { compilePipeline, logProblems } from '../pipeline/load.ts';
import { exitOnceFlushed, printJson, printResult, reserveStdout } from '../terminal/streams.ts';

type Format = NonNullable<GraphFlags['format']>;

const renderers = { mermaid: toMermaid, dot: toDot, svg: toSvg };
const extensions: Readonly<Record<string, Format>> = {
  '.mmd': 'mermaid',
  '.mermaid': 'mermaid',
  '.dot': 'dot',
  '.gv': 'dot',
  '.svg': 'svg',
};

function formatOf({ format, out }: GraphFlags): Format {
  const implied = out === undefined ? 'mermaid' : extensions[extname(out).toLowerCase()];
  const chosen = format ?? implied;
  if (chosen && !/\.([cm]?[jt]sx?|json|ya?ml)$/i.test(out ?? '')) return chosen;
  throw usageError(`${out} is no name for a diagram`, 'end it in .svg, .dot or .mmd');
}

/** Draws a pipeline. A rejected one is drawn too, since the picture may show what is missing. */
export async function drawGraph(file: string, flags: GraphFlags): Promise<void> {
  reserveStdout();
  const format = formatOf(flags);
  const plan = await compilePipeline(file, flags);
  logProblems(plan);
  const diagram = renderers[format](plan.graph());
  if (flags.out !== undefined) writeText(flags.out, `${diagram}\n`, outputOptions(file, flags));
  if (flags.json) printJson({ ok: plan.ok(), format, diagram });
  else if (flags.out === undefined) printResult(diagram);
  if (!plan.ok()) process.exitCode = exitCodes.failed;
  await exitOnceFlushed();
}
