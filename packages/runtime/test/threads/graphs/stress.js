import { t } from '@hsdk/graph';
import { Ager } from './aged.js';
import { liveGraph, Source, Stage } from './parts.js';

const Block = t.struct('Block', { words: t.array(t.i32, 24) });
const Text = t.message('Text', { maxBytes: 400 });
const Frame = t.tensor({ dtype: 'i32', shape: [{ max: 64 }] });

/** Every word of a sample follows from its number, so a torn or stale one shows. */
const wordsOf = (index, length) =>
  Array.from({ length }, (_, at) => (Math.imul(index + 1, 2654435761) + at) | 0);
const lengthOf = (index) => 1 + (index % 61);

const kinds = {
  struct: [
    Block,
    (out, index) => out.emit({ words: wordsOf(index, 24) }, index),
    (data) => data.words,
  ],
  message: [Text, (out, index) => out.emit(wordsOf(index, lengthOf(index)), index), (data) => data],
  tensor: [
    Frame,
    (out, index) => {
      const loan = out.allocateTensor([lengthOf(index)]).unwrap();
      loan.data.set(wordsOf(index, lengthOf(index)));
      return out.emit(loan, index);
    },
    (tensor) => tensor.data,
  ],
};

/**
 * For each payload and policy: a source on one worker feeds a checker on the caller's thread, and a
 * relay on a second worker, which feeds a checker on each of the other two threads.
 */
export default ({ count, queueDepth, samples }) => {
  const graph = liveGraph();
  const [, first, second] = ['main', 'first', 'second'].map((name) => [
    graph.op(Ager, `${name}-ager`, { samples }),
  ]);
  for (const [kind, [type, send, read]] of Object.entries(kinds)) {
    for (const queuePolicy of ['blocking', 'dropOldest']) {
      const lane = `${kind}-${queuePolicy}`;
      const checker = (name) => {
        let last = -1;
        return graph.op(Stage, `${lane}-${name}`, type, null, (sample) => {
          const { data, captureTime: index, sequence } = sample;
          // A relay numbers only what reaches it.
          const numbered = queuePolicy === 'blocking' || name === 'near';
          if (numbered && sequence !== samples + index) throw new Error(`${index} is misnumbered`);
          const expected = wordsOf(index, kind === 'struct' ? 24 : lengthOf(index));
          const inOrder = queuePolicy === 'blocking' ? index === last + 1 : index > last;
          if (!inOrder || `${read(data)}` !== `${expected}`) throw new Error(`${index} is wrong`);
          last = index;
          graph.seen[`${lane}-${name}`] = last;
        });
      };
      const source = graph.op(Source, `${lane}-source`, type, count, send);
      const pass = ({ data }, out) => out.emit(data);
      const relay = graph.op(Stage, `${lane}-relay`, type, type, pass, {
        forwards: kind === 'tensor',
      });
      const [near, far, back] = ['near', 'far', 'back'].map(checker);
      for (const [from, to] of [
        [source, near],
        [source, relay],
        [relay, far],
        [relay, back],
      ]) {
        graph.addFlow(from.out, to.in, { queueDepth, queuePolicy });
      }
      first.push(source, back);
      second.push(relay);
    }
  }
  graph.partition('first', first);
  graph.partition('second', second);
  return graph;
};
