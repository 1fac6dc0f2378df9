import { describeValue, escapeControls, suggest } from '@hsdk/diagnostics';
import { ask, findRuns, type ParamState, type RunInfo } from '@hsdk/service/params';
import { CommandError, usageError } from '../failure/command-error.ts';
import type { Assignment, ParamFlags } from '../flags.ts';
import { printJson, printResult } from '../terminal/streams.ts';
import { formatTables } from '../terminal/table.ts';

async function chooseRun(wanted: string | undefined): Promise<RunInfo> {
  const all = await findRuns();
  const runs = all.filter(({ name, pid }) => [undefined, name, String(pid)].includes(wanted));
  if (runs.length === 1) return runs[0];
  if (all.length === 0) {
    throw new CommandError('no pipeline with parameters is running for this user', {
      remedy: 'Run this as the user that the pipeline runs as, with the same HSDK_IPC_DIR.',
    });
  }
  const listed = (runs.length > 0 ? runs : all).map(({ name, pid }) => `${name} (process ${pid})`);
  const problem =
    runs.length > 0 ? 'several pipelines are running' : `no pipeline is ${describeValue(wanted)}`;
  throw usageError(
    `${problem}; give --run the name or the process id of one: ${listed.join(', ')}`,
  );
}

function textOf({ value, sensitive }: ParamState): string {
  return sensitive ? '(hidden)' : (value ?? '(not set)');
}

async function print(params: readonly ParamState[], { json }: ParamFlags): Promise<void> {
  if (json) return printJson(params);
  const rows = params.map((it) => [it.path, textOf(it), it.mutable ?? 'no']);
  printResult((await formatTables([{ headings: ['parameter', 'value', 'mutable'], rows }]))[0]);
}

/** Prints one parameter's value alone, or a table of an operator's parameters or of all. */
export async function getParams(path: string | undefined, flags: ParamFlags): Promise<void> {
  const { params } = await ask(await chooseRun(flags.run), {});
  const named = params.find((it) => it.path === path);
  if (named && !flags.json) return printResult(escapeControls(textOf(named)));
  const found = params.filter((it) => !path || it === named || it.path.startsWith(`${path}.`));
  if (found.length > 0) return print(found, flags);
  const hint = suggest(
    String(path),
    params.map((it) => it.path),
  );
  throw new CommandError(`there is no parameter ${describeValue(path)}${hint}`);
}

/** Changes parameters, and prints their new values. */
export async function setParams(set: readonly Assignment[], flags: ParamFlags): Promise<void> {
  const { params, error } = await ask(await chooseRun(flags.run), { set });
  if (error !== undefined) throw new CommandError(error);
  await print(
    params.filter(({ path }) => set.some(([given]) => given === path)),
    flags,
  );
}
