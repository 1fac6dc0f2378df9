import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Any port is let through, so that the page can be reached by an SSH tunnel. */
const loopbackHost = /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/i;

/** Sent with every answer. The page loads nothing from elsewhere, and its address goes nowhere. */
export const safetyHeaders: Readonly<Record<string, string>> = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** Why a request is refused, or undefined if it may pass. The token is its path's first segment. */
export function refusalOf(
  { headers, url = '' }: IncomingMessage,
  token: string,
): string | undefined {
  const { host = '', origin } = headers;
  // A site whose name has been pointed at this machine still sends that name.
  if (!loopbackHost.test(host)) return 'The inspector answers only as 127.0.0.1 or localhost.';
  if (origin !== undefined && origin !== `http://${host}`)
    return 'Other sites may not use the inspector.';
  const [given, wanted] = [Buffer.from(url.split(/[/?]/)[1] ?? ''), Buffer.from(token)];
  const matches = given.length === wanted.length && timingSafeEqual(given, wanted);
  return matches
    ? undefined
    : 'Open the whole address that this run printed; each run has its own.';
}
