import { Decoder, ExtData } from '@msgpack/msgpack';
import { cannotDecode, tooLarge } from '../errors.ts';
import { checkBytes } from './check-bytes.ts';
import { restore, restoreKey } from './from-msgpack.ts';
import { defaults, type ValueOptions } from './options.ts';

const forRestoring = {
  useBigInt64: true,
  mapKeyConverter: restoreKey,
  // Extensions are left for restore(), which alone can tell a tag by its place.
  extensionCodec: {
    tryToEncode: () => null,
    decode: (data: Uint8Array, type: number) => new ExtData(type, data),
  },
};

/** Decodes one MessagePack value that shares no memory with `bytes`, or throws a `CodecError`. */
export function decodeValue(bytes: Uint8Array, options: ValueOptions = defaults): unknown {
  const { name = defaults.name, maxBytes = defaults.maxBytes } = options;
  if (bytes.length > maxBytes) throw cannotDecode(name, tooLarge(maxBytes));
  try {
    const toRestore = checkBytes(bytes);
    // A decoder that was kept would keep its last input alive, which may be a whole ring or file.
    if (toRestore === undefined) return new Decoder().decode(bytes);
    return restore(new Decoder(forRestoring).decode(toRestore));
  } catch (error) {
    throw cannotDecode(name, `its MessagePack is malformed: ${(error as Error).message}`, error);
  }
}
