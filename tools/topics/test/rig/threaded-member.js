import { Graph, Input, Operator, Output, RealtimeClock, t } from '@hsdk/graph';

/** Where the words that a test shares with its member lie. */
export const Word = { Begun: 0, Gate: 1 };

class Pass extends Operator {
  in = new Input(t.u32);
  out = new Output(t.u32);

  compute() {
    return this.out.emit(this.in.receiveData().unwrap());
  }
}

/** Keeps each sample until the gate opens. */
class Work extends Pass {
  constructor(words, fails) {
    super();
    Object.assign(this, { words, fails });
  }

  async compute() {
    Atomics.add(this.words, Word.Begun, 1);
    while (Atomics.load(this.words, Word.Gate) === 0)
      await new Promise((resolve) => setTimeout(resolve, 2));
    if (this.fails) throw new Error('broken');
    return super.compute();
  }
}

/** A member of a group whose work is on other threads than its import, and whose results are exported. */
export default ({ uri, results, layout, words, fails }) => {
  const graph = new Graph('member', { defaultClock: new RealtimeClock() });
  const [first, last] = [graph.op(Pass, 'first'), graph.op(Pass, 'last')];
  const work =
    layout === 'replicas'
      ? graph.replicate(Work, 'work', { replicas: 2 }, words, fails)
      : graph.op(Work, 'work', words, fails);
  graph.addFlow(graph.importTopic(uri, t.u32, { name: 'topic', group: 'workers' }), first.in);
  graph.addFlow(first.out, work.in);
  graph.addFlow(work.out, last.in);
  graph.addFlow(last.out, graph.exportTopic(results, t.u32, { name: 'results' }));
  if (layout === 'a worker') graph.partition('worker', [work]);
  if (layout === 'its import on a worker') graph.partition('worker', [first, last]);
  return graph;
};
