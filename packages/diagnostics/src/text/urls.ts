const SCHEME = String.raw`[a-z][a-z\d+.-]{0,31}://`;
const urlStart = new RegExp(`^\\s*(${SCHEME})(.*)`, 'is');
const hostAndPort = /^(?:[\p{L}\p{N}_.-]*|\[[\w:.%]+\])(?::\d{1,5})?$/u;
/** An address that a user's name is unlikely to be mistaken for. */
const evidentHost = /^(?:localhost|[\w-]+(?:\.[\w-]+)+|\[.*\])(?::\d+)?$/;
/** A file's URL and a topic's address, which have no place for credentials. */
const readable = /^(?:file:\/\/[\w.-]*(?:\/.*)?|(?:ipc|nats):\/\/[\w .:[\]/*>…-]*)$/is;

/**
 * A URL as hsdk shows it: `rtsp://admin:pw@camera:554/main` gives `rtsp://camera:554/…`. Any other
 * part may hold credentials. A `file:` URL, a topic's address and what is no URL stay as they are.
 */
export function showUrl(url: string | URL): string {
  const text = String(url);
  const [, scheme, rest] = urlStart.exec(text) ?? [];
  if (scheme === undefined || readable.test(text)) return text;
  const [authority] = rest.split(/[/?#]/, 1);
  const host = authority.slice(authority.lastIndexOf('@') + 1);
  // In `admin:12/34@camera`, what stands in the host's place is the start of a password.
  const isDoubtful = rest.includes('@', authority.length) && !evidentHost.test(host);
  if (isDoubtful || !hostAndPort.test(host)) return `${scheme}…`;
  return rest === host || rest === `${host}/` ? text : `${scheme}${host}/…`;
}

/**
 * Whether a text holds a URL that {@link showUrl} has cut short.
 * @internal
 */
export function hasHiddenUrl(text: string): boolean {
  return /:\/\/[^\s/]{0,300}\/?…/.test(text);
}

/** How a URL that follows a quotation mark ends: at the matching mark, if no word goes on from it. */
const quotedUrls: Record<string, RegExp> = {
  '"': /^(?:[^"\\\n]|\\.)*(?="(?![^\s,.;:)\]}]))/,
  "'": /^.*?(?='(?![^\s,.;:)\]}]))/,
};
/** The rest of a path with spaces in it, up to a query that shows it to be one. */
const spacedPath = /^(?:(?!:\/\/|[,:;] )[^\n])*?[?&][\w.%-]+=\S*/;
/** A URL is looked at for spaces only up to this length, which keeps the search linear. */
const MAX_SPACED_LENGTH = 4096;

/** The URL that begins at `start`, where `scheme` was found. */
function urlAt(text: string, start: number, scheme: string): string {
  const ahead = text.slice(start, start + MAX_SPACED_LENGTH);
  const quoted = quotedUrls[text[start - 1]]?.exec(ahead)?.[0];
  const wordAt = (from: number): string => /^\S*/.exec(text.slice(from))?.[0] ?? '';
  let url = quoted ?? wordAt(start);
  // A password may hold spaces and quotation marks. The `@` after it shows where the host is.
  const [authority] = url.slice(scheme.length).split(/[/?#]/, 1);
  const isWhole = url.includes('@') || /^(?:file|ipc):/.test(url) || evidentHost.test(authority);
  if (!isWhole && (authority.includes(':') || url === scheme + authority)) {
    const login = /^[^\n/@]*@/.exec(ahead.slice(url.length))?.[0];
    if (login) url += login + wordAt(start + url.length + login.length);
  }
  if (url === quoted) return url;
  const hasPath = /[/?]/.test(url.slice(scheme.length)) && !readable.test(url);
  while (hasPath && !'…,:;'.includes(url[url.length - 1])) {
    const more = spacedPath.exec(ahead.slice(url.length))?.[0];
    if (more === undefined) break;
    url += more + wordAt(start + url.length + more.length);
  }
  let end = url.length;
  while (/["'`),.:;>}]/.test(url[end - 1])) end--;
  return url.slice(0, end);
}

/** A URL that was taken for a file's path has lost one of its slashes. */
const usedAsPath = /\b(https?|rt[sm]ps?|s?ftp|s3|gs):[\\/](?![\\/])/gi;

/** A text with each URL in it as {@link showUrl} gives it. */
export function hideUrls(given: string): string {
  const text = given.replace(usedAsPath, '$1://');
  if (!text.includes('://')) return text;
  const schemes = new RegExp(SCHEME, 'gi');
  let shown = '';
  let done = 0;
  for (let found = schemes.exec(text); found; found = schemes.exec(text)) {
    const url = urlAt(text, found.index, found[0]);
    // A list such as `file:///a,http://b/key` is one word, so the search goes on within it.
    if (readable.test(url)) continue;
    shown += text.slice(done, found.index) + showUrl(url);
    done = schemes.lastIndex = found.index + url.length;
  }
  return shown + text.slice(done);
}
