import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Any port is let through, so that the server can be reached by an SSH tunnel. */
const loopbackHost = /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/i;

/** A desktop app, and the two viewers' own sites. */
const viewers = ['file://', 'https://app.foxglove.dev', 'https://lichtblick-suite.github.io'];

/** Whether a request is for this machine, and its path is the token. */
export function hasAddress({ headers, url = '' }: IncomingMessage, token: string): boolean {
  const [given, wanted] = [Buffer.from(url.split(/[/?]/)[1] ?? ''), Buffer.from(token)];
  // A site whose name has been pointed at this machine still sends that name.
  if (!loopbackHost.test(headers.host ?? '')) return false;
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

/** Whether a request comes from no page at all, or from one that is a viewer. */
export function hasOrigin({ headers }: IncomingMessage, allowed: readonly string[]): boolean {
  const { origin, host } = headers;
  return origin === undefined || [...viewers, ...allowed, `http://${host}`].includes(origin);
}
