import { RuntimeError } from '@hsdk/diagnostics';
import { tokens } from '../tokens.ts';

/** What values can be read from. A Node stream is an async iterable. */
export type Sequence<T> = Iterable<T> | AsyncIterable<T> | WebStream<T>;

/** As much of a web `ReadableStream` as is needed, so that the DOM's and Node's both fit. */
type WebStream<T> = {
  getReader(): {
    read(): Promise<{ done: boolean; value?: T }>;
    cancel(): Promise<void>;
    releaseLock(): void;
  };
};

interface NodeStream {
  on(event: 'error', listener: () => void): unknown;
  destroy(): unknown;
}

/** One pass over a sequence. */
export interface Cursor<T> {
  next(): IteratorResult<T> | PromiseLike<IteratorResult<T>>;
  /** Lets go of the sequence. `waiting` says that a `next()` has not settled, and may never. */
  close(waiting: boolean): unknown;
}

const opened = new WeakSet<object>();

/** Whether values can be read from something. */
export function isSequence(value: unknown): value is Sequence<unknown> {
  const it = Object(value);
  return Symbol.iterator in it || Symbol.asyncIterator in it || 'getReader' in it;
}

/** Begins a pass over a sequence. */
export function openCursor<T>(sequence: Sequence<T>): Cursor<T> {
  const it = Object(sequence);
  if ('getReader' in it) return overWebStream(claim(it));
  if (!(Symbol.asyncIterator in it)) return overIterator(claim(it[Symbol.iterator]()));
  if ('destroy' in it && 'on' in it) return overNodeStream(claim(it));
  return overIterator(claim(it[Symbol.asyncIterator]()));
}

/** A second pass over a generator or stream would yield nothing, and look like a success. */
function claim<T extends object>(once: T): T {
  if (opened.has(once)) {
    throw new RuntimeError(
      'Closed',
      'this iterator or stream has been read before; give fromIterable a function that makes ' +
        'a fresh one for each run',
      { token: tokens.RUNTIME_SOURCE_ALREADY_READ },
    );
  }
  opened.add(once);
  return once;
}

function overIterator<T>(iterator: Iterator<T> | AsyncIterator<T>): Cursor<T> {
  return {
    next: () => iterator.next(),
    close(waiting: boolean): unknown {
      const closing = iterator.return?.();
      // An async generator queues return() behind the pending next(), so that cannot be awaited.
      return waiting ? void Promise.resolve(closing).catch(ignore) : closing;
    },
  };
}

function overNodeStream<T>(stream: NodeStream & AsyncIterable<T>): Cursor<T> {
  // The iterator reports errors, but listens only from its first next(); until then one would
  // end the process.
  stream.on('error', ignore);
  const iterator = stream[Symbol.asyncIterator]();
  return { next: () => iterator.next(), close: () => stream.destroy() };
}

function overWebStream<T>(stream: WebStream<T>): Cursor<T> {
  const reader = stream.getReader();
  return {
    next: () => reader.read() as Promise<IteratorResult<T>>,
    // cancel() rejects with the error of a failed stream, which read() has already reported.
    close: () =>
      reader
        .cancel()
        .catch(ignore)
        .finally(() => reader.releaseLock()),
  };
}

function ignore(): void {}
