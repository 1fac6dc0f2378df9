import { generateCode } from '../generate-code.ts';
import type { FixedCodec, FixedType } from './payload-type.ts';

/** A field of a struct or an element of an array, and where its bytes begin. */
export interface Member {
  readonly key: string | number;
  readonly type: FixedType;
  readonly offset: number;
}

/** The functions that visit each member of a struct or an array. */
export type FixedAccess = Omit<FixedCodec, 'bytes'> & Pick<FixedType, 'accepts'>;

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/**
 * Names each member in the source, so that V8 reads it by offset and not by hash lookup, and boxes
 * no double. Undefined where code cannot be generated.
 */
export function unrolledAccess(
  kind: 'struct' | 'array',
  members: readonly Member[],
): FixedAccess | undefined {
  const scope: Record<string, unknown> = { isList };
  for (const [i, { type }] of members.entries()) {
    const { bytes: _, ...calls } = { accepts: type.accepts, ...type.codec };
    for (const [name, call] of Object.entries(calls)) scope[`${name}${i}`] = call;
  }
  type Text = (key: string, i: number, at: string) => string;
  const each = (text: Text, joint = ';'): string =>
    members.map((it, i) => text(JSON.stringify(it.key), i, `view, at + ${it.offset}`)).join(joint);
  // A literal would share its hidden class with the literal that declared the fields, whose values
  // are objects, and V8 would then allocate for every double stored. A constructor has its own.
  const maker = (name: string, parameters: string, value: Text): string =>
    kind === 'array'
      ? `const ${name} = (${parameters}) => [${each(value, ',')}];`
      : `function ${name}Value(${parameters}) {
           ${each((key, i, at) => `this[${key}] = ${value(key, i, at)}`)}
         }
         ${name}Value.prototype = Object.prototype;
         const ${name} = (${parameters}) => new ${name}Value(${parameters});`;
  const hasForm =
    kind === 'array'
      ? `isList(it) && it.length === ${members.length}`
      : `typeof it === 'object' && it !== null`;
  // What V8 can inline is counted in bytes of code, so a call that would change nothing is left out.
  const copied = (key: string, i: number, call: string): string =>
    members[i].type.kind === 'f64' ? `it[${key}]` : call;
  const clone: Text = (key, i) =>
    'fields' in members[i].type || 'element' in members[i].type
      ? `clone${i}(it[${key}])`
      : `it[${key}]`;
  return generateCode(
    scope,
    `${maker('read', 'view, at', (_, i, at) => `read${i}(${at})`)}
    ${maker('clone', 'it', clone)}
    return {
      accepts: (it) => ${hasForm} && ${each((key, i) => `accepts${i}(it[${key}])`, ' && ')},
      write(view, at, it) { ${each((key, i, at) => `write${i}(${at}, it[${key}])`)} },
      read,
      readInto(view, at, it) {
        ${each((key, i, at) => `it[${key}] = readInto${i}(${at}, it[${key}])`)};
        return it;
      },
      copyInto(it, to) {
        ${each((key, i) => `to[${key}] = ${copied(key, i, `copyInto${i}(it[${key}], to[${key}])`)}`)};
        return to;
      },
      clone,
    };`,
  );
}
