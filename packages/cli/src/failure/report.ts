import { inspect } from 'node:util';
import { createLogger, escapeControls } from '@hsdk/diagnostics';
import { formatLocation, shortenPaths } from '../terminal/locations.ts';
import { printJson, printLog } from '../terminal/streams.ts';
import { paint } from '../terminal/style.ts';
import { CommandError, exitCodes } from './command-error.ts';
import { explain } from './explain.ts';

/** Prints what was thrown as a compiler would, with none of our frames, and gives the exit code. */
export function reportFailure(thrown: unknown, { json = false } = {}): number {
  const explanation = explain(thrown);
  const { message, token, location, callers = [], causes = [], remedy } = explanation;
  const lines = [
    ...message.split('\n'),
    ...callers,
    ...causes.map((cause) => `caused by: ${cause}`),
    ...(remedy === undefined ? [] : [`fix: ${remedy}`]),
  ];
  const label = paint(process.stderr, 'red', token ? `error ${token}` : 'error');
  const text = lines.map((line) => escapeControls(shortenPaths(line))).join('\n  ');
  printLog(`${formatLocation(location)}${label}: ${text}`, 'error', { token });
  createLogger({}).debug(inspect(thrown));
  if (json) printJson({ ok: false, error: explanation });
  return thrown instanceof CommandError ? thrown.exitCode : exitCodes.failed;
}
