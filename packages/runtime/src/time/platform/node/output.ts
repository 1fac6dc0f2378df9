// What a worker logs and prints is written by the caller's thread. A worker that gets too far ahead
// waits, as it would for a slow sink on that thread.
import { type MessagePort, parentPort } from 'node:worker_threads';

const MAX_BACKLOG_BYTES = 2 ** 22;
/** About what a message takes besides its text. */
const OVERHEAD_BYTES = 512;

/** A message that counts towards the backlog. Without a stream, it is a log record. */
interface Output {
  readonly backlogBytes: number;
  readonly stream?: 'stdout' | 'stderr';
  readonly content: unknown;
}

/** Makes the count of the bytes that a worker has sent, and the caller's thread has yet to take. */
export function createBacklog(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4));
}

/** On a worker: sends a message of about `bytes`, once the backlog allows. */
export function sendOutput(
  backlog: Int32Array,
  content: unknown,
  bytes: number,
  stream?: Output['stream'],
): void {
  for (let now = backlog[0]; now > MAX_BACKLOG_BYTES; now = Atomics.load(backlog, 0)) {
    Atomics.wait(backlog, 0, now);
  }
  const backlogBytes = Math.min(bytes, MAX_BACKLOG_BYTES) + OVERHEAD_BYTES;
  (parentPort as MessagePort).postMessage({ backlogBytes, stream, content } satisfies Output);
  Atomics.add(backlog, 0, backlogBytes);
}

/** On a worker: sends what it prints the same way. Node's own streams would buffer without bound. */
export function redirectStreams(backlog: Int32Array): void {
  for (const stream of ['stdout', 'stderr'] as const) {
    process[stream]._writev = (writes, done) => {
      for (const { chunk, encoding } of writes) {
        // A copy, or the whole pool that a small Buffer lies in would be sent.
        const bytes = new Uint8Array(Buffer.from(chunk, encoding));
        if (bytes.length > 0) sendOutput(backlog, bytes, bytes.length, stream);
      }
      done();
    };
  }
}

/** On the caller's thread: prints a worker's message, or hands it to `onMessage`. */
export function receive(
  backlog: Int32Array,
  message: object,
  onMessage: (it: unknown) => void,
): void {
  if (!('backlogBytes' in message)) {
    onMessage(message);
    return;
  }
  const { backlogBytes, stream, content } = message as Output;
  Atomics.sub(backlog, 0, backlogBytes);
  Atomics.notify(backlog, 0);
  if (stream === undefined) onMessage(content);
  else process[stream].write(Buffer.from(content as Uint8Array));
}
