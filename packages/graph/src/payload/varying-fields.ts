import { generateCode } from '../generate-code.ts';
import type { FixedAccess, Member } from './fixed-access.ts';
import { cursor, encodedSize, isVarying, type VaryingAccess } from './varying.ts';

/** What depends on where a struct's fields lie. */
type PositionalAccess = Pick<VaryingAccess, 'write' | 'sizeOf' | 'read' | 'readInto'>;

/** Turns a struct's access into that for fields which each begin where the one before has ended. */
export function withVaryingFields(access: FixedAccess, fields: readonly Member[]): VaryingAccess {
  return { ...access, ...(generatedAccess(fields) ?? loopedAccess(fields)) };
}

function generatedAccess(fields: readonly Member[]): PositionalAccess | undefined {
  const scope: Record<string, unknown> = { cursor };
  const lines = { write: '', sizeOf: '0', read: '', readInto: '', store: '' };
  for (const [i, { key, type }] of fields.entries()) {
    const { bytes, ...calls } = type.codec;
    for (const [name, call] of Object.entries(calls)) scope[`${name}${i}`] = call;
    const field = `[${JSON.stringify(key)}]`;
    const varies = isVarying(type.codec);
    const step = varies ? 'at = cursor.at;' : `at += ${bytes};`;
    const write = `write${i}(view, at, it${field});`;
    lines.write += varies ? `at = ${write}` : write + step;
    lines.sizeOf += varies ? ` + sizeOf${i}(it${field})` : ` + ${bytes}`;
    lines.read += `const value${i} = read${i}(view, at); ${step}`;
    lines.store += `this${field} = value${i};`;
    lines.readInto += `it${field} = readInto${i}(view, at, it${field}); ${step}`;
  }
  // A constructor, for the reason that `unrolledAccess` gives. It only stores, so that V8 inlines it.
  const values = fields.map((_, i) => `value${i}`).join();
  return generateCode(
    scope,
    `function Value(${values}) { ${lines.store} }
    Value.prototype = Object.prototype;
    return {
      write(view, at, it) { ${lines.write} return at; },
      sizeOf: (it) => ${lines.sizeOf},
      read(view, at) { ${lines.read} cursor.at = at; return new Value(${values}); },
      readInto(view, at, it) { ${lines.readInto} cursor.at = at; return it; },
    };`,
  );
}

type Fields = Record<string, unknown>;

function loopedAccess(fields: readonly Member[]): PositionalAccess {
  function readFields(view: DataView, start: number, target: unknown): unknown {
    const record = (target ?? {}) as Fields;
    let at = start;
    for (const { key, type } of fields) {
      const { codec } = type;
      record[key] = target ? codec.readInto(view, at, record[key]) : codec.read(view, at);
      at = isVarying(codec) ? cursor.at : at + codec.bytes;
    }
    cursor.at = at;
    return record;
  }
  return {
    write(view, start, value) {
      let at = start;
      for (const { key, type } of fields) {
        type.codec.write(view, at, (value as Fields)[key]);
        at += encodedSize(type.codec, (value as Fields)[key]);
      }
      return at;
    },
    sizeOf: (value) =>
      fields.reduce((sum, it) => sum + encodedSize(it.type.codec, (value as Fields)[it.key]), 0),
    read: (view, at) => readFields(view, at, undefined),
    readInto: readFields,
  };
}
