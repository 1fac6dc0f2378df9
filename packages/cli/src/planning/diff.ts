import { diffPlans, type PlanChange } from '@hsdk/compile';
import { CommandError, exitCodes, usageError } from '../failure/command-error.ts';
import { reportFailure } from '../failure/report.ts';
import type { CompareFlags, PipelineFlags } from '../flags.ts';
import { isModule, isRecording, readText } from '../pipeline/files.ts';
import { compilePipeline } from '../pipeline/load.ts';
import { diffRecordings } from '../replaying/diff.ts';
import { exitOnceFlushed, printJson, printResult, reserveStdout } from '../terminal/streams.ts';
import { paint } from '../terminal/style.ts';

const marks = { added: ['+', 'green'], removed: ['-', 'red'], changed: ['~', 'yellow'] } as const;

function readPlan(file: string): string {
  const text = readText(file);
  try {
    diffPlans(text, text);
    return text;
  } catch (error) {
    const reason = /plan: (.*?)( \(.*\))?; pass/s.exec((error as Error).message)?.[1];
    const remedy = 'save one with `hsdk plan FILE --json > plan.json`';
    throw new CommandError(`${file} is not a plan: ${reason}`, { remedy });
  }
}

async function planText(file: string, flags: PipelineFlags): Promise<string> {
  return isModule(file)
    ? (await compilePipeline(file, { ...flags, sharesArgs: true })).json()
    : readPlan(file);
}

function formatChange({ kind, text }: PlanChange): string {
  const [mark, style] = marks[kind];
  return `${paint(process.stdout, style, mark)} ${text}`;
}

async function diffPipelines(before: string, after: string, flags: CompareFlags): Promise<boolean> {
  if (flags.tolerance || flags.port) throw usageError('--tolerance and --port need two recordings');
  const changes = diffPlans(await planText(before, flags), await planText(after, flags));
  if (flags.json) printJson({ same: changes.length === 0, changes });
  else printResult(changes.map(formatChange).join('\n') || 'no differences');
  return changes.length === 0;
}

/** Prints how two plans or recordings differ. As with diff(1), 1 means that they do, and so trouble is 2. */
export async function diff(before: string, after: string, flags: CompareFlags): Promise<void> {
  reserveStdout();
  try {
    const recordings = [before, after].filter((it) => !isModule(it) && isRecording(it));
    if (recordings.length === 1) {
      const remedy = 'give two recordings, or check one against a pipeline with hsdk replay --all';
      throw usageError(`${recordings[0]} is a recording, and the other file is not`, remedy);
    }
    const compare = recordings.length === 2 ? diffRecordings : diffPipelines;
    if (!(await compare(before, after, flags))) process.exitCode = exitCodes.failed;
  } catch (error) {
    reportFailure(error, flags);
    process.exitCode = exitCodes.usage;
  }
  await exitOnceFlushed();
}
