import type { IncomingMessage } from 'node:http';

/** A desktop app, and the two viewers' own sites. */
const viewers = ['file://', 'https://app.foxglove.dev', 'https://lichtblick-suite.github.io'];

/** Whether a request comes from no page at all, or from one that is a viewer. */
export function hasOrigin({ headers }: IncomingMessage, allowed: readonly string[]): boolean {
  const { origin, host } = headers;
  return origin === undefined || [...viewers, ...allowed, `http://${host}`].includes(origin);
}
