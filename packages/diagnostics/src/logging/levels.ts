/** The levels of a log, from the most talkative. */
export const levels = ['trace', 'debug', 'info', 'warn', 'error', 'fatal'] as const;

/** How much a log line matters. */
export type LogLevel = (typeof levels)[number];

/** Writes one line: a message, or fields (or an error) and then a message. */
export type LogMethod = (fieldsOrMessage: object | string, message?: string) => void;

/** A logger in the shape of pino's, with one method for each level. */
export type Logger = { readonly [Level in LogLevel]: LogMethod };

/** Builds a logger from the method for each level. */
export function loggerFrom(method: (level: LogLevel, rank: number) => LogMethod): Logger {
  return Object.fromEntries(levels.map((level, rank) => [level, method(level, rank)])) as Logger;
}
