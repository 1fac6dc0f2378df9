import { failWith, OK, RuntimeError } from '@hsdk/diagnostics';
import type { Graph } from '@hsdk/graph';
import { applyParamTexts } from '@hsdk/graph/add-on';
import { usageError } from '../failure/command-error.ts';
import type { Assignment } from '../flags.ts';
import { readText } from './files.ts';

/** Reads the files of `--config`. */
export async function readConfigs(files: readonly string[]): Promise<Record<string, unknown>[]> {
  if (files.length === 0) return [];
  const { parseParams } = await import('@hsdk/graph/params');
  return files.map((file) => parseParams(readText(file), { file }));
}

/** Applies one `--set`. The parameter's schema says whether `123` is a number or a text. */
export async function setParameter(graph: Graph, [path, text]: Assignment): Promise<void> {
  const result = await applyParamTexts([[path, text]], (values) => {
    try {
      graph.setParamsByPath(values);
      return OK;
    } catch (error) {
      if (error instanceof RuntimeError) return failWith(error);
      throw error;
    }
  });
  // The value is not repeated, since it may be a secret.
  if (!result.ok) throw usageError(`--set ${path}: ${result.error.message}`);
}
