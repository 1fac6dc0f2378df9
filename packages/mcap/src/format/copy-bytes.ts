/**
 * Copies to or from shared memory. There `set` goes byte by byte unless both sides are aligned
 * alike, while Node's `fill` is a plain memcpy.
 */
export function copyBytes(from: Uint8Array, to: Uint8Array, at: number): void {
  if (from.length < 1024) to.set(from, at);
  else Buffer.from(to.buffer, to.byteOffset + at, from.length).fill(from);
}
