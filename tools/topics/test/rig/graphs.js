import {
  Contract,
  Graph,
  Input,
  Operator,
  Output,
  onAnyInput,
  onReady,
  RealtimeClock,
  t,
} from '@hsdk/graph';

export const Numbered = t.struct('Numbered', { n: t.u32, filler: t.array(t.f64, 7) });
const filler = Array(7).fill(0.5);
export const numbered = (n) => ({ n, filler });

export class Source extends Operator {
  constructor(type, count, make) {
    super();
    Object.assign(this, { out: new Output(type), count, make, next: 0 });
  }

  contract() {
    return new Contract().trigger(onReady()).completeAfter(this.count);
  }

  compute(ctx) {
    return this.make(this.out, this.next++, ctx);
  }
}

export class Sink extends Operator {
  constructor(type, take, restarts) {
    super();
    Object.assign(this, { in: new Input(type), take, restarts });
  }

  contract() {
    const contract = new Contract().trigger(onAnyInput());
    return this.restarts ? contract.restartOnFailure(this.restarts) : contract;
  }

  compute(ctx) {
    return this.take(this.in.receive().unwrap(), ctx);
  }
}

const emitNumbered = (out, n) => out.emit(numbered(n));

/** A source of `count` samples, exported. */
export function producer(uri, { type = Numbered, count, make = emitNumbered, flow, ...options }) {
  const graph = new Graph('producer', { defaultClock: new RealtimeClock() });
  const source = graph.op(Source, 'source', type, count, make);
  graph.addFlow(source.out, graph.exportTopic(uri, type, { name: 'topic', ...options }), flow);
  return graph;
}

/** An import, whose samples go to `take`. */
export function consumer(uri, options) {
  const { type = Numbered, take, flow, name = 'consumer', apart = false, restarts } = options;
  const graph = new Graph(name, { defaultClock: new RealtimeClock() });
  const sink = graph.op(Sink, 'sink', type, take, restarts);
  const topic = graph.importTopic(uri, type, { name: 'topic', group: options.group });
  graph.addFlow(topic, sink.in, flow);
  options.more?.(graph, topic);
  if (apart) graph.partition('worker', [sink]);
  return graph;
}

/** For `loadGraph`: a consumer on a worker, which adds up what it gets. */
export default ({ uri, sum }) =>
  consumer(uri, { apart: true, take: ({ data }) => void Atomics.add(sum, 0, data.n) });
