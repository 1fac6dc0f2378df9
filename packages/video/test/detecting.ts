import { Graph } from '@hsdk/graph';
import { collect, fromIterable } from '@hsdk/operators';
import { createTensor } from '@hsdk/tensor';
import { Detections } from '@hsdk/video';
import { outcome, start } from './clips.ts';

/** A detection with its box as `[left, top, right, bottom]`. */
export function detection([left, top, right, bottom], rest = {}) {
  return {
    box: { left, top, right, bottom },
    score: 1,
    classId: 0,
    label: '',
    trackId: 0,
    ...rest,
  };
}

/** A box as `[left, top, right, bottom]`, without the noise of `f32`. */
export const corners = ({ box }) => Object.values(box).map((it) => Number(it.toFixed(4)));

/** A tensor of floats from nested arrays. */
export const floats = (shape, values) =>
  createTensor('f32', shape, Float32Array.from(values.flat(3)));

/** A source of values at times in milliseconds, 100 apart unless given. */
export function timed(type, values, times = values.map((_, index) => 100 * index)) {
  return fromIterable(type, values, { captureTime: (_, index) => times[index] * 1e6 });
}

/** Runs one operator on a source for each of its inputs, and gives what it emits on `out`. */
export async function through(Class, options, sources, type = Detections) {
  const results = [];
  const session = start((graph) => {
    const subject = graph.op(Class, 'subject', options);
    for (const [port, Source] of Object.entries(sources)) {
      graph.addFlow(graph.op(Source, port).out, subject[port]);
    }
    graph.addFlow(subject.out, graph.op(collect(type, results), 'sink').in);
  });
  return { ...(await outcome(session)), results };
}

/** A function that adds an operator to a graph, for a test of its options. */
export const adding = (Class, options) => () => new Graph().op(Class, 'subject', options);
