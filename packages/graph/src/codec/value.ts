import { Decoder, Encoder, ExtData } from '@msgpack/msgpack';
import { limits } from '../limits.ts';
import { cannotDecode, cannotEncode, tooLarge } from './errors.ts';
import { Lowering, Unencodable } from './lower.ts';
import { raise } from './raise.ts';
import { scan } from './scan.ts';

/** Options of {@link encodeValue} and {@link decodeValue}. A string or message type will do. */
export interface ValueOptions {
  /** What errors call the value. */
  readonly name?: string;
  /** The most bytes that it may take; 64 MiB unless given. */
  readonly maxBytes?: number;
}

/** An encoder keeps its largest buffer, so one that has grown past this is let go. */
const KEPT_BYTES = 2 ** 22;

const newEncoder = (): Encoder => new Encoder({ maxDepth: limits.valueDepth + 1 });
let encoder = newEncoder();
const decoder = new Decoder({
  useBigInt64: true,
  // Extensions are left for raise(), which alone can tell a tag by its place.
  extensionCodec: { tryToEncode: () => null, decode: (data, type) => new ExtData(type, data) },
});

/** Encodes data as MessagePack that decodes to an equal value, or throws a `CodecError`. */
export function encodeValue(value: unknown, options: ValueOptions = {}): Uint8Array {
  const { name = 'a value', maxBytes = limits.valueBytes } = options;
  let bytes: Uint8Array;
  try {
    bytes = encoder.encode(new Lowering(maxBytes).lower(value, 0));
  } catch (error) {
    if (error instanceof Unencodable) throw cannotEncode(name, error.describe());
    throw cannotEncode(name, 'reading it threw an error', error);
  }
  if (bytes.length > KEPT_BYTES) encoder = newEncoder();
  if (bytes.length > maxBytes) throw cannotEncode(name, tooLarge(maxBytes));
  return bytes;
}

/** Decodes one MessagePack value that shares no memory with `bytes`, or throws a `CodecError`. */
export function decodeValue(bytes: Uint8Array, options: ValueOptions = {}): unknown {
  const { name = 'a value', maxBytes = limits.valueBytes } = options;
  if (bytes.length > maxBytes) throw cannotDecode(name, tooLarge(maxBytes));
  try {
    const isPlain = scan(bytes);
    const decoded = decoder.decode(bytes);
    return isPlain ? decoded : raise(decoded);
  } catch (error) {
    throw cannotDecode(name, `its MessagePack is malformed: ${(error as Error).message}`, error);
  }
}
