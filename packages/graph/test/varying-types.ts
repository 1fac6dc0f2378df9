import { t } from '@hsdk/graph';
import fc from 'fast-check';

const texts = fc.string({ unit: 'binary', maxLength: 3 });
const leaves = fc.constantFrom(
  { type: t.bool, value: fc.boolean() },
  { type: t.u8, value: fc.nat(255) },
  { type: t.i16, value: fc.integer({ min: -9, max: 9 }) },
  { type: t.f32, value: fc.float() },
  { type: t.f64, value: fc.double() },
  { type: t.i64, value: fc.bigInt(-9n, 9n) },
  { type: t.text(12), value: texts },
  { type: t.text(300), value: texts },
);

function nested(depth: number) {
  if (depth === 0) return leaves;
  const inner = nested(depth - 1);
  const sized = fc.tuple(inner, fc.integer({ min: 1, max: 3 }));
  return fc.oneof(
    leaves,
    sized.map(([{ type, value }, max]) => ({
      type: t.list(type, max),
      value: fc.array(value, { maxLength: max }),
    })),
    sized.map(([{ type, value }, length]) => ({
      type: t.array(type, length),
      value: fc.array(value, { minLength: length, maxLength: length }),
    })),
    fc.array(inner, { minLength: 1, maxLength: 3 }).map((fields) => {
      const pick = (key: string) => Object.fromEntries(fields.map((it, i) => [`f${i}`, it[key]]));
      return {
        type: t.struct('Part', pick('type')),
        value: fc.record(pick('value'), { noNullPrototype: true }),
      };
    }),
  );
}

/** A type in which lists, texts, arrays and structs nest at random, and some values of it. */
export const typeWithValues = nested(3).chain(({ type, value }) =>
  fc.array(value, { minLength: 1, maxLength: 4 }).map((values) => ({ type, values })),
);
