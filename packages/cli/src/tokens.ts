import { readFileSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { nearestName, registerTokens, type TokenInfo, tokens } from '@hsdk/diagnostics';
import { loadAddOn } from './add-ons.ts';
import { usageError } from './failure/command-error.ts';
import { installLoader } from './loader/install.ts';
import { printJson, printResult } from './terminal/streams.ts';
import { paint } from './terminal/style.ts';
import { formatTables } from './terminal/table.ts';

function find(text: string): TokenInfo {
  // A token that was copied from a message may bring its colon along.
  const wanted = text.trim().toUpperCase().replace(/:$/, '').replaceAll('-', '_');
  const found = tokens.find(({ token, id }) => token === wanted || String(id) === wanted);
  if (found) return found;
  const names = tokens.map(({ token }) => token);
  const near = names.find((name) => name.includes(wanted)) ?? nearestName(wanted, names);
  const hint = near ? `; did you mean ${near}?` : '';
  throw usageError(
    `there is no token ${text}${hint}`,
    "`hsdk explain` lists hsdk's own; for an add-on's, add `--from PACKAGE`",
  );
}

function describe({ token, id, severity, phase, meaning, remedy }: TokenInfo): string {
  const title = `${paint(process.stdout, 'bold', token)} (${severity} ${id}, ${phase} phase)`;
  return `${title}\n  ${meaning}\n  fix: ${remedy}`;
}

async function list(): Promise<string> {
  const rows = tokens.map(({ id, severity, token }) => [String(id), severity, token]);
  const [table] = await formatTables([{ headings: ['id', 'severity', 'token'], rows }]);
  return table;
}

async function importAddOn(packageOrFile: string): Promise<void> {
  await installLoader();
  if (statSync(packageOrFile, { throwIfNoEntry: false })?.isFile())
    await import(pathToFileURL(packageOrFile).href);
  else await loadAddOn(packageOrFile, '--from');
}

/** Prints one entry of the registry, or lists them all. */
export async function explainToken(
  text: string | undefined,
  flags: { readonly json?: boolean; readonly from?: string },
): Promise<void> {
  if (flags.from !== undefined) await importAddOn(flags.from);
  // Those of all hsdk's packages, since a log may come from a machine with other add-ons installed.
  registerTokens(JSON.parse(readFileSync(new URL('../tokens.json', import.meta.url), 'utf8')));
  const entry = text === undefined ? undefined : find(text);
  if (flags.json) printJson(entry ?? tokens);
  else printResult(entry ? describe(entry) : await list());
}
