import { describeValue } from '@hsdk/diagnostics';
import { checkLabel } from '../names.ts';
import { checkMember, checkSize, refusePayload } from './checks.ts';
import { type FixedAccess, type Member, unrolledAccess } from './fixed-access.ts';
import { type FixedType, type IdOf, type Infer, unchanged } from './payload-type.ts';
import { isVarying, varyingCodec, zeroOf } from './varying.ts';
import { withVaryingFields } from './varying-fields.ts';

/** A struct's fields, by name, in layout order. */
export type StructFields = Readonly<Record<string, FixedType>>;

/** A named record of fixed-layout fields. */
export interface StructType<Name extends string = string, F extends StructFields = StructFields>
  extends FixedType<
    { -readonly [K in keyof F]: Infer<F[K]> },
    // With `keys`, a struct that has a field more is no subtype.
    { struct: Name; fields: { [K in keyof F]: IdOf<F[K]> }; keys: keyof F }
  > {
  /** Tells it from other payload types. */
  readonly kind: 'struct';
  /** The struct's name. Structs of different names do not connect. */
  readonly name: Name;
  /** The type of each field, by name. */
  readonly fields: F;
  /** A value of zeros and empty lists, to fill and emit again and again. Unlike a literal, V8 fills it in place. */
  create(): { -readonly [K in keyof F]: Infer<F[K]> };
}

/** A plain object with these fields, each a scalar, a text, an array, a list or a struct. */
export function struct<Name extends string, F extends StructFields>(
  name: Name,
  fields: F,
): StructType<Name, F> {
  checkLabel(name, 'a struct', 'GRAPH_PAYLOAD_TYPE_INVALID');
  let bytes = 0;
  const layout = Object.entries(fields ?? {}).map(([key, type]): Member => {
    checkLabel(key, `a field of ${name}`, 'GRAPH_PAYLOAD_TYPE_INVALID');
    if (key === '__proto__') refusePayload(`a field of ${name} cannot be named __proto__`);
    checkMember(type, `${name}.${key}`);
    const offset = bytes;
    bytes += type.codec.bytes;
    return { key, type, offset };
  });
  if (layout.length === 0) refusePayload(`struct ${name} needs at least one field`);
  checkSize(bytes, name);
  const access = unrolledAccess('struct', layout) ?? loopedAccess(layout);
  const { accepts, ...calls } = access;
  const codec = layout.some(({ type }) => isVarying(type.codec))
    ? varyingCodec(bytes, withVaryingFields(access, layout))
    : Object.freeze({ bytes, ...calls });
  const members = layout.map(({ key, type }) => `${quoteIfOdd(`${key}`)}:${type.identity}`);

  return Object.freeze({
    kind: 'struct',
    name,
    identity: `struct ${quoteIfOdd(name)}{${members}}`,
    fields: Object.freeze({ ...fields }),
    accepts,
    seal: unchanged,
    create: () => zeroOf({ codec }) as Infer<StructType<Name, F>>,
    explain(value: unknown, where: string): string {
      const record = value as Record<string, unknown>;
      const bad =
        typeof value === 'object' &&
        value !== null &&
        layout.find(({ key, type }) => !type.accepts(record[key]));
      return bad
        ? bad.type.explain(record[bad.key], `${where}.${bad.key}`)
        : `${where} is ${describeValue(value)}, but ${name} holds an object`;
    },
    codec,
  });
}

type Fields = Record<string, unknown>;

function loopedAccess(fields: readonly Member[]): FixedAccess {
  return {
    accepts: (value) =>
      typeof value === 'object' &&
      value !== null &&
      fields.every(({ key, type }) => type.accepts((value as Fields)[key])),
    write(view, at, value) {
      for (const { key, type, offset } of fields) {
        type.codec.write(view, at + offset, (value as Fields)[key]);
      }
    },
    read: (view, at) =>
      Object.fromEntries(fields.map((it) => [it.key, it.type.codec.read(view, at + it.offset)])),
    readInto(view, at, target) {
      const record = target as Fields;
      for (const { key, type, offset } of fields) {
        record[key] = type.codec.readInto(view, at + offset, record[key]);
      }
      return record;
    },
    copyInto(value, target) {
      const record = target as Fields;
      for (const { key, type } of fields) {
        record[key] = type.codec.copyInto((value as Fields)[key], record[key]);
      }
      return record;
    },
    clone: (value) =>
      Object.fromEntries(
        fields.map(({ key, type }) => [key, type.codec.clone((value as Fields)[key])]),
      ),
  };
}

/** Keeps punctuation in a name from making two layouts read alike. */
function quoteIfOdd(name: string): string {
  return /^\w+$/.test(name) ? name : JSON.stringify(name);
}
