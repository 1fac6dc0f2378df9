import type { PackedType } from '@hsdk/graph';
import { freezeDecoded } from '@hsdk/graph/add-on';
import { decodeValue } from '@hsdk/graph/codec';
import { bytesOf, CdrCursor } from '@hsdk/rosmsg/backend';
import { beginBytes } from './cdr-header.ts';
import { type Encoding, rosKind } from './encoding.ts';

/** Strings and messages as the payload codec's MessagePack, in a message that a viewer accepts. */
export function packedEncoding(type: PackedType, version: number): Encoding {
  return {
    kind: () => rosKind([['hsdk/MessagePack', 'uint8[] data']]),
    encode(view, start, end, to) {
      beginBytes(to, end - start);
      to.addRange(view, start, end - start);
    },
    decode(view, start, end) {
      const message = { view, start, end };
      const bytes = version < 2 ? bytesOf(message) : new CdrCursor(message).bytes();
      const value = decodeValue(bytes, type);
      if (!type.accepts(value)) throw new Error(type.explain(value, 'it'));
      return freezeDecoded(value);
    },
  };
}
