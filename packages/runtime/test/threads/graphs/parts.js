import { setTimeout } from 'node:timers/promises';
import { Contract, Graph, Input, Operator, Output, onReady, RealtimeClock } from '@hsdk/graph';

/** A graph on the wall clock, with a place for what its operators on the caller's thread see. */
export function liveGraph(clock = new RealtimeClock()) {
  return Object.assign(new Graph('threads', { defaultClock: clock }), { seen: {} });
}

/** Calls `act(output, index, ctx)` `count` times. */
export class Source extends Operator {
  index = 0;

  constructor(type, count, act, { trigger = onReady, ...options } = {}) {
    super();
    Object.assign(this, { out: new Output(type, options), count, act, trigger });
  }

  contract() {
    const contract = new Contract().trigger(this.trigger());
    return Number.isFinite(this.count) ? contract.completeAfter(this.count) : contract;
  }

  compute(ctx) {
    return this.act(this.out, this.index++, ctx);
  }
}

/** Calls `act(sample, output, ctx)` on each sample. */
export class Stage extends Operator {
  constructor(from, to, act, { forwards = false } = {}) {
    super();
    this.in = new Input(from);
    if (to) this.out = new Output(to, forwards ? { forwards: [this.in] } : {});
    this.act = act;
  }

  compute(ctx) {
    return this.act(this.in.receive().unwrap(), this.out, ctx);
  }
}

/** Adds an operator that keeps an output's values in `graph.seen[name]`. */
export function note(graph, name, output) {
  const seen = [];
  graph.seen[name] = seen;
  const sink = graph.op(
    Stage,
    `note-${name}`,
    output.type,
    null,
    ({ data }) => void seen.push(data),
  );
  graph.addFlow(output, sink.in, { queueDepth: 64 });
}

/** Waits for a shared word to be set, and lets the thread go on meanwhile. */
export async function opened(words, index) {
  while (Atomics.load(words, index) === 0) await setTimeout(1);
}
