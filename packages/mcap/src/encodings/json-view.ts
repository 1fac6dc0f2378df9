import type { PackedType } from '@hsdk/graph';
import { isPlainObject } from '@hsdk/graph/add-on';
import { decodeValue } from '@hsdk/graph/codec';
import { bytesOf } from '@hsdk/rosmsg/backend';
import type { ByteList } from '../format/byte-list.ts';
import type { ChannelKind, View } from './encoding.ts';
import { SchemaFinder } from './json-schema.ts';
import type { TypeNames } from './names.ts';

/** Longer arrays are left out: an image as JSON numbers would slow the run down. */
const MAX_SHOWN_BYTES = 4096;
const MAX_SHOWN_NUMBERS = 2 ** 16;

/** Strings and messages as JSON, with a schema of the fields seen so far. It is never read back. */
export class JsonView implements View {
  private readonly schema = new SchemaFinder();

  constructor(private readonly type: PackedType) {
    if (type.kind === 'string') this.schema.add({ data: '' });
  }

  get revision(): number {
    return this.schema.revision;
  }

  kind(names: TypeNames): ChannelKind {
    const name = names.ofJson(this, this.type.name);
    const schema = { name, encoding: 'jsonschema', text: this.schema.text };
    return { messageEncoding: 'json', schema };
  }

  encode(view: DataView, start: number, end: number, to: ByteList): void {
    const value = shown(decodeValue(bytesOf({ view, start, end }), this.type));
    const message = isPlainObject(value) ? value : { data: value };
    this.schema.add(message);
    to.addText(JSON.stringify(message));
  }
}

/** Changes, in place, what JSON or a viewer has no form for. A replacer would make `stringify` far slower. */
function shown(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return shownItems(value);
  if (value instanceof Date) return value.toJSON();
  if (value instanceof ArrayBuffer) return shown(new Uint8Array(value));
  if (value instanceof DataView)
    return shown(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
  if (ArrayBuffer.isView(value)) {
    const { length, BYTES_PER_ELEMENT: size } = value as Uint8Array;
    const isLong = length > (size === 1 ? MAX_SHOWN_BYTES : MAX_SHOWN_NUMBERS);
    return isLong ? `${value.constructor.name} of ${length}` : shown([...(value as Uint8Array)]);
  }
  if (value instanceof Set) return shown([...value]);
  if (value instanceof Map) return shown(Array.from(value, ([key, it]) => ({ key, value: it })));
  const record = value as Record<string, unknown>;
  for (const key in record) {
    const item = record[key];
    if (typeof item === 'object' || typeof item === 'bigint') record[key] = shown(item);
  }
  return record;
}

/** A viewer has no array of arrays, so the inner one becomes the field `data`, as in a fixed layout. */
function shownItems(items: unknown[]): unknown[] {
  for (let index = 0; index < items.length; index++) {
    if (typeof items[index] === 'number') continue;
    const item = shown(items[index]);
    items[index] = Array.isArray(item) ? { data: item } : item;
  }
  return items;
}
