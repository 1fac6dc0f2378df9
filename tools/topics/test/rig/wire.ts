import { encode } from '@msgpack/msgpack';

export const now = BigInt(Date.now()) * 1_000_000n;
export const word = (n) => new Uint8Array(new Uint32Array([n]).buffer);
/** A message as it lies on a socket. */
export const framed = (bytes) => Buffer.concat([word(bytes.length), bytes]);
export const frame = (sequence, samples, identity = 'u32') =>
  encode([1, 'p', identity, sequence, samples], { useBigInt64: true });
