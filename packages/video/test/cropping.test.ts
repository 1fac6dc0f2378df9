import { t } from '@hsdk/graph';
import { collect, gather, map } from '@hsdk/operators';
import { createTensor } from '@hsdk/tensor';
import { CropDetections, Detections, ImageConverter, ImageCropper, imageType } from '@hsdk/video';
import { Webcam } from '@hsdk/video/browser';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcome, start } from './clips.ts';
import { adding, detection, timed } from './detecting.ts';

const ramp = { width: 4, height: 1, format: 'gray' };
const levels = Uint8Array.of(40, 80, 120, 160);

function cropOf(edges, options) {
  const target = new Uint8Array(options.width * (options.height ?? 1));
  const cropper = new ImageCropper({ from: ramp, height: 1, fill: 7, ...options });
  cropper.crop(levels, detection(edges).box, target);
  return [...target];
}

test.each([
  ['between pixels', [0.125, 0, 0.625, 1], { width: 2 }, [60, 100]],
  ['over the edge', [-0.25, 0, 0.5, 1], { width: 3 }, [7, 40, 80]],
  ['outside', [2, 0, 3, 1], { width: 2 }, [7, 7]],
  ['within one pixel', [0.3, 0.4, 0.31, 0.5], { width: 2 }, [80, 80]],
  ['with its corners swapped', [0.5, 1, 0, 0], { width: 2 }, [40, 80]],
  ['that is empty', [0.5, 0, 0.5, 1], { width: 2 }, [7, 7]],
  ['that is no number', [Number.NaN, 0, 1, Number.POSITIVE_INFINITY], { width: 2 }, [7, 7]],
  ['with a margin', [0.25, 0, 0.75, 1], { width: 4, margin: 0.5 }, [40, 80, 120, 160]],
  ['that keeps its shape', [0.25, 0, 0.75, 1], { width: 4, fit: 'contain' }, [7, 80, 120, 7]],
])('a box %s', (_, edges, options, expected) => {
  expect(cropOf(edges, options)).toEqual(expected);
});

test('on whole pixels a crop is what a converter gives', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const format = fc.constantFrom('rgb', 'bgr', 'rgba', 'bgra', 'gray', 'gray16');
  const cases = fc.record({
    given: format,
    crop: fc.record({ x: whole(0, 9), y: whole(0, 9), width: whole(1, 21), height: whole(1, 13) }),
    to: fc.record({ format, width: whole(1, 24), height: whole(1, 24) }),
    layout: fc.constantFrom('nchw', 'hwc'),
  });
  const property = fc.property(cases, ({ given, crop, to, layout }) => {
    const from = { width: 30, height: 22, format: given };
    const range = given === 'gray16' && to.format !== 'gray16' ? [100, 60_000] : undefined;
    const options = { from, ...to, layout, range };
    const converter = new ImageConverter({ ...options, crop }, {});
    const sizeOf = (shape) => shape.reduce((a, b) => a * b);
    const Samples = given === 'gray16' ? Uint16Array : Uint8Array;
    const length = sizeOf(converter.inputType.spec.shape);
    const source = Samples.from({ length }, (_, i) => i * 7919 + (i >> 3));
    const [expected, actual] = [0, 1].map(() => new Float32Array(sizeOf(converter.shape)));
    const edges = [crop.x, crop.y, crop.x + crop.width, crop.y + crop.height];
    const { box } = detection(edges.map((it, i) => Math.fround(it / (i % 2 ? 22 : 30))));
    converter.convert(source, expected);
    new ImageCropper(options, {}).crop(source, box, actual);
    expect(Math.max(...actual.map((it, i) => Math.abs(it - expected[i])))).toBeLessThan(0.01);
  });
  fc.assert(property, { numRuns: 150 });
});

test.each([
  [300, [[40, 160], [], Array(300).fill(80)]],
  [1, [[40], [], [80]]],
])('up to %i crops of a frame go through a step, and are gathered', async (max, expected) => {
  const pixel = (x) => detection([x / 4, 0, (x + 1) / 4, 1]);
  const image = createTensor('u8', [1, 4, 1], levels);
  const Levels = t.list(t.f32, Detections.max);
  const lists = [];
  const session = start((graph) => {
    const frames = graph.op(timed(imageType(ramp), Array(4).fill(image)), 'frames');
    // The second frame was never searched.
    const found = timed(
      Detections,
      [[pixel(0), pixel(3)], [], Array(300).fill(pixel(1))],
      [0, 200, 300],
    );
    const crop = graph.op(CropDetections, 'crop', { from: ramp, width: 2, height: 2, std: 1, max });
    const step = graph.op(
      map(crop.item.type, t.f32, ({ data }) => data[0]),
      'step',
    );
    const all = graph.op(gather(Levels), 'all');
    graph.addFlow(frames.out, crop.image);
    graph.addFlow(graph.op(found, 'found').out, crop.detections);
    graph.addFlow(crop.item, step.in);
    graph.addFlow(step.out, all.item);
    graph.addFlow(crop.count, all.count);
    graph.addFlow(all.out, graph.op(collect(Levels, lists), 'sink').in);
  });
  expect([await session.wait(), lists]).toEqual(['completed', expected]);
});

test.each([
  [{ height: 2 }, 'width must be the width of a crop'],
  [{ width: 2, height: 2, margin: -1 }, 'margin must be 0 or more'],
  [{ width: 2, height: 2, normalize: false, mean: 1 }, 'has no option "mean"'],
])('a bad option is refused: %#', (options, message) => {
  expect(adding(CropDetections, { from: ramp, ...options })).toThrow(message);
});

test('outside a page there is no webcam', async () => {
  const { error } = await outcome(start((graph) => graph.op(Webcam, 'camera', ramp)));
  expect(error).toContain('VIDEO_WEBCAM_UNAVAILABLE');
});
