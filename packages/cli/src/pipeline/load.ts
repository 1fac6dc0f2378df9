import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compile, type ExecutionPlan } from '@hsdk/compile';
import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import type { Graph } from '@hsdk/graph';
import { loadGraph } from '@hsdk/runtime';
import { CommandError, usageError } from '../failure/command-error.ts';
import { explain } from '../failure/explain.ts';
import type { PipelineFlags } from '../flags.ts';
import { installLoader } from '../loader/install.ts';
import { printRecords } from '../terminal/diagnostics.ts';
import { PipelineArguments } from './arguments.ts';
import { isModule, requireFile } from './files.ts';
import { readConfigs, setParameter } from './parameters.ts';

async function locateSyntaxError(error: unknown, file: string): Promise<never> {
  if (error instanceof SyntaxError && explain(error).location === undefined) {
    await (await import('./syntax.ts')).throwSyntaxError(resolve(file));
  }
  throw error;
}

/** Left alone, Node would end in silence, and with success, once nothing can settle the promise. */
function rejectIfStalled(loading: Promise<Graph>, file: string): Promise<Graph> {
  return new Promise((resolve, reject) => {
    const abandon = (): void => reject(new CommandError(`${file} awaits what can never happen`));
    process.once('beforeExit', abandon);
    loading.then(resolve, reject).finally(() => process.off('beforeExit', abandon));
  });
}

/**
 * Loads a pipeline's module, and gives its graph with `--arg`, `--config` and `--set` applied.
 *
 * @param prepare Sets what the flags are to override.
 */
export async function composePipeline(
  file: string,
  flags: PipelineFlags,
  prepare?: (graph: Graph) => void,
): Promise<Graph> {
  requireFile(file);
  if (!isModule(file)) {
    throw usageError(`${file} is not a pipeline, which is a .ts or .js module`);
  }
  const documents = await readConfigs(flags.config ?? []);
  const args = new PipelineArguments(flags.arg ?? []);
  await installLoader();
  const url = pathToFileURL(resolve(file));
  const loading = loadGraph(url, args.values);
  // `loadGraph` has copied the arguments by now, and has yet to import the module.
  args.watch();
  const graph = await rejectIfStalled(loading, file).catch((error) =>
    locateSyntaxError(error, file),
  );
  args.check(file, (await import(url.href)).default, flags.sharesArgs === true);
  prepare?.(graph);
  for (const document of documents) graph.setParamsByPath(document);
  for (const assignment of flags.set ?? []) await setParameter(graph, assignment);
  return graph;
}

/** Composes and compiles a pipeline. The plan may be a rejected one. */
export async function compilePipeline(file: string, flags: PipelineFlags): Promise<ExecutionPlan> {
  return compile(await composePipeline(file, flags), { profile: flags.profile });
}

/** Prints a plan's errors and warnings on stderr. The command prints a run's as well, so the run need not. */
export function logProblems(plan: ExecutionPlan): void {
  setAutomaticDiagnosticLoggingEnabled(false);
  printRecords(plan.diagnostics(), plan.graph());
}
