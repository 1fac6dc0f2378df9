// The producer sends its greeting. A subscriber that accepts it answers with a `Request`. The
// producer then says how many of the frames to come were sent to that place before, and sends frames.
// The subscriber sends how many more it has finished with, and `LEAVING` to give up its place,
// which the producer confirms with the same.

/** What a subscriber asks for. */
export interface Request {
  readonly name: string | null;
  readonly blocking: boolean;
  /** True if the producer is not to count it as a subscriber. */
  readonly viewer?: boolean;
  /** True if it takes offers of shared memory. */
  readonly maps?: boolean;
}

export const LEAVING = null;
/** The limit on a subscriber's messages. */
export const MAX_CONTROL_BYTES = 4096;
/** How long an end that closes waits for its last bytes to leave. */
export const LINGER_MS = 1000;
/** The same at the end of a stream, where giving up leaves the peer waiting for ever. A stop allows five seconds. */
export const LINGER_AT_END_MS = 4000;
/** How long a subscriber waits between two attempts to connect. */
export const RETRY_MS = 25;

/** Whether a message is `LEAVING`, which no frame can be taken for. */
export function isLeaving(bytes: Uint8Array): boolean {
  return bytes.length === 1 && bytes[0] === 0xc0;
}

/** Whether a decoded message is a request. */
export function isRequest(value: unknown): value is Request {
  const { name, blocking } = Object(value);
  return (name === null || typeof name === 'string') && typeof blocking === 'boolean';
}
