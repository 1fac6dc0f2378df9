import { setLogSink } from '@hsdk/diagnostics';
import { t } from '@hsdk/graph';
import { createTensor } from '@hsdk/tensor';
import { DecodeSsd, DecodeYolo, iou } from '@hsdk/video';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { adding, corners, floats, through, timed } from './detecting.ts';

// The picture lands on rows 25 to 75 of the model's input.
const input = { from: { width: 400, height: 200 }, width: 100, height: 100, fit: 'contain' };
const labels = ['cat', 'dog'];

function decode(Class, options, tensors) {
  const sources = Object.entries(tensors).map(([port, tensor]) => [
    port,
    timed(t.tensor({ dtype: tensor.dtype, shape: tensor.shape.map((n) => ({ max: n + 1 })) }), [
      tensor,
    ]),
  ]);
  return through(Class, { input, ...options }, Object.fromEntries(sources));
}

const summary = ({ results }) =>
  results[0].map((it) => [it.label, it.classId, Number(it.score.toFixed(2)), corners(it)]);
const transposed = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

// Centre, size and the score of each class.
const proposals = [
  [21, 50, 20, 30, 0.6, 0.1], // The next box, but worse.
  [20, 50, 20, 30, 0.8, 0.1],
  [20, 50, 20, 30, 0.1, 0.7], // The same box, of another class.
  [95, 30, 20, 20, 0.1, 0.9], // Over the edge, and into the padding.
  [50, 10, 10, 10, 0.9, 0.1], // All in the padding.
  [60, 50, 10, 10, 0.2, 0.1],
  [Number.NaN, 50, 10, 10, 0.9, 0.1],
  [60, 50, 10, 10, Number.NaN, Number.NaN],
];
const expected = [
  ['dog', 1, 0.9, [0.85, 0, 1, 0.3]],
  ['cat', 0, 0.8, [0.1, 0.2, 0.3, 0.8]],
  ['dog', 1, 0.7, [0.1, 0.2, 0.3, 0.8]],
];
const v8 = floats([1, 6, 8], transposed(proposals));
const finished = proposals.slice(1).map(([x, y, w, h, cat, dog]) => ({
  box: [x - w / 2, y - h / 2, x + w / 2, y + h / 2],
  score: Math.max(cat, dog),
  classId: dog > cat ? 1 : 0,
}));
const withObjectness = ([x, y, w, h, cat, dog]) => [x, y, w, h, 0.9, cat / 0.9, dog / 0.9];

test.each([
  ['v8', v8],
  ['v5', floats([1, 8, 7], proposals.map(withObjectness))],
  ['v10', floats([1, 7, 6], finished.map(Object.values))],
])('YOLO %s gives the best boxes, in the frame', async (layout, tensor) => {
  expect(summary(await decode(DecodeYolo, { layout, labels }, { in: tensor }))).toEqual(expected);
});

const scaled = (rows) => rows.map((row) => row.flat().map((n, i) => (i < 4 ? n / 100 : n)));

test.each([
  ['v8', floats([1, 6, 8], transposed(scaled(proposals)))],
  ['v5', floats([1, 8, 7], scaled(proposals.map(withObjectness)))],
  ['v10', floats([1, 7, 6], scaled(finished.map(Object.values)))],
])('YOLO %s with boxes from 0 to 1 is refused until units says so', async (layout, tensor) => {
  const { error } = await decode(DecodeYolo, { layout, labels }, { in: tensor });
  expect(error).toContain("pass units: 'fractions'");
  const run = await decode(DecodeYolo, { layout, labels, units: 'fractions' }, { in: tensor });
  expect(summary(run)).toEqual(expected);
});

test.each([
  ['torchvision', 'fractions', [0.1, 0.35, 0.3, 0.65]],
  ['mlperf', 'pixels', [10, 35, 30, 65]],
])('SSD %s with boxes in %s is refused until units says so', async (layout, units, box) => {
  const tensors = {
    boxes: floats([1, 1, 4], box),
    scores: floats([1, 1], [0.8]),
    classes: floats([1, 1], [0]),
  };
  const { error } = await decode(DecodeSsd, { layout }, tensors);
  expect(error).toContain(`pass units: '${units}'`);
  const run = await decode(DecodeSsd, { layout, labels, units }, tensors);
  expect(summary(run)).toEqual([expected[1]]);
});

test('acrossClasses leaves one box for an object', async () => {
  const options = { layout: 'v8', labels, acrossClasses: true };
  expect(summary(await decode(DecodeYolo, options, { in: v8 }))).toEqual(expected.slice(0, 2));
});

test('a crop is undone too', async () => {
  const crop = { x: 200, y: 100, width: 200, height: 100 };
  const options = { layout: 'v10', input: { ...input, crop, fit: 'stretch', mean: 1 } };
  const run = await decode(DecodeYolo, options, { in: floats([1, 6], [0, 50, 50, 120, 1, 7]) });
  expect(summary(run)).toEqual([['', 7, 1, [0.5, 0.75, 0.75, 1]]]);
});

test('SSD with a score for each class leaves the background out', async () => {
  const boxes = proposals.map(([x, y, w, h]) => [x - w / 2, y - h / 2, x + w / 2, y + h / 2]);
  const scores = proposals.map((row) => [0.99, ...row.slice(4)]);
  const fractions = boxes.flat().map((it) => it / 100);
  const tensors = { boxes: floats([1, 8, 4], fractions), scores: floats([1, 8, 3], scores) };
  expect(summary(await decode(DecodeSsd, { labels }, tensors))).toEqual(expected);
});

test.each([
  ['torchvision', (box) => box],
  ['mlperf', (box) => box.map((it) => it / 100)],
  ['tensorflow', ([x0, y0, x1, y1]) => [y0, x0, y1, x1].map((it) => it / 100)],
])('SSD in the layout of %s', async (layout, encode) => {
  const boxes = finished.map((it) => encode(it.box));
  const scores = finished.map((it) => it.score);
  const classes = BigInt64Array.from(finished, (it) => BigInt(it.classId));
  const tensors = {
    boxes: floats([1, 7, 4], boxes),
    scores: floats([1, 7], scores),
    classes: createTensor('i64', [1, 7], classes),
  };
  expect(summary(await decode(DecodeSsd, { layout, labels }, tensors))).toEqual(expected);
});

test('a model that found nothing gives an empty list', async () => {
  const [boxes, scores] = [floats([1, 0, 4], []), floats([1, 0], [])];
  const ssd = await decode(DecodeSsd, { layout: 'mlperf' }, { boxes, scores, classes: scores });
  const yolo = await decode(DecodeYolo, { layout: 'v10' }, { in: floats([1, 0, 6], []) });
  expect([ssd.results, yolo.results]).toEqual([[[]], [[]]]);
});

test('suppression agrees with sorting and then keeping what overlaps nothing better', async () => {
  const whole = (min, max) => fc.integer({ min, max });
  const row = fc.tuple(whole(0, 20), whole(0, 20), whole(1, 43), whole(1, 43), whole(1, 8));
  const square = { from: { width: 64, height: 64 } };
  const property = fc.asyncProperty(fc.array(row, { maxLength: 40 }), async (drawn) => {
    const rows = drawn.map(([x, y, w, h, score], i) => [x, y, x + w, y + h, score / 8, i % 2]);
    const boxOf = ([left, top, right, bottom]) => ({ left, top, right, bottom });
    const kept = [];
    for (const next of rows.toSorted((a, b) => b[4] - a[4])) {
      const isHidden = kept.some((it) => it[5] === next[5] && iou(boxOf(it), boxOf(next)) > 0.5);
      if (!isHidden) kept.push(next);
    }
    const options = { layout: 'v10', input: square, units: 'pixels', threshold: 0, maxIou: 0.5 };
    const { results } = await decode(DecodeYolo, options, { in: floats([rows.length, 6], rows) });
    const rowOf = (it) => [...Object.values(it.box).map((n) => n * 64), it.score, it.classId];
    expect(results[0].map(rowOf)).toEqual(kept);
  });
  await fc.assert(property, { numRuns: 25 });
});

test('of too many detections the best are kept, with a warning', async () => {
  const warn = vi.fn();
  setLogSink({ trace: warn, debug: warn, info: warn, error: warn, fatal: warn, warn });
  onTestFinished(() => setLogSink(undefined));
  const rows = Array.from({ length: 301 }, (_, i) => [0, 30, 9, 40, 0.5 + i / 1000, i]);
  const run = await decode(DecodeYolo, { layout: 'v10' }, { in: floats([301, 6], rows) });
  expect([run.results[0].length, run.results[0].at(-1).classId]).toEqual([300, 1]);
  expect(JSON.stringify(warn.mock.calls)).toContain('kept only the best 300');
});

test('swapped scores and boxes are named as such', async () => {
  const swapped = { scores: floats([1, 1, 4], [0, 0, 1, 1]), boxes: floats([1, 1, 2], [0, 1]) };
  expect((await decode(DecodeSsd, {}, swapped)).error).toContain('swap the flows');
});

test.each([
  [{ layout: 'v10' }, v8, "[1,6,8], but layout 'v10' is [1,boxes,6]"],
  [{ layout: 'v8', labels: ['cat'] }, v8, 'read as 2 classes, but there are 1 labels'],
  [{ layout: 'v8' }, floats([1, 8, 6], proposals), 'no probability'],
  [{ layout: 'v8' }, createTensor('f32', [2, 6, 8]), 'the output is [2,6,8]'],
  [{ layout: 'v10' }, floats([1, 8, 6], proposals), 'no class'],
])('an output in another layout fails the run: %#', async (options, tensor, message) => {
  const { error } = await decode(DecodeYolo, options, { in: tensor });
  expect(error).toContain('VIDEO_DETECTIONS_UNREADABLE');
  expect(error).toContain(message);
});

test.each([
  [DecodeYolo, { input }, 'layout must be one of v5, v8, v10'],
  [DecodeSsd, { input, units: 'mm' }, "units must be 'pixels' or 'fractions'"],
  [DecodeSsd, {}, 'input must be the options'],
  [DecodeSsd, { input, threshold: 50 }, 'threshold must be a number from 0 to 1'],
  [DecodeSsd, { input, labels: 'face' }, 'labels must be an array'],
  [DecodeSsd, { input, labels: ['é'.repeat(33)] }, 'at most 64 bytes'],
])('a bad option is refused: %#', (Class, options, message) => {
  expect(adding(Class, options)).toThrow(message);
});
