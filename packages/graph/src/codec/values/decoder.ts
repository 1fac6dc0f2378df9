import { Decoder, ExtData } from '@msgpack/msgpack';
import { cannotDecode, tooLarge } from '../errors.ts';
import { defaults, type ValueOptions } from './options.ts';
import { raise, raiseKey } from './raise.ts';
import { screen } from './screen.ts';

const forRaising = {
  useBigInt64: true,
  mapKeyConverter: raiseKey,
  // Extensions are left for raise(), which alone can tell a tag by its place.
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
    const toRaise = screen(bytes);
    // A decoder that was kept would keep its last input alive, which may be a whole ring or file.
    if (toRaise === undefined) return new Decoder().decode(bytes);
    return raise(new Decoder(forRaising).decode(toRaise));
  } catch (error) {
    throw cannotDecode(name, `its MessagePack is malformed: ${(error as Error).message}`, error);
  }
}
