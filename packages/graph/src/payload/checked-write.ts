import { generateCode } from '../generate-code.ts';
import { type ArrayType, MAX_UNROLLED } from './array.ts';
import { isList } from './fixed-access.ts';
import type { ListType } from './list.ts';
import type { FixedType } from './payload-type.ts';
import type { StructType } from './struct.ts';
import { writeTextWithin } from './text-cache.ts';
import { COUNT_BYTES } from './varying.ts';

/** Encodes a value, and gives where it ends, or -1 if it is not of the type. */
export type CheckedWrite = (view: DataView, at: number, value: unknown) => number;

/** V8 does not optimise a function that is much longer. */
const MAX_SOURCE_LENGTH = 30_000;

/**
 * Checks and encodes a value in one flat function, which visits each member and looks each text up
 * only once. Undefined where code cannot be generated, and for a type with very many members.
 */
export function checkedWrite(whole: FixedType): CheckedWrite | undefined {
  const scope: Record<string, unknown> = { isList, writeTextWithin, fround: Math.fround };
  const require = (condition: string): string => `if (!(${condition})) return -1;`;

  function visit(type: FixedType, source: string, depth: number): string {
    const it = `it${depth}`;
    return `{ const ${it} = ${source}; ${visitValue(type, it, depth + 1)} }`;
  }

  function visitValue(type: FixedType, it: string, depth: number): string {
    const { kind, codec } = type;
    if (kind === 'list' || kind === 'array') {
      return visitElements(type as ListType | ArrayType, it, depth);
    }
    if (kind === 'struct') {
      const fields = Object.entries((type as StructType).fields);
      return `${require(`typeof ${it} === 'object' && ${it} !== null`)}
        ${fields.map(([key, field]) => visit(field, `${it}[${JSON.stringify(key)}]`, depth)).join('')}`;
    }
    if (kind === 'text') {
      const write = `at = writeTextWithin(view, at, ${it}, ${codec.bytes})`;
      return require(`typeof ${it} === 'string' && (${write}) >= 0`);
    }
    scope[`accepts_${kind}`] = type.accepts;
    scope[`write_${kind}`] = codec.write;
    const check =
      kind === 'f32'
        ? `${require(`typeof ${it} === 'number'`)} sum += fround(${it});`
        : require(`accepts_${kind}(${it})`);
    return `${check} write_${kind}(view, at, ${it}); at += ${codec.bytes};`;
  }

  function visitElements(type: ListType | ArrayType, it: string, depth: number): string {
    const element = (index: string | number): string =>
      visit(type.element, `${it}[${index}]`, depth);
    const [length, i] = [`length${depth}`, `i${depth}`];
    const head = `${require(`isList(${it})`)} const ${length} = ${it}.length;`;
    const loop = (): string => `for (let ${i} = 0; ${i} < ${length}; ${i}++) ${element(i)}`;
    if (type.kind === 'list') {
      return `${head} ${require(`${length} <= ${type.max}`)}
        view.setUint32(at, ${length}, true); at += ${COUNT_BYTES}; ${loop()}`;
    }
    const isFlat = !('fields' in type.element || 'element' in type.element);
    const elements =
      isFlat && type.length <= MAX_UNROLLED
        ? Array.from({ length: type.length }, (_, index) => element(index)).join('')
        : loop();
    return `${head} ${require(`${length} === ${type.length}`)} ${elements}`;
  }

  const body = visit(whole, 'value', 0);
  if (body.length > MAX_SOURCE_LENGTH) return undefined;
  // The sum is finite unless an f32 is too large for its type, or is itself NaN or infinite.
  return generateCode(
    { ...scope, accepts: whole.accepts },
    `return (view, at, value) => {
      let sum = 0;
      ${body}
      return sum * 0 === 0 || accepts(value) ? at : -1;
    };`,
  );
}
