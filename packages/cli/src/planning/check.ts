import { checkEndpoints } from '@hsdk/compile';
import { countOf, type Severity } from '@hsdk/diagnostics';
import { exitCodes } from '../failure/command-error.ts';
import type { PipelineFlags } from '../flags.ts';
import { isModule, readText } from '../pipeline/files.ts';
import { compilePipeline } from '../pipeline/load.ts';
import { formatRecords, recordsAsJson } from '../terminal/diagnostics.ts';
import { exitOnceFlushed, printJson, printResult, reserveStdout } from '../terminal/streams.ts';
import { paint } from '../terminal/style.ts';
import { describeGraph } from './wording.ts';

/** A peer's pipeline gets the same arguments, but has parameters of its own. */
async function peerOf(file: string, { arg }: PipelineFlags): Promise<string> {
  return isModule(file)
    ? (await compilePipeline(file, { arg, sharesArgs: true })).json()
    : readText(file);
}

/** Compiles a pipeline and prints every problem. */
export async function check(
  file: string,
  flags: PipelineFlags & { readonly denyWarnings?: boolean; readonly peer?: readonly string[] },
): Promise<void> {
  reserveStdout();
  const plan = await compilePipeline(file, { ...flags, sharesArgs: Boolean(flags.peer?.length) });
  const records = [...plan.diagnostics()];
  for (const peer of flags.peer ?? [])
    records.push(...checkEndpoints(plan, await peerOf(peer, flags)));
  const count = (severity: Severity): number =>
    records.filter((record) => record.severity === severity).length;
  const [errors, warnings] = [count('error'), count('warning')];
  const ok = errors === 0 && !(flags.denyWarnings && warnings > 0);
  if (flags.json) {
    const diagnostics = recordsAsJson(records);
    printJson({ ok, errors, warnings, digest: plan.digest(), diagnostics });
  } else {
    const outcome = paint(process.stdout, ok ? 'green' : 'red', ok ? 'ok' : 'rejected');
    const tally = `${countOf(errors, 'error')}, ${countOf(warnings, 'warning')}`;
    const closing = `${outcome}: ${describeGraph(plan.graph())}; ${tally}`;
    printResult([...formatRecords(process.stdout, records, plan.graph()), closing].join('\n\n'));
  }
  if (!ok) process.exitCode = exitCodes.failed;
  await exitOnceFlushed();
}
