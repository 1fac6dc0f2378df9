import { t } from '@hsdk/graph';
import { createTensor } from '@hsdk/tensor';
import { ImageConverter, imageType } from '@hsdk/video';
import { normalizeOnGpu } from '@hsdk/webgpu';
import { expect, test } from 'vitest';
import { adapter } from './adapter.ts';
import { Rig } from './rig.ts';

const from = (format, width = 37, height = 23) => ({ width, height, format });
const imageNet = { mean: [123.7, 116.3, 103.5], std: [58.4, 57.1, 57.4] };

test.skipIf(adapter.missing).each([
  [{ from: from('rgb', 640, 360), width: 160, height: 120 }, imageNet],
  [{ from: from('bgr'), format: 'rgb', width: 90, height: 51, layout: 'nhwc' }, imageNet],
  [{ from: from('rgb'), format: 'rgba', width: 20, height: 31, fit: 'contain', fill: 114 }, {}],
  [{ from: from('gray'), format: 'rgb', width: 70, height: 9, fit: 'contain', fill: 7 }, {}],
  [{ from: from('bgra'), format: 'gray', width: 9, height: 30, fit: 'contain', fill: 200 }, {}],
  [{ from: from('rgba'), crop: { x: 5, y: 3, width: 32, height: 20 }, layout: 'hwc' }, { std: 1 }],
  [
    { from: from('gray', 1, 1), width: 2, height: 3, layout: 'chw' },
    { mean: 127, std: 128 },
  ],
])('%j agrees with the host to a twentieth of a level', async (options, normalization) => {
  const converter = new ImageConverter(options, normalization);
  const type = imageType(options.from);
  const image = createTensor('u8', type.spec.shape);
  image.data.set(image.data.map((_, i) => Math.imul(i + 1, i + 0x9e3779b1) >>> 24));
  const expected = createTensor('f32', converter.shape).data;
  converter.convert(image.data, expected);

  const rig = new Rig();
  const kernel = rig.graph.op(normalizeOnGpu(converter), 'kernel');
  rig.feed(kernel.in, type, [image]);
  const results = rig.take(kernel.out, t.tensor({ dtype: 'f32', shape: converter.shape }));
  expect(await rig.run()).toEqual([]);
  const std = Math.max(...[normalization.std ?? 255].flat());
  const worst = expected.reduce((most, it, i) => Math.max(most, Math.abs(it - results[0][i])), 0);
  expect(worst * std).toBeLessThan(0.05);
});

test('a converter to bytes is refused', () => {
  expect(() => normalizeOnGpu(new ImageConverter({ from: from('rgb') }))).toThrow('normalization');
});
