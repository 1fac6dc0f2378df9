import { readFileSync } from 'node:fs';
import { Graph, t } from '@hsdk/graph';
import { onnxModel } from '@hsdk/onnx';
import { describeSpec } from '@hsdk/tensor';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { needsData } from '../../../tools/checks/needs.ts';
import { model } from './models.ts';

const ultraFace = needsData('data/onnx/version-RFB-320.onnx');

function ports(options) {
  const { inputs, outputs } = new Graph().op(onnxModel(options), 'net');
  return Object.entries({ ...inputs, ...outputs })
    .map(([name, { type }]) => `${name} ${describeSpec(type.spec).replace('@host', '')}`)
    .join(', ');
}

const net = (x, y) => model({ x }, [['Identity', ['x'], 'y']], { y });
const open = net(['uint8', ['batch', 'width']], ['int64', ['batch', 'found', '']]);
const axes = { width: 8, found: { max: 5 }, 'y[2]': 2 };

test.skipIf(ultraFace.missing)("a file's weights are not taken for inputs", () => {
  const expected = 'input f32[1,3,240,320], scores f32[1,4420,2], boxes f32[1,4420,4]';
  expect(ports({ model: ultraFace.path })).toBe(expected);
  expect(() => ports({ model: readFileSync(ultraFace.path).subarray(0, -9999) })).toThrow(
    'damaged',
  );
});

test('open axes are as given, and a batch is 1 unless it is', () => {
  expect(ports({ model: open, axes })).toBe('x u8[1,8], y i64[1,<=5,2]');
  expect(ports({ model: open, axes: { ...axes, batch: 4 } })).toBe('x u8[4,8], y i64[4,<=5,2]');
  expect(ports({ model: net(['bool', []], ['float16', [3]]) })).toBe('x u8[], y u16[3]');
});

test('given inputs settle the axes that outputs share with them', () => {
  const inputs = { x: t.tensor({ dtype: 'f32', shape: [{ max: 4 }, 7] }) };
  const value = ['float32', ['n', 'm']];
  expect(ports({ model: net(value, value), inputs })).toBe('x f32[<=4,7], y f32[<=4,7]');
});

test.each([
  [{ model: open }, "axes: { 'width': …, 'found': …, 'y[2]': … }"],
  [{ model: open, axes: { ...axes, widht: 8 } }, "did you mean 'width'"],
  [{ model: open, axes: { ...axes, width: -1 } }, 'must be a positive integer'],
  [{ model: net(['float32', [1]], ['float32']) }, "no shape for 'y'"],
  [{ model: net(['string', [1]], ['string', [1]]) }, "'x' is string in the model"],
  [{ model: 'absent.onnx' }, /ONNX_MODEL_LOAD_FAILED: could not read the ports of absent.onnx/],
  [{ model: new URL(import.meta.url) }, 'it is no ONNX model'],
  [{ model: new ArrayBuffer(8) }, 'in a Uint8Array'],
])('what cannot be read is explained: %#', (options, message) => {
  expect(() => ports(options)).toThrow(message);
});

test('a damaged model is read or refused with a token', () => {
  const change = fc.tuple(fc.nat(open.length - 1), fc.nat(255));
  const property = fc.property(fc.array(change, { maxLength: 6 }), (changes) => {
    const bytes = open.slice();
    for (const [at, value] of changes) bytes[at] = value;
    try {
      onnxModel({ model: bytes, axes });
    } catch (error) {
      expect(error.message).toMatch(/^(ONNX|TENSOR|GRAPH)_/);
    }
  });
  fc.assert(property, { numRuns: 300 });
});
