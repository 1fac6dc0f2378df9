import type { PackedType } from '@hsdk/graph';
import { isPlainObject } from '@hsdk/graph/backend';
import { decodeValue } from '@hsdk/graph/codec';
import { type Encoding, rangeOf } from './encoding.ts';

const utf8 = new TextEncoder();

/** Strings and messages as the payload codec's MessagePack. */
export function packedEncoding(type: PackedType): Encoding {
  return {
    messageEncoding: 'msgpack',
    encode: (from, start, end, to) => to.addRange(from, start, end - start),
    decode: (message) => type.seal(decodeValue(message, type)),
  };
}

/** The same values as JSON, which viewers can show. It loses detail, so it is never read back. */
export function jsonView(type: PackedType): Omit<Encoding, 'decode'> {
  return {
    messageEncoding: 'json',
    schema: { name: type.name, encoding: 'jsonschema', text: '{"type":"object"}' },
    encode(from, start, end, to) {
      const value = decodeValue(rangeOf(from, start, end).slice(), type);
      to.add(utf8.encode(JSON.stringify(isPlainObject(value) ? value : { data: value }, plain)));
    },
  };
}

function plain(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return String(value);
  if (value instanceof Map || value instanceof Set) return [...value];
  if (value instanceof ArrayBuffer) return Array.from(new Uint8Array(value));
  return ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
}
