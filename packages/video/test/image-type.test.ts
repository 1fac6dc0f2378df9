import { Graph, t } from '@hsdk/graph';
import { collect, fromIterable } from '@hsdk/operators';
import { ConvertImage, ImageConverter, imageType } from '@hsdk/video';
import { describe, expect, test } from 'vitest';

const size = { width: 2, height: 1 };
const typeOf = (format) => imageType({ ...size, format });
const plain = t.tensor({ dtype: 'u8', shape: [1, 2, 3] });

function connect(from, to) {
  const graph = new Graph();
  graph.addFlow(graph.op(fromIterable(from, []), 'a').out, graph.op(collect(to, []), 'b').in);
}

describe('the order of channels', () => {
  test.each([
    ['bgr', 'rgb'],
    ['bgr', undefined],
    ['rgba', 'bgra'],
  ])('%s does not connect to %s', (from, to) => {
    expect(() => connect(typeOf(from), typeOf(to))).toThrow(`channel_order is ${from}, not`);
  });

  test.each(['rgb', 'bgr'])('%s connects to and from a plain tensor, of its identity', (format) => {
    connect(typeOf(format), plain);
    connect(plain, typeOf(format));
    expect(typeOf(format).identity).toBe(plain.identity);
  });

  test("is that of a conversion's output", () => {
    const { out } = new ConvertImage({ from: size, format: 'bgr' });
    expect(() => connect(out.type, typeOf('rgb'))).toThrow('channel_order is bgr, not rgb');
  });
});

describe('gray16', () => {
  const from = { ...size, format: 'gray16' };
  function convert(options, target, normalization) {
    new ImageConverter({ from, ...options }, normalization).convert(
      Uint16Array.of(500, 1501),
      target,
    );
    return [...target];
  }

  test('is cropped, resized and padded in 16 bits', () => {
    expect(convert({}, new Uint16Array(2))).toEqual([500, 1501]);
    expect(convert({ crop: { x: 1, y: 0, width: 1, height: 1 } }, new Uint16Array(1))).toEqual([
      1501,
    ]);
    expect(convert({ width: 1 }, new Uint16Array(1))).toEqual([1001]);
    const padded = convert({ height: 3, fit: 'contain', fill: 9000 }, new Uint16Array(6));
    expect(padded).toEqual([9000, 9000, 500, 1501, 9000, 9000]);
  });

  test('is normalised on its own scale', () => {
    expect(convert({}, new Float32Array(2), { mean: 500, std: 2 })).toEqual([0, 500.5]);
  });

  test('becomes 8 bits only through a range', () => {
    expect(() => convert({ format: 'gray' })).toThrow('range must be the two levels');
    const options = { format: 'rgba', range: [400, 910] };
    expect(convert(options, new Uint8Array(8))).toEqual([50, 50, 50, 255, 255, 255, 255, 255]);
  });
});
