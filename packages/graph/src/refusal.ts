import {
  type ErrorCode,
  hideUrlsIn,
  ReusableSuccess,
  RuntimeError,
  type Token,
} from '@hsdk/diagnostics';
import { copiesHint, noteCopy } from './copies.ts';

// Every part of this package leads here, so no bundler leaves the call out.
noteCopy();

/** The refusals that an object from another copy of this package can earn. */
const aboutClasses: readonly Token[] = [
  'GRAPH_PACKAGE_MIXED',
  'GRAPH_OPERATOR_CLASS_INVALID',
  'GRAPH_HANDLE_INVALID',
  'GRAPH_FLOW_SOURCE_INVALID',
  'GRAPH_FLOW_TARGET_INVALID',
  'GRAPH_EXPORT_INVALID',
  'GRAPH_PORT_BOUND_INVALID',
];

/** The error that an authoring call throws. */
export function refusal(code: ErrorCode, token: Token, message: string): RuntimeError {
  const hint = aboutClasses.includes(token) ? copiesHint() : '';
  return new RuntimeError(code, message + hint, { token });
}

/** Names a value in a message, briefly and without running any of its code. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') {
    const text = hideUrlsIn(value) as string;
    return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
  }
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof ReusableSuccess) return 'a Result that was not unwrapped';
  if (value instanceof Promise) return 'a promise that was not awaited';
  if (ArrayBuffer.isView(value) && 'length' in value) return `a typed array of ${value.length}`;
  return Array.isArray(value) ? `an array of ${value.length}` : 'an object';
}
