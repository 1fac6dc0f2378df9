import { stripVTControlCharacters } from 'node:util';
import { jsonLine, type LogLevel } from '@hsdk/diagnostics';

const { stdout, stderr } = process;
const writeResult = stdout.write.bind(stdout);
const closing = new AbortController();

/** Aborts when the reader of stdout has gone, as `head` does once it has its lines. */
export const stdoutClosed: AbortSignal = closing.signal;

/** Makes a closed pipe the quiet end of the output. Any other failure to write is an error. */
export function tolerateClosedPipes(): void {
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && !stdoutClosed.aborted) {
      printLog(`error: cannot write the output: ${error.message}`);
      process.on('exit', () => {
        process.exitCode ||= 1;
      });
    }
    closing.abort();
  });
  // With stderr gone there is nowhere left to complain.
  stderr.on('error', () => {});
}

/** Sends to stderr whatever the pipeline's own code prints, so that stdout holds the result alone. */
export function reserveStdout(): void {
  stdout.write = ((...args: Parameters<typeof stderr.write>) =>
    stderr.write(...args)) as typeof stdout.write;
}

/** Prints a command's result. */
export function printResult(text: string): void {
  writeResult(`${text}\n`);
}

/** Prints a command's result under `--json`. */
export function printJson(value: unknown): void {
  printResult(JSON.stringify(value, (_, it) => (typeof it === 'bigint' ? String(it) : it), 2));
}

/** Whether all that goes to stderr is to be JSON lines. */
export function logsJson(): boolean {
  return process.env.HSDK_LOG_FORMAT?.trim().toLowerCase() === 'json';
}

/** Prints what is not the result. The level and the fields show only in a JSON line. */
export function printLog(text: string, level: LogLevel = 'info', fields: object = {}): void {
  stderr.write(`${logsJson() ? jsonLine(level, fields, stripVTControlCharacters(text)) : text}\n`);
}

/** Ends the process once its output is written, whatever timers a pipeline's module has left. */
export async function exitOnceFlushed(): Promise<never> {
  await new Promise((resolve) => writeResult('', resolve));
  await new Promise((resolve) => stderr.write('', resolve));
  process.exit();
}
