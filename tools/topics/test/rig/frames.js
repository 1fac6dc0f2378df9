// Graphs of tensors that are large enough for shared memory. Every word of frame `n` is `n`.
import {
  Contract,
  Graph,
  Input,
  Operator,
  Output,
  onAnyInput,
  RealtimeClock,
  t,
} from '@hsdk/graph';
import { consumer, producer } from './graphs.js';

export const WORDS = 70_000;
export const Frame = t.tensor({ dtype: 'i32', shape: [WORDS] });

/** A frame's number, or 'torn'. */
export function numberOf(data) {
  for (let at = 1; at < data.length; at++) if (data[at] !== data[0]) return 'torn';
  return data[0];
}

export function fill(out, n) {
  const loan = out.allocateTensor().unwrap();
  loan.data.fill(n);
  return out.emit(loan);
}

/** Shows each frame to `look`, which may retain it, and forwards it. */
export class Relay extends Operator {
  constructor(look, retain) {
    super();
    this.in = new Input(Frame, { retain });
    this.out = new Output(Frame, { forwards: [this.in] });
    this.look = look;
  }

  contract() {
    return new Contract().trigger(onAnyInput());
  }

  compute(ctx) {
    const frame = this.in.receiveData().unwrap();
    const waiting = this.look(frame, ctx);
    this.out.emit(frame).unwrap();
    return waiting;
  }
}

export const camera = (uri, options) => producer(uri, { type: Frame, make: fill, ...options });

export const viewer = (uri, seen, options) =>
  consumer(uri, {
    type: Frame,
    take: ({ data }) => void seen.push(numberOf(data.data)),
    ...options,
  });

/** Imports `uri`, and exports the same frames to `onward`, if that is given. */
export function relay(uri, { onward, look = () => {}, retain = 0, name = 'relay', apart, flow }) {
  const graph = new Graph(name, { defaultClock: new RealtimeClock() });
  const first = graph.op(Relay, 'first', look, retain);
  const second = graph.op(Relay, 'second', () => {}, 0);
  graph.addFlow(graph.importTopic(uri, Frame, { name: 'topic' }), first.in, flow);
  graph.addFlow(first.out, second.in);
  if (onward) graph.addFlow(second.out, graph.exportTopic(onward, Frame, { name: 'onward' }));
  if (apart) graph.partition('worker', [apart === 'first' ? first : second]);
  return graph;
}

/** For `loadGraph`: a relay with one operator on a worker. It adds 1000 to each frame in `changed`. */
export default ({ uri, onward, apart, changed = [] }) =>
  relay(uri, {
    onward,
    apart,
    look: ({ data }) => void (changed.includes(data[0]) && data.fill(data[0] + 1000)),
  });
