import { hideUrlsIn } from '../records/hide-urls.ts';
import { attempt, show } from '../text/show.ts';
import { hideUrls } from '../text/urls.ts';
import { setting } from './environment.ts';
import { type Logger, type LogLevel, levels, loggerFrom } from './levels.ts';
import { write } from './sink.ts';

const ranks = new Map<string, number>([
  ...levels.map((level, rank) => [level, rank] as const),
  ['warning', levels.indexOf('warn')],
  ['silent', levels.length],
  ['off', levels.length],
]);

let reportedSetting: string | undefined;

function lowestRank(): number {
  const name = setting('HSDK_LOG_LEVEL') || 'info';
  if (!ranks.has(name) && name !== reportedSetting) {
    reportedSetting = name;
    const choices = `${levels.join(', ')} or silent`;
    write('warn', {}, `HSDK_LOG_LEVEL is "${name}", so info is used; set it to ${choices}`);
  }
  return ranks.get(name) ?? levels.indexOf('info');
}

function log(level: LogLevel, bindings: object, first: unknown, message?: unknown): void {
  if (typeof first !== 'object' || first === null) {
    // A second argument after a message is the habit of console.log; keep it.
    const text = message === undefined ? show(first) : `${show(first)} ${show(message)}`;
    write(level, { ...bindings }, text);
  } else if (first instanceof Error) {
    write(level, { ...bindings, err: first }, show(message ?? first.message));
  } else {
    write(level, { ...bindings, ...attempt(() => ({ ...first })) }, show(message ?? ''));
  }
}

function withoutUrls(argument: unknown): unknown {
  if (typeof argument === 'string') return hideUrls(argument);
  return attempt(() => hideUrlsIn(argument)) ?? (argument && '[unreadable value]');
}

function ignore(): void {}

/**
 * Makes a logger that adds `bindings` to the fields of every line, and never throws. It reads
 * `HSDK_LOG_LEVEL` (default `info`) now, so a call below that level costs nothing. `censor` may
 * replace each argument of a call that is logged. URLs are logged as `showUrl` gives them.
 */
export function createLogger(
  bindings: Record<string, string>,
  censor: (argument: unknown) => unknown = (argument) => argument,
): Logger {
  const lowest = lowestRank();
  const hide = (argument: unknown): unknown => withoutUrls(censor(argument));
  return loggerFrom((level, rank) =>
    rank < lowest
      ? ignore
      : (first, message) => attempt(() => log(level, bindings, hide(first), hide(message))),
  );
}
