import { RuntimeError } from '@hsdk/diagnostics';
import type { Graph } from '@hsdk/graph';
import { readingsOf } from '@hsdk/graph/add-on';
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
export function setParameter(graph: Graph, [path, text]: Assignment): void {
  const refusals: RuntimeError[] = [];
  for (const value of readingsOf(text)) {
    try {
      graph.setParamsByPath({ [path]: value });
      return;
    } catch (error) {
      if (!(error instanceof RuntimeError)) throw error;
      refusals.push(error);
    }
  }
  // The value is not repeated, since it may be a secret.
  throw usageError(`--set ${path}: ${refusals[0].message}`);
}
