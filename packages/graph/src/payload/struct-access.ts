import { generate } from '../generate.ts';
import type { FixedCodec, FixedType } from './payload-type.ts';

/** One field of a struct, and where its bytes begin. */
export interface Field {
  readonly key: string;
  readonly type: FixedType;
  readonly offset: number;
}

type StructAccess = Omit<FixedCodec, 'bytes'> & Pick<FixedType, 'accepts'>;
type Fields = Record<string, unknown>;

/** The functions that visit each field of a struct. */
export function structAccess(fields: readonly Field[]): StructAccess {
  return unrolledAccess(fields) ?? loopedAccess(fields);
}

/** Names each field in the source, so that V8 reads it by offset and not by hash lookup. */
function unrolledAccess(fields: readonly Field[]): StructAccess | undefined {
  const scope: Record<string, unknown> = {};
  const each = (text: (key: string, i: number, at: string) => string, joint: string): string =>
    fields.map((it, i) => text(JSON.stringify(it.key), i, `view, at + ${it.offset}`)).join(joint);
  for (const [i, { type }] of fields.entries()) {
    const { write, read, readInto } = type.codec;
    Object.assign(scope, {
      [`accepts${i}`]: type.accepts,
      [`write${i}`]: write,
      [`read${i}`]: read,
      [`readInto${i}`]: readInto,
    });
  }
  return generate(
    scope,
    // A literal would share its hidden class with the literal that declared the fields, whose values
    // are objects, and V8 would then allocate for every double stored. A constructor has its own.
    `function Value(view, at) { ${each((key, i, at) => `this[${key}] = read${i}(${at})`, ';')} }
    Value.prototype = Object.prototype;
    return {
      accepts: (it) => typeof it === 'object' && it !== null &&
        ${each((key, i) => `accepts${i}(it[${key}])`, ' && ')},
      write(view, at, it) { ${each((key, i, at) => `write${i}(${at}, it[${key}])`, ';')} },
      read: (view, at) => new Value(view, at),
      readInto(view, at, it) {
        ${each((key, i, at) => `it[${key}] = readInto${i}(${at}, it[${key}])`, ';')};
        return it;
      },
    };`,
  );
}

function loopedAccess(fields: readonly Field[]): StructAccess {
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
  };
}
