import { byteLength, clip } from '../text/clip.ts';
import type { DiagnosticDetail } from './diagnostic.ts';
import { userFrames } from './stack.ts';

/** How many wrapped errors a detail keeps. */
export const maxCauses = 4;
/** The size of a detail as UTF-8 JSON. */
const maxDetailBytes = 4096;
const minTextBytes = 24;

type TextRule = (text: string, key: string) => string;

/** A deeply frozen copy of plain data, without its undefined fields and with `rule` on each text. */
export function frozenCopy<T>(value: T, rule?: TextRule, key = ''): T {
  if (typeof value === 'string') return (rule?.(value, key) ?? value) as T;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Object.freeze(value.map((item) => frozenCopy(item, rule))) as T;
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([name, field]) => [name, frozenCopy(field, rule, name)]);
  return Object.freeze(Object.fromEntries(fields));
}

function fits(detail: DiagnosticDetail): boolean {
  const json = JSON.stringify(detail);
  return json.length <= maxDetailBytes && byteLength(json) <= maxDetailBytes;
}

/** Brings a detail within its bounds, giving up first what helps a reader least. */
export function truncateDetail(detail: DiagnosticDetail): DiagnosticDetail {
  if ((detail.causes?.length ?? 0) <= maxCauses && fits(detail)) return detail;
  // A stack repeats the message ahead of its frames, so cutting its end would lose the frames.
  const lean = frozenCopy(
    { ...detail, causes: detail.causes?.slice(0, maxCauses), truncated: true },
    (text, key) => (key === 'stack' ? userFrames(text).join('\n') : text),
  );
  // One falling limit for all texts shortens the longest and leaves names whole. A long list of
  // mismatches shrinks with it.
  let bounded = lean;
  for (let limit = maxDetailBytes; !fits(bounded) && limit >= minTextBytes; limit -= limit >> 3) {
    bounded = frozenCopy({ ...lean, mismatches: lean.mismatches?.slice(0, limit >> 4) }, (text) =>
      clip(text, limit),
    );
  }
  return bounded;
}
