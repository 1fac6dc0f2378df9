/**
 * Copies to or from shared memory. There `set` is slow to start, and goes byte by byte unless both
 * sides are aligned alike, while Node's `fill` is a plain memcpy.
 */
export function copyBytes(from: Uint8Array, to: Uint8Array, at: number): void {
  const { length } = from;
  if (length <= 64) for (let index = 0; index < length; index++) to[at + index] = from[index];
  else if (length < 1024) to.set(from, at);
  else Buffer.from(to.buffer, to.byteOffset + at, length).fill(from);
}
