import querystring from 'node:querystring';
import { hideUrls, showUrl } from '@hsdk/diagnostics';

const WORD = /[\p{L}\p{N}%_+-]+/gu;
/** A shorter word of a URL is too common to be taken for a part of it. */
const MIN_WORD_LENGTH = 4;

/**
 * Gives the function that takes URLs out of a line from ffmpeg. Of `source` it also takes out single
 * words, since a server's refusal may repeat a key, and ffmpeg may take a password for a host.
 */
export function redactorOf(source = ''): (line: string) => string {
  const shown = hideUrls(showUrl(source));
  const known = new Set(shown.match(WORD));
  const words = `${source} ${querystring.unescape(source)}`.match(WORD) ?? [];
  const hidden = new Set(words.filter((it) => it.length >= MIN_WORD_LENGTH && !known.has(it)));
  return (line) => {
    // A filter that fails repeats its part of the script, in a quoting of its own.
    const [said] = line.split(/ with args '| filterchain '/, 1);
    const whole = source ? said.replaceAll(source, () => shown) : said;
    return hideUrls(whole).replace(WORD, (word) => (hidden.has(word) ? '…' : word));
  };
}
