import { timingSafeEqual } from 'node:crypto';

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

/** What is judged of a request. Node's `IncomingMessage` is one. */
export interface RequestHead {
  readonly url?: string | undefined;
  readonly headers: { readonly host?: string | undefined; readonly origin?: string | undefined };
}

/** A site whose name has been pointed at this machine still sends that name. */
function hasLoopbackHost({ headers }: RequestHead): boolean {
  return loopbackHost.test(headers.host ?? '');
}

/** Whether a request is for this machine, and its path's first segment is the token. */
export function hasAddress(request: RequestHead, token: string): boolean {
  const [given, wanted] = [Buffer.from(request.url?.split(/[/?]/)[1] ?? ''), Buffer.from(token)];
  return (
    hasLoopbackHost(request) && given.length === wanted.length && timingSafeEqual(given, wanted)
  );
}

/** Why a request for a page is refused, or undefined if it may pass. */
export function refusalOf(request: RequestHead, token: string): string | undefined {
  const { host, origin } = request.headers;
  if (!hasLoopbackHost(request)) return 'This server answers only as 127.0.0.1 or localhost.';
  if (origin !== undefined && origin !== `http://${host}`)
    return 'Other sites may not use this server.';
  return hasAddress(request, token)
    ? undefined
    : 'Open the whole address that this run printed; each run has its own.';
}
