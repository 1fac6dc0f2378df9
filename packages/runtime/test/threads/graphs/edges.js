import { t } from '@hsdk/graph';
import { liveGraph, note, opened, Source, Stage } from './parts.js';

const Pose = t.struct('Pose', { id: t.u64, at: t.array(t.f32, 2), valid: t.bool });
const Any = t.message('Any');
const Small = t.message('Small', { maxBytes: 64 });
const Rows = t.tensor({ dtype: 'i16', shape: [{ max: 4 }, 2] });
const Seen = t.list(t.struct('Seen', { label: t.text(12), at: t.list(t.f32, 3) }), 40);
export const seenOf = (index) =>
  Array.from({ length: (index * 7) % 41 }, (_, k) => ({
    label: 'ü'.repeat((index + k) % 7),
    at: [0.5, index, k].slice(k % 4),
  }));

export const values = {
  list: [Seen, Array.from({ length: 100 }, (_, index) => seenOf(index))],
  'short-list': [t.list(t.i16, 3), [[1, 2, 3], [], [-4]]],
  text: [t.text(12), ['grüße 🙂', '', 'a']],
  f64: [t.f64, [0, -0, 1.5, Number.NaN, Number.NEGATIVE_INFINITY]],
  f32: [t.f32, [0.1, 3]],
  i64: [t.i64, [-(2n ** 63n), 7n]],
  bool: [t.bool, [true, false]],
  struct: [Pose, [1n, 2n ** 64n - 1n].map((id) => ({ id, at: [0.5, -2], valid: id > 1n }))],
  string: [t.string, ['', 'grüße 🙂', 'ü'.repeat(110), 'x'.repeat(70_000)]],
  message: [
    Any,
    [
      undefined,
      -0,
      { big: 2n ** 70n, when: new Date(5), gap: undefined },
      new Map([[1, new Set(['a'])]]),
      [new Float32Array([1.5]), new Uint8Array([1, 2])],
    ],
  ],
  aligned: [
    t.message('Odd', { maxBytes: 333 }),
    Array.from({ length: 200 }, (_, index) => new Uint8Array(250 + (index % 81)).fill(index)),
  ],
  wrapping: [Small, Array.from({ length: 300 }, (_, index) => `${index}`.repeat(index % 20))],
};

/** Many separate edges, with their producers or their consumers on a worker, or neither. */
export default ({ moved, words }) => {
  const graph = liveGraph();
  const ends = { producers: [], consumers: [] };
  const GATE = 0;
  let nextWord = 1;

  function lane(name, type, count, act, { output, flow, gated, quitAfter } = {}) {
    const began = nextWord++;
    const send = (out, index) => act(out, index, () => opened(words, began));
    const receive = async ({ data, captureTime, sequence }, out, ctx) => {
      Atomics.store(words, began, 1);
      if (gated) await opened(words, GATE);
      if (sequence === quitAfter) ctx.complete();
      const value = type === Rows ? { shape: [...data.shape], last: data.data.at(-1) } : data;
      return out.emit({ value, captureTime, sequence });
    };
    const source = graph.op(Source, `${name}-from`, type, count, send, output);
    const sink = graph.op(Stage, name, type, Any, receive);
    graph.addFlow(source.out, sink.in, flow);
    note(graph, name, sink.out);
    ends.producers.push(source);
    ends.consumers.push(sink);
  }

  function emitRows(out, index) {
    const loan = out.allocateTensor([1 + (index % 4), 2]).unwrap();
    loan.data.fill(index);
    return out.emit(loan, index);
  }

  const counting = (out, index) => out.emit(index, index);
  const afterFirst = (emit) => async (out, index, taken) => {
    if (index === 1) await taken();
    return emit(out, index);
  };
  const dropping = { gated: true, flow: { queueDepth: 3, queuePolicy: 'dropOldest' } };

  for (const [name, [type, list]] of Object.entries(values)) {
    lane(name, type, list.length, (out, index) => out.emit(list[index], 1000 * index - 5));
  }
  lane('tensor', Rows, 50, emitRows);
  lane('held', t.i32, 10, counting, { gated: true, flow: { queueDepth: 3 } });
  lane('held-text', t.string, 10, (out) => out.emit('x'), { gated: true, flow: { queueDepth: 5 } });
  lane(
    'burst',
    t.i32,
    4,
    (out, index) => void [0, 1].map((k) => out.emit(2 * index + k).unwrap()),
    {
      gated: true,
      output: { maxEmitsPerCompute: 2 },
      flow: { queueDepth: 5 },
    },
  );
  lane('refusing', t.i32, 10, (out, index) => void out.emit(index).ok, {
    gated: true,
    output: { onFull: 'refuse' },
    flow: { queueDepth: 2 },
  });
  lane('dropping', t.i32, 20, afterFirst(counting), dropping);
  lane(
    'dropping-text',
    Small,
    20,
    afterFirst((out, index) => out.emit(`${index}`.repeat(25))),
    dropping,
  );
  lane(
    'dropping-list',
    Seen,
    20,
    afterFirst((out, index) => out.emit(seenOf(index))),
    dropping,
  );
  lane('dropping-tensor', Rows, 20, afterFirst(emitRows), dropping);
  lane('quitting', Rows, 100, emitRows, { quitAfter: 2 });
  lane('empty', t.i32, 1, () => {});
  if (moved !== 'nothing') graph.partition('worker', ends[moved]);
  return graph;
};
