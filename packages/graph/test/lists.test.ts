import { encodedSize, t } from '@hsdk/graph';
import { checkedWrite, typeOfIdentity } from '@hsdk/graph/backend';
import { decodePayload, encodePayload } from '@hsdk/graph/codec';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refused } from './support.ts';
import { typeWithValues } from './varying-types.ts';

const Detection = t.struct('Detection', { label: t.text(8), score: t.f32 });
const Detections = t.list(Detection, 3);
const cat = { label: 'cat', score: 0.5 };

test('only the part in use is encoded', () => {
  const bytes = [1, 0, 0, 0, 3, 0, 0, 0, 99, 97, 116, 0, 0, 0, 63];
  expect([...encodePayload(Detections, [cat])]).toEqual(bytes);
  expect([...encodePayload(Detections, [])]).toEqual([0, 0, 0, 0]);
  expect(Detections.codec.bytes).toBe(4 + 3 * (4 + 8 + 4));
});

test('any nesting comes back equal, however it is read or copied', () => {
  fc.assert(
    fc.property(typeWithValues, ({ type, values }) => {
      const { codec } = type;
      expect(typeOfIdentity(type.identity).identity).toBe(type.identity);
      const view = new DataView(new ArrayBuffer(codec.bytes + 1));
      let [read, copied] = [codec.read(view, 0), codec.read(view, 0)];
      for (const value of values) {
        const bytes = encodePayload(type, value);
        expect(bytes.length).toBe(encodedSize(codec, value));
        expect(decodePayload(type, bytes)).toEqual(value);
        codec.write(view, 1, value);
        read = codec.readInto(view, 1, read);
        copied = codec.copyInto(value, copied);
        const kept = codec.clone(copied);
        expect([read, copied]).toEqual([value, value]);
        copied = codec.copyInto(values[0], copied);
        expect(kept).toEqual(value);
      }
    }),
  );
});

// These tests also run where code cannot be generated, and there is then no such function.
test.runIf(checkedWrite(t.u8))(
  'a checked write agrees with the check and the encoding, also for values of other types',
  () => {
    fc.assert(
      fc.property(typeWithValues, typeWithValues, ({ type, values }, other) => {
        const write = checkedWrite(type);
        const bytes = new Uint8Array(type.codec.bytes + 1);
        for (const value of [...values, ...other.values, null, undefined]) {
          const end = write(new DataView(bytes.buffer), 1, value);
          if (type.accepts(value)) expect(bytes.slice(1, end)).toEqual(encodePayload(type, value));
          else expect(end).toBe(-1);
        }
      }),
    );
  },
);

test.runIf(checkedWrite(t.u8))(
  'a checked write refuses what is just too large, and takes what is only unusual',
  () => {
    const write = checkedWrite(t.struct('Scan', { name: t.text(70), ranges: t.list(t.f32, 2) }));
    const sizeOf = (name, ranges) => write(new DataView(new ArrayBuffer(86)), 0, { name, ranges });
    expect(sizeOf('é'.repeat(35), [Number.NaN, Number.POSITIVE_INFINITY])).toBe(86);
    expect(sizeOf('', Float32Array.of(1))).toBe(12);
    for (const name of [`${'é'.repeat(35)}e`, 'a\ud83d']) expect(sizeOf(name, [])).toBe(-1);
    for (const ranges of [[1e39], [1, 2, 3], ['1'], new Array(1)])
      expect(sizeOf('', ranges)).toBe(-1);
    const view = new DataView(new ArrayBuffer(7));
    expect(['cat', 'cats'].map((it) => checkedWrite(t.text(3))(view, 0, it))).toEqual([7, -1]);
  },
);

test('a text is UTF-8, and more texts than are remembered all come back', () => {
  const Text = t.text(4000);
  const many = Array.from({ length: 10_000 }, (_, index) => `${index % 2 ? 'é' : 'e'}${index}`);
  const odd = ['\ufeffa', 'a\0b', '\u{10ffff}', 'Ã©', 'é', '\u07ff\u0800', 'x'.repeat(2000)];
  const texts = [...odd, ...many, ...odd, ...many];
  expect(texts.map((it) => decodePayload(Text, encodePayload(Text, it)))).toEqual(texts);
  for (const it of odd) expect(Buffer.from(it).equals(encodePayload(Text, it).slice(4))).toBe(true);
});

test.each([
  [[cat, cat, cat, cat], 'value has 4 elements, but Detection[<=3] holds 3 at most'],
  [[cat, { ...cat, label: 'ééééé' }], 'value[1].label takes 10 bytes as UTF-8'],
  [[{ ...cat, label: 'a\ud83d' }], 'value[0].label has half of a surrogate pair'],
  [[{ ...cat, label: '\ude00a' }], 'value[0].label has half of a surrogate pair'],
  [[{ ...cat, label: 7 }], 'value[0].label is 7, but text<=8 holds a string'],
  [new Array(1), 'value[0] is undefined'],
  [new Set([cat]), 'holds an array'],
  [new DataView(new ArrayBuffer(1)), 'holds an array'],
])('a value that does not fit is refused: %#', (value, text) => {
  expect(() => encodePayload(Detections, value)).toThrow(text);
});

test.each([
  [[4, 0, 0, 0], 'it claims 4 elements where 3 are allowed'],
  [[1, 0, 0, 0, 9, 0, 0, 0], 'it claims 9 bytes of text where 8 are allowed'],
  [[1, 0, 0, 0, 2, 0, 0, 0, 99], 'it is cut short'],
  [[1, 0, 0, 0, 1, 0, 0, 0, 255, 0, 0, 0, 0], 'not UTF-8'],
  [[0, 0, 0, 0, 0], 'more bytes follow its end'],
  [[], 'it is cut short'],
])('bytes that are no value are refused: %j', (bytes, text) => {
  expect(() => decodePayload(Detections, Uint8Array.from(bytes))).toThrow(text);
});

test('a typed array is a list of its numbers', () => {
  const Scan = t.list(t.f32, 4);
  expect(decodePayload(Scan, encodePayload(Scan, Float32Array.of(1, 2.5)))).toEqual([1, 2.5]);
});

test('resize reuses the elements that it took off', () => {
  const items = Detections.resize([], 2);
  const [, second] = items;
  expect(second).toEqual({ label: '', score: 0 });
  expect(Detections.resize(items, 0)).toEqual([]);
  expect(Detections.resize(items, 3)[1]).toBe(second);
  expect(() => Detections.resize(items, 4)).toThrow('holds 0 to 3 elements, not 4');
});

test.each([
  [() => t.list(t.u8, 0), "a list's max must be a positive integer"],
  [() => t.list(t.u8), "a list's max must be a positive integer"],
  [() => t.list(t.string, 2), 'use t.text(maxBytes) for a string'],
  [() => t.list(t.list(t.f64, 2000), 2000), 'over the 16777216 allowed'],
  [() => t.text(1.5), "a text's maxBytes must be a positive integer"],
])('a type that cannot be made is refused: %#', (make, text) => {
  refused(make, 'GRAPH_PAYLOAD_TYPE_INVALID', text);
});
