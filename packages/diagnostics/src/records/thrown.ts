import { attempt, show } from '../text/show.ts';
import { isToken } from '../tokens/registry.ts';
import type { ThrownError } from './diagnostic.ts';
import { frozenCopy, maxCauses } from './truncate.ts';

/** What {@link describeThrown} gives, ready to spread into a detail. */
export interface ThrownDescription {
  /** What was thrown. */
  readonly error: ThrownError;
  /** What it wraps, outermost first; at most four. */
  readonly causes: readonly ThrownError[];
  /** Set when there were more than four causes. */
  readonly truncated?: true;
}

function field(value: unknown, key: string | number): unknown {
  return attempt(() => (value as Record<string | number, unknown>)[key]);
}

function textField(value: unknown, key: string): string | undefined {
  const text = field(value, key);
  return typeof text === 'string' || typeof text === 'number' ? String(text) : undefined;
}

// Fields are read by name, since an error from another realm or thread fails `instanceof`.
function describeOne(thrown: unknown): ThrownError {
  const token = field(thrown, 'token');
  return {
    name: textField(thrown, 'name'),
    code: textField(thrown, 'code'),
    token: isToken(token) ? token : undefined,
    message: textField(thrown, 'message') ?? show(thrown),
    stack: textField(thrown, 'stack'),
  };
}

/** What an error wraps: its `cause`, an AggregateError's members, a SuppressedError's pair. */
function wrappedBy(thrown: unknown): unknown[] {
  const errors = field(thrown, 'errors');
  const members = attempt(() => Array.isArray(errors))
    ? Array.from({ length: maxCauses + 1 }, (_, index) => field(errors, index))
    : [];
  const single = ['cause', 'error', 'suppressed'].map((key) => field(thrown, key));
  return [...single, ...members].filter((inner) => inner !== undefined && inner !== null);
}

/** Turns anything that was thrown, and what it wraps, into plain data. Never throws. */
export function describeThrown(thrown: unknown): ThrownDescription {
  // A set visits what is added while it is walked, and ends a cycle by ignoring a repeat.
  const chain = new Set([thrown]);
  for (const link of chain) {
    if (chain.size > 1 + maxCauses) break;
    for (const inner of wrappedBy(link)) chain.add(inner);
  }
  const [error, ...causes] = [...chain].slice(0, 1 + maxCauses).map(describeOne);
  return frozenCopy({ error, causes, truncated: chain.size > 1 + maxCauses || undefined });
}
