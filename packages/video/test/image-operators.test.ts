import { compile } from '@hsdk/compile';
import { Graph, hz, Input, ms, Operator, Output, SimulatedClock, t } from '@hsdk/graph';
import { collect, collectSamples, fromIterable, map } from '@hsdk/operators';
import { run } from '@hsdk/runtime';
import { createTensor } from '@hsdk/tensor';
import { ConvertImage, DrawBoxes, imageType, NormalizeImage, VideoFile } from '@hsdk/video';
import { expect, test } from 'vitest';
import { outcome, start } from './clips.ts';

const row = { width: 4, height: 1, format: 'gray' };
const Boxes = t.tensor({ dtype: 'f32', shape: [{ max: 4 }, { max: 5 }] });

/** A source of tensors, each at its time in milliseconds. */
function timed(type, entries) {
  const captureTime = (_, index) => entries[index][0] * 1e6;
  return fromIterable(
    type,
    entries.map(([, tensor]) => tensor),
    { captureTime },
  );
}

test('converting and normalising chain, and keep the capture time', async () => {
  const from = { width: 2, height: 1 };
  const image = createTensor('u8', [1, 2, 3], Uint8Array.of(1, 2, 3, 10, 20, 30));
  const samples = [];
  const session = start((graph) => {
    const crop = { x: 1, y: 0, width: 1, height: 1 };
    const convert = graph.op(ConvertImage, 'convert', { from, crop, format: 'bgr' });
    const normalize = graph.op(NormalizeImage, 'normalize', {
      from: { width: 1, height: 1, format: 'bgr' },
      width: 2,
      mean: 10,
      std: 4,
    });
    graph.addFlow(graph.op(timed(imageType(from), [[7, image]]), 'source').out, convert.in);
    graph.addFlow(convert.out, normalize.in);
    graph.addFlow(normalize.out, graph.op(collectSamples(t.tensor(), samples), 'sink').in);
  });
  expect(await session.wait()).toBe('completed');
  expect(samples.map(({ data, captureTime }) => [captureTime, data.shape, [...data.data]])).toEqual(
    [[7e6, [1, 3, 1, 2], [5, 5, 2.5, 2.5, 0, 0]]],
  );
});

/** Draws on black frames at 0, 100, 200 and 300 ms, with boxes that come 150 ms late. */
async function draw(options, boxes) {
  const black = createTensor('u8', [1, 4, 1]);
  const frames = [];
  const late = async (tensor, ctx) => ctx.sleep(ms(150)).then(() => tensor.clone());
  const session = start((graph) => {
    const images = graph.op(
      timed(
        imageType(row),
        [0, 100, 200, 300].map((time) => [time, black]),
      ),
      'images',
    );
    const delay = graph.op(map(Boxes, Boxes, late), 'delay');
    const painter = graph.op(DrawBoxes, 'draw', { ...row, color: [1, 1, 1], ...options });
    graph.addFlow(graph.op(timed(Boxes, boxes), 'boxes').out, delay.in);
    graph.addFlow(images.out, painter.image);
    graph.addFlow(delay.out, painter.boxes);
    graph.addFlow(painter.out, graph.op(collect(imageType(row), frames), 'sink').in);
  });
  return { ...(await outcome(session)), pictures: frames.map(({ data }) => data.join('')), black };
}

const rows = (columns, ...values) =>
  createTensor('f32', [values.length / columns, columns], Float32Array.from(values));
const boxes = [
  [0, rows(5, 0, 0, 0.25, 1, 0.9, 0.5, 0, 0.75, 1, 0.8)],
  [200, rows(4, 0.75, 0, 1, 1)],
];

test('each image waits for its own boxes, and one that has none passes', async () => {
  const { pictures, black } = await draw({}, boxes);
  expect(pictures).toEqual(['1010', '0000', '0001', '0000']);
  expect(black.data.join('')).toBe('0000');
});

test('with maxAge, each image gets the newest boxes that have come', async () => {
  expect((await draw({ maxAge: ms(250) }, boxes)).pictures).toEqual([
    '0000',
    '0000',
    '1010',
    '0000',
  ]);
});

test('rows too short to be boxes fail the run', async () => {
  expect((await draw({}, [[0, rows(2, 0, 1)]])).error).toContain('boxes are f32[1,2]');
});

test('a fast camera does not make DrawBoxes set seconds of images aside', () => {
  const size = { width: 1920, height: 1080 };
  const graph = new Graph('g', { defaultClock: new SimulatedClock() });
  const file = graph.op(VideoFile, 'file', { ...size, path: 'a.mp4', rate: hz(60) });
  const painter = graph.op(DrawBoxes, 'draw', size);
  graph.addFlow(file.out, painter.image);
  graph.addFlow(graph.op(timed(Boxes, boxes), 'boxes').out, painter.boxes);
  const plan = compile(graph);
  expect(plan.diagnostics()).toEqual([]);
  expect(plan.graph().inputs.find(({ path }) => path === 'draw.image').depth).toBe(43);
});

test('behind a model that takes nine frames at once, every frame is drawn with no wait', async () => {
  class Model extends Operator {
    in = new Input(imageType(row));
    out = new Output(Boxes, { maxEmitsPerCompute: 9 });
    times = [];
    compute(ctx) {
      if (this.times.push(ctx.activationTime) < 9) return;
      for (const time of this.times.splice(0)) this.out.emit(rows(4, 0, 0, 0.25, 1), time).unwrap();
    }
  }
  const drawn = [];
  class Viewer extends Operator {
    in = new Input(imageType(row));
    compute(ctx) {
      drawn.push([this.in.receiveData().unwrap().data.join(''), ctx.clock.now()]);
    }
  }
  const graph = new Graph('g', { defaultClock: new SimulatedClock() });
  const frames = Array.from({ length: 45 }, (_, index) => [index, createTensor('u8', [1, 4, 1])]);
  const file = graph.op(timed(imageType(row), frames), 'file');
  const model = graph.op(Model, 'model');
  const painter = graph.op(DrawBoxes, 'draw', { ...row, color: [1, 1, 1] });
  graph.addFlow(file.out, model.in);
  graph.addFlow(file.out, painter.image);
  graph.addFlow(model.out, painter.boxes);
  graph.addFlow(painter.out, graph.op(Viewer, 'viewer').in);
  expect(await run(compile(graph))).toBe(0);
  // Each is drawn as soon as the last frame of its nine has come.
  expect(drawn).toEqual(frames.map(([time]) => ['1000', ms(time - (time % 9) + 8)]));
});
