import { createTensor } from '@hsdk/tensor';
import { DetectionPainter, Detections, DrawDetections, imageType } from '@hsdk/video';
import { expect, test } from 'vitest';
import { adding, detection, through, timed } from './detecting.ts';

const frame = { width: 160, height: 80, format: 'gray' };
const GROUND = 200;
const face = detection([0.25, 0.5, 0.75, 1], { label: 'face', score: 0.9, trackId: 12 });

function paint(detections, style = {}) {
  const pixels = new Uint8Array(160 * 80).fill(GROUND);
  new DetectionPainter({ ...frame, color: [255, 255, 255], ...style }).draw(pixels, detections);
  return pixels;
}

/** The left, top, right and bottom of the dark pixels, and their number. */
function ink(pixels) {
  const dark = [...pixels.keys()].filter((at) => pixels[at] < 128);
  const [xs, ys] = [dark.map((at) => at % 160), dark.map((at) => Math.floor(at / 160))];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, right: Math.max(...xs), bottom: Math.max(...ys), count: dark.length };
}

test('the label stands above its box', () => {
  const { left, top, bottom, count } = ink(paint([face]));
  expect([left > 40, left < 50, top >= 24, bottom < 40, count > 100]).not.toContain(false);
  expect(ink(paint([face], { show: [] })).count).toBe(0);
});

test('each field changes what is written', () => {
  const changes = [{}, { label: 'fact' }, { label: 'кот' }, { label: 'кит' }, { trackId: 21 }];
  const pictures = [...changes, { score: 0.91 }].map((it) => `${paint([{ ...face, ...it }])}`);
  expect(new Set(pictures).size).toBe(6);
});

test('a label at the edge moves into the image, whole', () => {
  const corner = { ...face, box: { left: 0.95, top: -0.5, right: 1.5, bottom: 0.5 } };
  expect(ink(paint([corner]))).toMatchObject({ count: ink(paint([face])).count });
});

test('odd labels and boxes draw nothing outside the label', () => {
  const odd = [
    { ...face, label: 'W'.repeat(64) },
    { ...face, label: '\0\n<b>', score: Number.NaN },
    detection([Number.NaN, 0, 1, 1]),
    detection([2, 0, 3, 1]),
  ];
  const pixels = paint(odd);
  expect(pixels.subarray(0, 24 * 160).every((level) => level === GROUND)).toBe(true);
  expect(ink(pixels).bottom).toBeLessThan(40);
});

test('tracks differ in colour, in the order of the channels', () => {
  const pixel = (format, trackId) => {
    const pixels = new Uint8Array(3);
    const painter = new DetectionPainter({ width: 1, height: 1, format, show: [] });
    painter.draw(pixels, [detection([0, 0, 1, 1], { trackId })]);
    return [...pixels];
  };
  expect(pixel('rgb', 1)).not.toEqual(pixel('rgb', 2));
  expect(pixel('bgr', 2)).toEqual(pixel('rgb', 2).toReversed());
});

test('each image gets its own detections', async () => {
  const image = createTensor('u8', [80, 160, 1], paint([]));
  const sources = {
    image: timed(imageType(frame), [image, image, image]),
    detections: timed(Detections, [[face], []], [100, 200]),
  };
  const options = { ...frame, color: [255, 255, 255] };
  const { results } = await through(DrawDetections, options, sources, imageType(frame));
  expect(results.map(({ data }) => data)).toEqual([paint([]), paint([face]), paint([])]);
  expect(adding(DrawDetections, { ...frame, show: ['id'] })).toThrow('label, trackId, score');
});
