import type { PackedType } from '@hsdk/graph';
import { freezeDecoded, isPlainObject } from '@hsdk/graph/backend';
import { decodeValue } from '@hsdk/graph/codec';
import { bytesOf } from '../format/cdr.ts';
import type { Encoding } from './encoding.ts';

/** A viewer shows no more, and a picture spelt as numbers would hold the run back. */
const MAX_SHOWN_ELEMENTS = 4096;

/** Strings and messages as the payload codec's MessagePack. */
export function packedEncoding(type: PackedType): Encoding {
  return {
    kind: () => ({ messageEncoding: 'msgpack' }),
    encode: (view, start, end, to) => to.addRange(view, start, end - start),
    decode(view, start, end) {
      const value = decodeValue(bytesOf({ view, start, end }), type);
      if (!type.accepts(value)) throw new Error(type.explain(value, 'it'));
      return freezeDecoded(value);
    },
  };
}

/** The same values as JSON, which viewers can show. It loses detail, so it is never read back. */
export function jsonView(type: PackedType): Omit<Encoding, 'decode'> {
  return {
    kind: () => ({
      messageEncoding: 'json',
      schema: { name: type.name, encoding: 'jsonschema', text: '{"type":"object"}' },
    }),
    encode(view, start, end, to) {
      const value = shown(decodeValue(bytesOf({ view, start, end }), type));
      to.addText(JSON.stringify(isPlainObject(value) ? value : { data: value }));
    },
  };
}

/** Changes, in place, what JSON has no form for. A replacer would make `stringify` far slower. */
function shown(value: unknown): unknown {
  if (typeof value === 'bigint') return String(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      if (typeof value[index] !== 'number') value[index] = shown(value[index]);
    }
    return value;
  }
  if (ArrayBuffer.isView(value)) {
    const { length } = value as Uint8Array;
    if (length > MAX_SHOWN_ELEMENTS) return `${value.constructor.name} of ${length}`;
    return shown(Array.from(value as Uint8Array));
  }
  if (value instanceof ArrayBuffer) return shown(new Uint8Array(value));
  if (value instanceof Map || value instanceof Set) return shown([...value]);
  const record = value as Record<string, unknown>;
  for (const key in record) {
    const item = record[key];
    if (typeof item === 'object' || typeof item === 'bigint') record[key] = shown(item);
  }
  return record;
}
