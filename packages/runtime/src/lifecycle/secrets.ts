import { type DiagnosticInit, showUrl, type ThrownError } from '@hsdk/diagnostics';

const MASK = '[redacted]';
/** Used in place of the mask until all secrets are replaced, so that none matches inside a mask. */
const PLACEHOLDER = '\uffff';
/** A shorter text is hidden only as a whole word, or a PIN of 12 would garble every number. */
const MIN_SUBSTRING_LENGTH = 6;
/** How much of a long string hsdk's own messages quote. */
const QUOTED_LENGTH = 60;
/** Logged fields that nest deeper than this are left out, since they are not checked. */
const MAX_DEPTH = 16;

/** Remembers the values of a run's sensitive parameters, and redacts them from text. */
export class Secrets {
  private readonly variants = new Set<string>();
  /** URLs that hold a space, so that nothing in a sentence shows where they end. */
  private readonly urls = new Set<string>();
  /** Each variant and URL, with its replacement. A single expression could be too large to compile. */
  private patterns: readonly (readonly [string | RegExp, string])[] = [];

  /** Hides a value from now on; of an object or array, every string, number and buffer in it. */
  add(value: unknown): void {
    for (const part of partsOf(value, membersOf)) {
      for (const text of textsOf(part).flatMap(variantsOf)) this.variants.add(text);
    }
    this.makePatterns();
  }

  /** From now on, shows each URL with a space in this value as `showUrl` does. */
  addUrls(value: unknown): void {
    const { size } = this.urls;
    for (const it of partsOf(value, dataOf)) {
      if (typeof it === 'string' && /\s/.test(it) && showUrl(it) !== it) this.urls.add(it);
    }
    if (this.urls.size > size) this.makePatterns();
  }

  hide<Text extends string | undefined>(text: Text): Text {
    if (text === undefined || this.patterns.length === 0) return text;
    const replaced = this.patterns.reduce<string>(
      (rest, [pattern, replacement]) => rest.replaceAll(pattern, replacement),
      text,
    );
    return replaced.replaceAll(PLACEHOLDER, MASK) as Text;
  }

  /** Call it before a diagnostic is truncated, since that could leave half of a secret. */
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

  /** Returns a redacted copy of a logged value, or the value itself if the run has no secrets. */
  readonly hideInValue = (value: unknown): unknown =>
    this.patterns.length > 0 ? this.copy(value, new Set()) : value;

  private makePatterns(): void {
    // The longest first, so that a secret which begins with another leaves no tail.
    this.patterns = [...new Set([...this.variants, ...this.urls])]
      .filter((it) => it.trim())
      .sort((a, b) => b.length - a.length)
      .map((it) => [patternOf(it), this.variants.has(it) ? PLACEHOLDER : showUrl(it)]);
  }

  private copy(value: unknown, ancestors: ReadonlySet<unknown>): unknown {
    if (textsOf(value).some((text) => this.variants.has(text))) return MASK;
    if (typeof value === 'string') return this.hide(value);
    if (typeof value === 'function') return '[function]';
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
    if (ancestors.has(value) || ancestors.size === MAX_DEPTH) return '[left out]';
    const path = new Set([...ancestors, value]);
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

/** The ways in which a program would print a primitive, a URL or a buffer. */
function textsOf(value: unknown): string[] {
  if (['string', 'number', 'bigint'].includes(typeof value)) return [String(value)];
  if (value instanceof URL) return [value.href, value.password].filter(Boolean);
  // A longer buffer is a frame or a model, not a key.
  if (!(value instanceof Uint8Array) || value.length > 4096) return [];
  const bytes = Array.from(value);
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  return [hex, bytes.join(), btoa(String.fromCharCode(...bytes)), new TextDecoder().decode(value)];
}

/** A value, and all that is within it. */
function partsOf(value: unknown, within: (part: unknown) => Iterable<unknown>): Set<unknown> {
  const parts = new Set([value]);
  for (const part of parts) for (const inner of within(part)) parts.add(inner);
  return parts;
}

/** What may hold text in an array or a plain object. An instance of a class is left alone. */
function dataOf(value: unknown): Iterable<unknown> {
  const isData = Array.isArray(value) || (value as object | undefined)?.constructor === Object;
  return isData ? Object.values(value as object).filter((it) => typeof it !== 'number') : [];
}

function membersOf(value: unknown): Iterable<unknown> {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
  return value instanceof Map || value instanceof Set ? value.values() : Object.values(value);
}

/** A text as it is, and as it is escaped in JSON, a URL or a query string. */
function variantsOf(text: string): string[] {
  const inQuery = new URLSearchParams({ '': text }).toString().slice(1);
  const inUrl = encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'));
  const quoted = [text, text.slice(0, QUOTED_LENGTH)].map((it) => JSON.stringify(it).slice(1, -1));
  return [text, text.trim(), ...quoted, inUrl, inQuery];
}

function patternOf(text: string): string | RegExp {
  if (text.length >= MIN_SUBSTRING_LENGTH) return text;
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])`, 'g');
}
