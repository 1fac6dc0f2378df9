import {
  createTensor,
  describeSpec,
  isTensor,
  maxTensorBytes,
  normalizeSpec,
  specMismatches,
} from '@hsdk/tensor';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test.each([
  { dtype: 'f16' },
  { memory: 'cuda' },
  { shape: 3 },
  { shape: [0] },
  { shape: [1.5] },
  { shape: [{ max: -1 }] },
  { shape: [null] },
  { shape: Array(17).fill(1) },
])('the spec %j is refused', (spec) => {
  expect(() => normalizeSpec(spec)).toThrow('TENSOR_SPEC_INVALID');
});

test('a spec has a size only when it has a dtype and a shape', () => {
  const spec = { dtype: 'f32', shape: [2, { max: 5 }] };
  expect([describeSpec(spec), maxTensorBytes(spec)]).toEqual(['f32[2,<=5]@host', 40]);
  expect([{ dtype: 'u8' }, { shape: [1] }].map(maxTensorBytes)).toEqual([undefined, undefined]);
});

test('one shape satisfies another exactly when all of its extents do', () => {
  const extent = fc.integer({ min: 1, max: 3 });
  const shape = fc.array(fc.oneof(extent, fc.record({ max: extent })), { maxLength: 2 });
  const extents = (axis) => (axis.max ? [...Array(axis.max + 1).keys()] : [axis]);
  const property = fc.property(shape, shape, (given, wanted) => {
    const fits =
      given.length === wanted.length &&
      given.every((axis, i) => extents(axis).every((n) => extents(wanted[i]).includes(n)));
    expect(specMismatches({ shape: given }, { shape: wanted }).length === 0).toBe(fits);
  });
  fc.assert(property, { numRuns: 500 });
});

test('each mismatch names its field', () => {
  expect(specMismatches({ memory: 'gpu' }, { dtype: 'u8', shape: [1] })).toEqual([
    { field: 'memory_kind', provided: 'gpu', required: 'host' },
    { field: 'dtype', provided: 'any', required: 'u8' },
    { field: 'rank', provided: 'any', required: '1' },
  ]);
});

test('createTensor gives zeros, or wraps data that clone then copies', () => {
  const zeros = createTensor('i64', [2, 3, 4]);
  expect([zeros.strides, zeros.data]).toEqual([[12, 4, 1], new BigInt64Array(24)]);
  const buffer = Buffer.from([1, 2]);
  const tensor = createTensor('u8', [2], buffer);
  const clone = tensor.clone();
  buffer[0] = 9;
  expect([tensor.data[0], clone.data[0]]).toEqual([9, 1]);
  expect([clone, buffer].map(isTensor)).toEqual([true, false]);
});

test('createTensor refuses what does not add up', () => {
  expect(() => createTensor('u8', [3], new Uint8Array(2))).toThrow('needs 3 u8 elements');
  expect(() => createTensor('f32', [1], new Float64Array(1))).toThrow('1 of f64');
  expect(() => createTensor(undefined, [1])).toThrow('no dtype');
  for (const shape of [[-1], new Array(2), Array(17).fill(1), 3]) {
    expect(() => createTensor('u8', shape)).toThrow('a shape is');
  }
});

test('a tensor too large for memory is refused by its shape', () => {
  expect(() => createTensor('f64', [2 ** 30, 2 ** 30])).toThrow('no room for a tensor of f64[');
});
