import { Encoder, ExtData } from '@msgpack/msgpack';
import { limits } from '../../limits.ts';
import { cannotEncode } from '../errors.ts';
import { defaults, type ValueOptions } from './options.ts';
import { MsgpackConverter } from './to-msgpack.ts';
import { Unencodable } from './unencodable.ts';

/** The library's encoder keeps its largest buffer, so one that has grown past this is let go. */
const KEPT_BYTES = 2 ** 22;

const settings = {
  // The library counts a container's items as a level.
  maxDepth: limits.valueDepth + 1,
  extensionCodec: {
    tryToEncode: (part: unknown) => (part instanceof ExtData ? part : null),
    decode: () => null,
  },
};

/** Encodes one value after another into a buffer of its own, for a caller that copies them on. */
export class ValueEncoder {
  #encoder = new Encoder(settings);

  /** Like {@link encodeValue}, but the bytes last only until this encoder's next call. */
  encode(value: unknown, options: ValueOptions = defaults): Uint8Array {
    const { name = defaults.name, maxBytes = defaults.maxBytes } = options;
    try {
      const whole = options.normalize ? options.normalize(value) : value;
      const bytes = this.#encoder.encodeSharedRef(new MsgpackConverter(maxBytes).convert(whole, 0));
      if (bytes.length > KEPT_BYTES) this.#encoder = new Encoder(settings);
      if (bytes.length > maxBytes) throw Unencodable.over(maxBytes);
      return bytes;
    } catch (error) {
      if (error instanceof Unencodable) throw cannotEncode(name, error.describe());
      throw cannotEncode(name, 'reading it threw an error', error);
    }
  }
}

// A getter of the value may use it too: the library's encoder is re-entrant.
const shared = new ValueEncoder();

/** Encodes data as MessagePack that decodes to an equal value, or throws a `CodecError`. */
export function encodeValue(value: unknown, options?: ValueOptions): Uint8Array {
  return shared.encode(value, options).slice();
}
