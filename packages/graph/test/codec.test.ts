import { isDeepStrictEqual } from 'node:util';
import { limits, t } from '@hsdk/graph';
import {
  decodePayload,
  decodeTensorHeader,
  decodeValue,
  encodePayload,
  encodeTensorParts,
  encodeValue,
  ValueEncoder,
} from '@hsdk/graph/codec';
import { createTensor, dtypes, type Tensor } from '@hsdk/tensor';
import { decode, encode } from '@msgpack/msgpack';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';

const roundTrip = (value) => decodeValue(encodeValue(value));
const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 1);

function refused(call, text) {
  const token = expect.stringMatching(/^(PAYLOAD_VALUE_INVALID|PAYLOAD_BYTES_INVALID)$/);
  const error = { code: 'CodecError', token, message: expect.stringContaining(text) };
  expect(call).toThrow(expect.objectContaining(error));
}

const anything = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withSet: true,
  withNullPrototype: true,
  withSparseArray: true,
  withTypedArray: true,
  stringUnit: fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit)),
});

describe('values', () => {
  test.each(
    Object.entries({
      undefined: { a: undefined, b: [undefined] },
      numbers: [-0, 0, Number.NaN, -Infinity, 2 ** 53, 2 ** 53 - 1, -(2 ** 40), 2 ** 32, 0.1],
      bigints: [0n, 5n, -1n, 2n ** 63n, -(2n ** 64n), 7n ** 900n],
      dates: [new Date(0), new Date(-1), new Date(8.64e15), new Date(-8.64e15), new Date(1e12 + 7)],
      'lone surrogates': ['\ud800', `${'x'.repeat(300)}\udc00`, { '\ud800': 1 }, '😀'.repeat(99)],
      'a byte order mark': [`\ufeff${'x'.repeat(300)}`, { [`\ufeff${'k'.repeat(300)}`]: null }],
      'a __proto__ key': JSON.parse('{"__proto__":{"polluted":true},"a":null}'),
      'no prototype': Object.assign(Object.create(null), { a: -0 }),
      'a sparse array': Object.assign(new Array(5), { 1: undefined, 3: 'x' }),
      collections: new Map<unknown, unknown>([[{ a: 1n }, new Set([undefined, new Map()])]]),
      'a view into a larger buffer': new Float32Array([1, 2, 3, 4]).subarray(1, 3),
      binaries: [
        Buffer.from('abc'),
        Uint8Array.of(1, 2).buffer,
        new DataView(Uint8Array.of(1, 2, 3).buffer, 1),
        Uint8ClampedArray.of(3),
        BigInt64Array.of(-1n),
        BigUint64Array.of(1n),
        new Float64Array(0),
      ],
      'the deepest nesting': nested(limits.valueDepth),
    }),
  )('%s comes back equal', (_, value) => {
    expect(isDeepStrictEqual(roundTrip(value), value)).toBe(true);
  });

  test('any data comes back equal, and encoding leaves it as it was', () => {
    const property = fc.property(fc.clone(anything, 2), ([value, twin]) => {
      expect(roundTrip(value)).toEqual(twin);
      expect(value).toEqual(twin);
    });
    fc.assert(property, { numRuns: 500 });
  });

  test('an invalid date stays one', () => {
    expect(roundTrip(new Date(Number.NaN))).toEqual(new Date(Number.NaN));
  });

  test('JSON-like data is ordinary MessagePack', () => {
    const value = { id: 2 ** 40, tags: ['é', null, true], at: { x: -1.5 }, raw: Uint8Array.of(1) };
    expect(encodeValue(value)).toEqual(encode(value));
    expect(decode(encodeValue(value))).toEqual(value);
  });

  test('every form has the bytes that the reference library gives it', () => {
    const edges = [5, 7, 8, 15, 16, 31, 32, 34, 53].flatMap((bits) => [2 ** bits - 1, 2 ** bits]);
    const numbers = edges.flatMap((edge) => [edge, -edge, -edge - 1, edge + 0.5]);
    const dates = numbers.flatMap((n) => [new Date(n * 1e3), new Date(n * 1e3 + 1)]);
    const sized = [0, 15, 16, 24, 25, 31, 32, 64, 65, 255, 256, 65_535, 65_536].flatMap((n) => [
      ...['x', 'é', '€'].map((letter) => letter.repeat(n)),
      new Uint8Array(n),
      new Array(n).fill(0.5),
      Object.fromEntries(Array.from({ length: n }, (_, i) => [`k${i}`, i])),
    ]);
    for (const value of [...numbers, ...dates.filter((it) => !Number.isNaN(+it)), ...sized]) {
      const bytes = encode(value);
      expect(Buffer.compare(encodeValue(value), bytes)).toBe(0);
      expect(isDeepStrictEqual(decodeValue(bytes), value)).toBe(true);
    }
  });

  test("other writers' forms are read", () => {
    const bytes = '95 ca3fc00000 ce00000001 da0003efbbbf 810102 dc0002cb3fe000000000000001';
    expect(decodeValue(hex(bytes))).toEqual([1.5, 1, '\ufeff', { 1: 2 }, [0.5, 1]]);
  });

  test("another writer's byte order mark is kept, in keys too", () => {
    const texts = [0, 28, 29, 197, 198, 70_000].map((n) => `\ufeff${'x'.repeat(n)}`);
    const value = [1, ...texts.map((text) => ({ [text]: text, after: 2 ** 40 })), 'é'];
    expect(decodeValue(encode(value))).toEqual(value);
  });

  test('maps whose keys recur, differ late or never repeat keep their own', () => {
    const keys = ['a', 'ab', '"});throw 1//', '\u2028', 'constructor', '7', 'k'.repeat(99)];
    for (let i = 0; i < 6000; i++) {
      const inner = { [keys[i % 7]]: i, [i % 3 ? 'z' : `new${i}`]: null };
      const value = { first: inner, [keys[i % 5]]: { first: [inner], other: i / 2 } };
      expect(JSON.stringify(roundTrip(value))).toBe(JSON.stringify(value));
    }
  });

  test('a getter may encode, and an encoder goes on after a refusal', () => {
    const value = {
      get inner() {
        return encodeValue('nested');
      },
    };
    expect(roundTrip(value)).toEqual({ inner: encode('nested') });
    const encoder = new ValueEncoder();
    refused(() => encoder.encode(['x'.repeat(999), Symbol()]), 'value[1]');
    expect(encoder.encode({ a: 1 })).toEqual(encode({ a: 1 }));
  });

  test('the documented bytes do not change', () => {
    const value = [undefined, -256n, '\ud800', new Set([1]), Int16Array.of(1)];
    const bytes = '95 d40000 c70301010100 d50200d8 92d4030101 d5160100';
    expect(Buffer.from(encodeValue(value))).toEqual(hex(bytes));
  });

  test("another language's 64-bit integer is never rounded", () => {
    expect(decodeValue(hex('92 cf ffffffffffffffff d3 0000000000000005'))).toEqual([
      2n ** 64n - 1n,
      5,
    ]);
    expect(decodeValue(hex('cf 0020000000000001'))).toBe(2n ** 53n + 1n);
    expect(decodeValue(hex('d3 ffdfffffffffffff'))).toBe(-(2n ** 53n) - 1n);
    expect(decodeValue(hex('81 cf0000010000000000 d40000'))).toEqual({ [2 ** 40]: undefined });
  });

  test('nothing decoded shares memory with the input, nor one encoding with the next', () => {
    const value = [Uint8Array.of(1), Buffer.of(2), Int8Array.of(3), Uint8Array.of(4).buffer];
    const first = encodeValue(value);
    encodeValue('something else entirely');
    const bytes = Buffer.from(first);
    const decoded = decodeValue(bytes);
    bytes.fill(0);
    expect(decoded).toStrictEqual(value);
  });

  test('what cannot come back equal is refused, with its place', () => {
    class Pose {}
    class Path extends Array {}
    const cycle = { list: [{}] };
    cycle.list.push(cycle);
    refused(() => encodeValue({ a: [0, new Pose()] }), 'value.a[1] is an instance of Pose');
    refused(() => encodeValue({ 'a b': () => {} }), 'value["a b"] is a function');
    refused(() => encodeValue(new Map([[1, Symbol()]])), 'value.values()[0] is a symbol');
    refused(() => encodeValue(new Map([[/x/, 1]])), 'value.keys()[0] is an instance of RegExp');
    refused(() => encodeValue([new Path()]), 'value[0] is an instance of Path');
    refused(() => encodeValue({ [Symbol()]: 1 }), 'symbol for a key');
    refused(() => encodeValue({ m: /a/.exec('a') }), 'value.m is an array with named properties');
    refused(() => encodeValue(Object.assign(new Set(), { a: 1 })), 'added properties');
    refused(() => encodeValue(new SharedArrayBuffer(1)), 'SharedArrayBuffer');
    refused(() => encodeValue({ cycle }), 'value.cycle.list[1] is value.cycle again');
    refused(() => encodeValue(nested(limits.valueDepth + 1)), 'nested over 256');
    const broken = Object.defineProperty({}, 'a', { enumerable: true, get: () => JSON.parse('') });
    refused(() => encodeValue(broken), 'threw');
  });

  test('a value that would never end is refused by its size', () => {
    const doubling = Array.from({ length: 100 }).reduce((inner) => [inner, inner], 1);
    refused(() => encodeValue(doubling, { maxBytes: 9999 }), 'over 9999 bytes');
    refused(() => encodeValue(new Array(2 ** 32 - 1)), 'maxBytes');
  });

  test.each([
    ['nothing', ''],
    ['trailing bytes', '01 01'],
    ['a reserved byte', 'c1'],
    ['a huge array', 'dd ffffffff'],
    ['arrays that each claim the rest', 'dcffff'.repeat(200) + '00'.repeat(65535)],
    ['a huge string', 'db ffffffff 61'],
    ['a huge extension', 'c9 ffffffff 10'],
    ['endless nesting', '91'.repeat(100_000)],
    ['bad UTF-8', 'a2 c328'],
    ['an unknown extension', 'd4 63 00'],
    ['a tag out of place', '92 01 d40300'],
    ['a hole out of place', 'd40002'],
    ['a key with no value', '92 d40300 01'],
    ['a date that no Date holds', 'c7 0c ff 00000000 7fffffffffffffff'],
    ['part of an element', 'c7 03 19 000000'],
    ['a __proto__ key in a map', '81 a9 5f5f70726f746f5f5f 80'],
    ['the same in UTF-16', '81 c71202 5f005f00700072006f0074006f005f005f00 80'],
  ])('%s is refused', (_, bytes) => {
    refused(() => decodeValue(hex(bytes)), 'malformed');
  });

  test('damaged bytes decode or give a CodecError, and cut ones always give it', () => {
    const property = fc.property(anything, fc.nat(), fc.nat(255), (value, place, byte) => {
      const bytes = encodeValue(value);
      refused(() => decodeValue(bytes.subarray(0, place % bytes.length)), 'end before');
      bytes[place % bytes.length] = byte;
      try {
        decodeValue(bytes);
      } catch (error) {
        expect(error.code).toBe('CodecError');
      }
    });
    fc.assert(property, { numRuns: 300 });
  });
});

describe('payloads', () => {
  test('a fixed layout is its fields in order, little-endian', () => {
    const type = t.struct('S', { a: t.u16, b: t.array(t.bool, 2) });
    expect([...encodePayload(type, { a: 258, b: [true, false] })]).toEqual([2, 1, 1, 0]);
    expect(decodePayload(type, hex('ff 02010100').subarray(1))).toEqual({
      a: 258,
      b: [true, false],
    });
    refused(() => encodePayload(type, { a: -1, b: [] }), 'value.a is -1');
    refused(() => decodePayload(type, hex('00')), 'takes 4 bytes, not 1');
  });

  test('a message is checked both ways, and frozen', () => {
    const type = t.message('Note', { schema: z.object({ n: z.number() }) });
    const note = decodePayload(type, encodePayload(type, { n: 1 }));
    expect(note).toEqual({ n: 1 });
    expect(Object.isFrozen(note)).toBe(true);
    refused(() => encodePayload(type, { n: '1' }), 'is no Note: n:');
    refused(() => decodePayload(type, encodeValue({})), 'is no Note: n:');
    refused(() => decodePayload(t.string, encodeValue(5)), 'not a string');
  });

  test('maxBytes is exact, and the refusal names the type', () => {
    const type = t.message('Tiny', { maxBytes: 5 });
    expect(encodePayload(type, [1, 2, 'a'])).toHaveLength(5);
    refused(() => encodePayload(type, [1, 2, 'ab']), 'cannot encode Tiny');
    refused(() => encodePayload(type, 'abcdefgh'), 'over 5 bytes');
    refused(() => decodePayload(type, encodeValue('abcde')), 'cannot decode Tiny');
  });

  test('a local type is refused', () => {
    refused(() => encodePayload(t.local('Socket'), 1), 'Socket');
    refused(() => decodePayload(t.local('Socket'), hex('01')), 'Socket');
  });

  test.each(dtypes)('a tensor of %s comes back in memory of its own', (dtype) => {
    for (const shape of [[], [0, 3], [2, 3], [1, 2, 3]]) {
      const tensor = createTensor(dtype, shape);
      new Uint8Array(tensor.data.buffer).fill(7);
      const bytes = Buffer.concat([hex('00'), encodePayload(t.tensor(), tensor)]).subarray(1);
      const back = decodePayload(t.tensor(), bytes) as Tensor;
      bytes.fill(0);
      expect([back.dtype, back.shape, back.data]).toEqual([dtype, shape, tensor.data]);
    }
  });

  test("a tensor's parts need no copy", () => {
    const type = t.tensor({ dtype: 'f32', shape: [2, { max: 4 }] });
    const tensor = createTensor('f32', [2, 3]);
    const { header, data } = encodeTensorParts(type, tensor);
    expect(data.buffer).toBe(tensor.data.buffer);
    expect(Buffer.from(header)).toEqual(hex('0600 0200 02000000 03000000 00000000'));
    const read = decodeTensorHeader(type, header);
    expect(read).toEqual({ dtype: 'f32', shape: [2, 3], headerBytes: 16, dataBytes: 24 });
  });

  test('a tensor that does not fit its type or its bytes is refused', () => {
    const type = t.tensor({ dtype: 'u8' });
    const other = createTensor('i8', [1]);
    refused(() => encodePayload(type, other), 'dtype is i8, not u8');
    refused(() => encodePayload(type, Uint8Array.of(1)), 'not a tensor');
    refused(() => decodePayload(type, encodePayload(t.tensor(), other)), 'dtype is i8, not u8');
    refused(() => decodePayload(type, hex('0000 0100 ffffffff 00')), 'takes 4294967295 bytes');
    refused(() => decodePayload(type, hex('0000 ffff 00000000')), 'cut short');
    refused(() => decodePayload(type, hex('6300 0000 00000000')), 'dtype');
  });
});
