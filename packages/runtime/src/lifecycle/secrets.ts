import type { DiagnosticInit, ThrownError } from '@hsdk/diagnostics';

const MASK = '[redacted]';
/** Stands for the mask until every secret is out, so that none is found in the mask itself. */
const HOLE = '\uffff';
/** A shorter text is hidden only as a whole word, or a PIN of 12 would garble every number. */
const MIN_FRAGMENT = 6;
/** How much of a long string hsdk's own messages quote. */
const QUOTED_LENGTH = 60;
/** Logged fields that nest deeper than this are left out, as they cannot be vouched for. */
const MAX_DEPTH = 16;

/** The values that a run's sensitive parameters have had, and the means to keep them out of text. */
export class Secrets {
  private readonly spellings = new Set<string>();
  /** One for each spelling. A single expression for them all could be too large to compile. */
  private patterns: readonly (string | RegExp)[] = [];

  /** Hides a value from now on; of an object or array, every string, number and buffer in it. */
  add(value: unknown): void {
    const parts = new Set([value]);
    for (const part of parts) {
      for (const text of textsOf(part).flatMap(spellingsOf)) this.spellings.add(text);
      for (const inner of membersOf(part)) parts.add(inner);
    }
    // The longest first, so that a secret which begins with another leaves no tail.
    const texts = [...this.spellings].filter((it) => it.trim()).sort((a, b) => b.length - a.length);
    this.patterns = texts.map(patternOf);
  }

  hide<Text extends string | undefined>(text: Text): Text {
    if (text === undefined || this.patterns.length === 0) return text;
    const holed = this.patterns.reduce<string>((rest, it) => rest.replaceAll(it, HOLE), text);
    return holed.replaceAll(HOLE, MASK) as Text;
  }

  /** Must come before a record is cut to its bounds, which could leave half of a secret. */
  hideInRecord<Init extends DiagnosticInit>(init: Init): Init {
    const { detail } = init;
    if (this.patterns.length === 0 || detail === undefined) return init;
    const hideIn = (error: ThrownError): ThrownError => ({
      ...error,
      name: this.hide(error.name),
      code: this.hide(error.code),
      message: this.hide(error.message),
      stack: this.hide(error.stack),
    });
    const thrown = {
      error: detail.error && hideIn(detail.error),
      causes: detail.causes?.map(hideIn),
    };
    return { ...init, detail: { ...detail, ...thrown, message: this.hide(detail.message) } };
  }

  /** An argument of a log call: as it is if the run has no secrets, and else a copy without them. */
  readonly hideInValue = (value: unknown): unknown =>
    this.patterns.length > 0 ? this.copy(value, new Set()) : value;

  private copy(value: unknown, within: ReadonlySet<unknown>): unknown {
    if (textsOf(value).some((text) => this.spellings.has(text))) return MASK;
    if (typeof value === 'string') return this.hide(value);
    if (typeof value === 'function') return '[function]';
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
    if (within.has(value) || within.size === MAX_DEPTH) return '[left out]';
    const path = new Set([...within, value]);
    const copy = (inner: unknown): unknown => this.copy(inner, path);
    if (Array.isArray(value) || value instanceof Map || value instanceof Set)
      return [...value].map(copy);
    const { toJSON } = value as { toJSON?: () => unknown };
    if (typeof toJSON === 'function' && !(value instanceof Error)) return copy(toJSON.call(value));
    const fields = Object.fromEntries(Object.entries(value).map((it) => it.map(copy)));
    if (!(value instanceof Error)) return fields;
    const error = new Error(
      this.hide(value.message),
      'cause' in value ? { cause: copy(value.cause) } : {},
    );
    return Object.assign(error, fields, { name: value.name, stack: this.hide(value.stack) });
  }
}

/** The texts by which a program would show a value that has no parts. */
function textsOf(value: unknown): string[] {
  if (['string', 'number', 'bigint'].includes(typeof value)) return [String(value)];
  if (value instanceof URL) return [value.href, value.password].filter(Boolean);
  // A longer buffer is a frame or a model, and no key.
  if (!(value instanceof Uint8Array) || value.length > 4096) return [];
  const bytes = Array.from(value);
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  return [hex, bytes.join(), btoa(String.fromCharCode(...bytes)), new TextDecoder().decode(value)];
}

function membersOf(value: unknown): Iterable<unknown> {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
  return value instanceof Map || value instanceof Set ? value.values() : Object.values(value);
}

/** A text as it is, and as it stands in JSON, a URL or a query string. */
function spellingsOf(text: string): string[] {
  const inQuery = new URLSearchParams({ '': text }).toString().slice(1);
  const inUrl = encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'));
  const quoted = [text, text.slice(0, QUOTED_LENGTH)].map((it) => JSON.stringify(it).slice(1, -1));
  return [text, text.trim(), ...quoted, inUrl, inQuery];
}

function patternOf(text: string): string | RegExp {
  if (text.length >= MIN_FRAGMENT) return text;
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])`, 'g');
}
