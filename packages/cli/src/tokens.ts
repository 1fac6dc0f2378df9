import { nearestName, type TokenInfo, tokens } from '@hsdk/diagnostics';
import { usageError } from './failure/command-error.ts';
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
  throw usageError(`there is no token ${text}${hint}`, '`hsdk explain` lists them all');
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

/** Prints one entry of the registry, or lists them all. */
export async function explainToken(
  text: string | undefined,
  flags: { readonly json?: boolean },
): Promise<void> {
  const entry = text === undefined ? undefined : find(text);
  if (flags.json) printJson(entry ?? tokens);
  else printResult(entry ? describe(entry) : await list());
}
