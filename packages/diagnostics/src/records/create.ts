import { clip } from '../text/clip.ts';
import { hideUrls } from '../text/urls.ts';
import { type Token, tokenInfo } from '../tokens/registry.ts';
import type { Diagnostic } from './diagnostic.ts';
import { hideUrlsInStack } from './hide-urls.ts';
import { frozenCopy, truncateDetail } from './truncate.ts';

/** What a record may say besides its token. */
export type DiagnosticInit = Partial<Omit<Diagnostic, 'id' | 'token'>>;

const maxValueBytes = 512;

function truncateValue(value: string | number | undefined): string | number | undefined {
  return typeof value === 'string' ? clip(hideUrls(value), maxValueBytes) : value;
}

function hideInText(text: string, key: string): string {
  if (key === 'stack') return hideUrlsInStack(text);
  // In a browser, the `file` of a location is a URL.
  return key === 'file' ? text : hideUrls(text);
}

/**
 * Makes a record, with its URLs as `showUrl` gives them and its detail cut to four causes and 4096
 * bytes. The severity defaults to the token's, and `causeId` to that
 * of the token which `detail.error` or one of its causes carries.
 */
export function createDiagnostic(token: Token, init: DiagnosticInit = {}): Diagnostic {
  const { id, severity } = tokenInfo(token);
  const { detail } = init;
  const cause = [detail?.error, ...(detail?.causes ?? [])].find(
    (error) => error?.token !== undefined && error.token !== token,
  )?.token;
  return frozenCopy({
    id,
    token,
    severity: init.severity ?? severity,
    source: init.source ?? {},
    required: truncateValue(init.required),
    provided: truncateValue(init.provided),
    causeId: init.causeId ?? (cause && tokenInfo(cause).id),
    related: init.related,
    detail: detail && truncateDetail(frozenCopy(detail, hideInText)),
  });
}
