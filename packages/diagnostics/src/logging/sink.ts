import { userFrames } from '../records/stack.ts';
import { escapeControls } from '../text/escape.ts';
import { attempt, show } from '../text/show.ts';
import { setting } from './environment.ts';
import { jsonLine } from './json-line.ts';
import type { Logger, LogLevel } from './levels.ts';

let sink: Logger | undefined;

/** Sends this thread's log lines to a pino-shaped logger; `undefined` sends them to stderr again. */
export function setLogSink(logger: Logger | undefined): void {
  sink = logger;
}

function writeToStderr(level: LogLevel, fields: object, message: string): void {
  if (setting('HSDK_LOG_FORMAT') === 'json') {
    console.error(jsonLine(level, fields, message));
    return;
  }
  const pairs = Object.entries(fields).map(([name, value]) => ` ${name}=${show(value)}`);
  // Later lines are indented, so that no message can pass for a log line of its own.
  const text = message.split('\n').map(escapeControls).join('\n  ');
  const frames = Object.values(fields)
    .flatMap((value) => (value instanceof Error ? userFrames(value.stack ?? '') : []))
    .map((frame) => `\n    ${escapeControls(frame.trim())}`);
  console.error(`[hsdk ${level}] ${text}${escapeControls(pairs.join(''))}${frames.join('')}`);
}

/** Hands one line to the sink. If the sink throws or rejects, the line goes to stderr instead. */
export function write(level: LogLevel, fields: object, message: string): void {
  const fallBack = (): void => attempt(() => writeToStderr(level, fields, message));
  if (sink === undefined) {
    fallBack();
    return;
  }
  try {
    const outcome: unknown = sink[level](fields, message);
    if (outcome !== undefined) Promise.resolve(outcome).catch(fallBack);
  } catch {
    fallBack();
  }
}
