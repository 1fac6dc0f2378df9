import { execFileSync } from 'node:child_process';
import { limits, t } from '@hsdk/graph';
import { decodePayload, encodePayload } from '@hsdk/graph/codec';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { refused } from './support.ts';

const ranges = {
  u8: [0, 255],
  u16: [0, 65535],
  u32: [0, 2 ** 32 - 1],
  i8: [-128, 127],
  i16: [-32768, 32767],
  i32: [-(2 ** 31), 2 ** 31 - 1],
  u64: [0n, 2n ** 64n - 1n],
  i64: [-(2n ** 63n), 2n ** 63n - 1n],
};
const roundTrip = (type, value) => decodePayload(type, encodePayload(type, value));

test.each(Object.entries(ranges))('%s holds its range and wraps nothing', (kind, [min, max]) => {
  const [one, otherKind] = typeof min === 'bigint' ? [1n, 1] : [1, 1n];
  expect([min, max].map((it) => roundTrip(t[kind], it))).toEqual([min, max]);
  const outside = [min - one, max + one, otherKind, 0.5, Number.NaN, Infinity, '1', true, null];
  expect(outside.filter(t[kind].accepts)).toEqual([]);
});

test('a value is the same whether it is handed over or encoded', () => {
  const numbers = fc.oneof(fc.double(), fc.integer({ min: -9, max: 9 }), fc.constant(-0));
  const property = fc.property(numbers, (value) => {
    for (const type of [t.f32, t.f64, t.u8, t.i32].filter((it) => it.accepts(value))) {
      expect(roundTrip(type, value)).toBe(type.seal(value));
    }
  });
  fc.assert(property);
  expect([1e39, Infinity, Number.NaN, 1e38].map(t.f32.accepts)).toEqual([false, true, true, true]);
  const first = 2 ** 128 - 2 ** 103;
  const edges = [first - 2 ** 75, first, first + 2 ** 75, 1e200].flatMap((it) => [it, -it]);
  expect(edges.map(t.f32.accepts)).toEqual(edges.map((it) => Number.isFinite(Math.fround(it))));
});

const scalars = [
  [t.bool, fc.boolean()],
  [t.f32, fc.float()],
  [t.f64, fc.double()],
  ...Object.entries(ranges).map(([kind, [min, max]]) => [
    t[kind],
    (typeof min === 'bigint' ? fc.bigInt : fc.integer)({ min, max }),
  ]),
];
const keys = fc.constantFrom('a', '1', 'toString', '"]);throw 1//', "it's", '\\', 'é');
const { layout } = fc.letrec((tie) => ({
  layout: fc.oneof({ maxDepth: 3 }, fc.constantFrom(...scalars), tie('array'), tie('struct')),
  array: fc
    .tuple(tie('layout'), fc.integer({ min: 1, max: 3 }))
    .map(([[type, values], n]) => [t.array(type, n), fc.tuple(...Array(n).fill(values))]),
  struct: fc.dictionary(keys, tie('layout'), { minKeys: 1, maxKeys: 4 }).map((fields) => {
    const part = (i) => Object.fromEntries(Object.entries(fields).map(([k, it]) => [k, it[i]]));
    return [t.struct('S', part(0)), fc.record(part(1), { noNullPrototype: true })];
  }),
}));

test('any fixed layout comes back equal, read afresh or over an earlier value', () => {
  const cases = layout.chain(([type, values]) => fc.tuple(fc.constant(type), values, values));
  const property = fc.property(cases, ([type, first, second]) => {
    const target = roundTrip(type, first);
    expect(target).toEqual(first);
    const view = new DataView(new ArrayBuffer(type.codec.bytes + 3));
    type.codec.write(view, 3, second);
    const read = type.codec.readInto(view, 3, target);
    expect(read).toEqual(second);
    if (typeof target === 'object') expect(read).toBe(target);
  });
  fc.assert(property, { numRuns: 200 });
});

test('a fixed layout is copied as it is encoded, and shares nothing with its copy', () => {
  const parts = (it) => (typeof it === 'object' ? [it, ...Object.values(it).flatMap(parts)] : []);
  const long = layout.map(([type, values]) => [
    t.array(type, 17),
    fc.tuple(...Array(17).fill(values)),
  ]);
  const rounded = fc.constant([
    t.struct('R', { x: t.f32, n: t.i8 }),
    fc.constant({ x: 0.1, n: -0 }),
  ]);
  const cases = fc
    .oneof(layout, long, rounded)
    .chain(([type, values]) => fc.tuple(fc.constant(type), values, values));
  const property = fc.property(cases, ([type, first, second]) => {
    const copy = type.codec.copyInto(second, roundTrip(type, first));
    const clone = type.codec.clone(copy);
    expect([copy, clone]).toEqual([roundTrip(type, second), roundTrip(type, second)]);
    const all = [...new Set(parts(second)), ...parts(copy), ...parts(clone)];
    expect(new Set(all).size).toBe(all.length);
  });
  fc.assert(property, { numRuns: 150 });
});

test('structs work alike where code generation is forbidden', () => {
  const script = `
    import { t } from '@hsdk/graph';
    import { generateCode } from '@hsdk/graph/add-on';
    import { decodePayload, encodePayload } from '@hsdk/graph/codec';
    const type = t.struct('A', { 'a"b': t.f32, list: t.array(t.struct('B', { n: t.i16 }), 2) });
    const bytes = encodePayload(type, { 'a"b': 0.1, list: [{ n: -1 }, { n: 2 }] });
    const value = decodePayload(type, bytes);
    const zeros = type.codec.readInto(new DataView(new ArrayBuffer(8)), 0, decodePayload(type, bytes));
    const copy = type.codec.clone(type.codec.copyInto({ ...value, 'a"b': 0.3 }, type.create()));
    const accepted = [null, 1, {}, { ...value, list: [{ n: 0.5 }, { n: 0 }] }, value].map(type.accepts);
    console.log(JSON.stringify([generateCode({}, 'return 1'), [...bytes], value, zeros, copy, accepted]));`;
  const run = (...flags) => {
    const args = [...flags, '--input-type=module', '-e', script];
    return JSON.parse(String(execFileSync(process.execPath, args, { cwd: import.meta.dirname })));
  };
  const [generated, ...usual] = run();
  expect(generated).toBe(1);
  expect(usual.at(-1)).toEqual([false, false, false, false, true]);
  expect(run('--disallow-code-generation-from-strings')).toEqual([null, ...usual]);
});

test('a refusal says where in the value', () => {
  const type = t.struct('Path', { points: t.array(t.struct('P', { x: t.u8 }), 2) });
  const explain = (value) => type.explain(value, 'it');
  expect(explain({ points: [{ x: 1 }, { x: 256 }] })).toContain('it.points[1].x is 256');
  expect(explain({ points: [{ x: 1 }] })).toContain('it.points is an array of 1');
  expect(explain(null)).toContain('it is null');
});

test('an array takes a typed array too', () => {
  expect(roundTrip(t.array(t.f32, 2), Float32Array.of(1, 2))).toEqual([1, 2]);
});

test.each([
  ['zod', z.object({ n: z.number() })],
  ['valibot', v.object({ n: v.number() })],
])('a message is checked by a schema from %s', (_, schema) => {
  const type = t.message('M', { schema });
  expect([{ n: 1 }, { n: '1' }].map(type.accepts)).toEqual([true, false]);
  expect(type.explain({ n: '1' }, 'it')).toContain('it is no M: n: ');
});

test.each([
  () => t.array(t.string, 1),
  () => t.array(t.u8, 0),
  () => t.array(t.u8, limits.fixedBytes + 1),
  () => t.struct('S', {}),
  () => t.struct('', { a: t.u8 }),
  () => t.struct('S', { a: undefined }),
  () => t.struct('S', { 'a\u2028': t.u8 }),
  () => t.struct('S', { ['__proto__']: t.u8 }),
  () => t.message('M', { maxBytes: 0 }),
  () => t.message('M', { schema: {} }),
  () => t.local(),
])('%s is refused', (make) => {
  refused(make, 'GRAPH_PAYLOAD_TYPE_INVALID');
});

test('a misspelt option does not widen a type', () => {
  refused(() => t.tensor({ dType: 'u8' }), 'GRAPH_OPTION_UNKNOWN', "mean 'dtype'");
  refused(() => t.message('M', z.number()), 'GRAPH_OPTION_UNKNOWN');
});
