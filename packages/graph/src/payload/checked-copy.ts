import { generateCode } from '../generate-code.ts';
import type { ArrayType } from './array.ts';
import type { FixedType } from './payload-type.ts';
import type { StructType } from './struct.ts';
import { isVarying } from './varying.ts';

/** Copies a struct or an array over another, and says whether it was of the type. */
export type CheckedCopy = (from: unknown, to: unknown) => boolean;

/**
 * Checks and copies a small struct or array in one flat function, which V8 can inline where it could
 * not the functions of every member. What is unusual (a typed array, a NaN, a mistake) is left to those.
 */
export function checkedCopy(whole: FixedType): CheckedCopy | undefined {
  const scope: Record<string, unknown> = { List: Array, fround: Math.fround };
  const require = (condition: string): string => `if (!(${condition})) break usual;`;

  function visit(type: FixedType, from: string, to: string, depth: number): string {
    const { kind } = type;
    if (kind === 'struct' || kind === 'array') {
      const [source, target] = [`from${depth}`, `to${depth}`];
      const names = `{ const ${source} = ${from}, ${target} = ${to};`;
      return depth === 0 ? visitMembers(type, 0) : `${names} ${visitMembers(type, depth)} }`;
    }
    const number = require(`typeof (value = ${from}) === 'number'`);
    if (kind === 'f64') return `${number} ${to} = value;`;
    if (kind === 'f32') return `${number} sum += ${to} = fround(value);`;
    scope[`accepts_${kind}`] = type.accepts;
    scope[`seal_${kind}`] = type.seal;
    return `${require(`accepts_${kind}(value = ${from})`)} ${to} = seal_${kind}(value);`;
  }

  function visitMembers(type: FixedType, depth: number): string {
    const [from, to] = [`from${depth}`, `to${depth}`];
    const member = (it: FixedType, key: string): string =>
      visit(it, `${from}[${key}]`, `${to}[${key}]`, depth + 1);
    if (type.kind === 'struct') {
      const fields = Object.entries((type as StructType).fields);
      return `${require(`typeof ${from} === 'object' && ${from} !== null`)}
        ${fields.map(([key, it]) => member(it, JSON.stringify(key))).join('')}`;
    }
    const { element, length } = type as ArrayType;
    // For `Array.isArray`, V8 would have to allocate an array that it could otherwise do without.
    return `${require(`${from}?.length === ${length} && ${from}.constructor === List`)}
      ${Array.from({ length }, (_, index) => member(element, `${index}`)).join('')}`;
  }

  const general: CheckedCopy = (from, to) =>
    whole.accepts(from) && whole.codec.copyInto(from, to) !== undefined;
  if (isVarying(whole.codec)) return general;
  const body = visit(whole, '', '', 0);
  return generateCode(
    { ...scope, general },
    `return (from0, to0) => {
      usual: {
        let value, sum = 0;
        ${body}
        if (sum * 0 === 0) return true;
      }
      return general(from0, to0);
    };`,
  );
}
