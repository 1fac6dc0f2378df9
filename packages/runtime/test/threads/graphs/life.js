import { isMainThread } from 'node:worker_threads';
import { Input, ms, Operator, Output, onClock, Param, t } from '@hsdk/graph';
import { liveGraph, note, Source } from './parts.js';

const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };
const doubled = {
  '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value: 2 * value }) },
};

const faults = {
  throws(secret) {
    throw new Error(`the key ${secret} was refused`);
  },
  exits: () => process.exit(3),
  throwsLater: () => void setImmediate(faults.throws, 'none'),
  loops() {
    for (;;);
  },
  hoards() {
    for (const kept = []; ; ) kept.push(new Array(100_000).fill(kept.length));
  },
  waits: () => new Promise(() => {}),
  completes: (_, ctx) => ctx.requestCompletion(),
};

/** Writes its stages into a journal that all threads share, and may fail in one. */
class Scale extends Operator {
  in = new Input(t.f64);
  out = new Output(t.f64);
  gain = new Param(doubled, { default: 0.5, mutable: 'runtime' });
  secret = new Param(anything, { default: 'none', sensitive: true });

  constructor(number, { journal, fault, at }) {
    super();
    this.reach = (stage, ctx) => {
      if (journal) journal[1 + Atomics.add(journal, 0, 1)] = 10 * stages.indexOf(stage) + number;
      return number === 2 && stage === at ? faults[fault](this.secret.value, ctx) : undefined;
    };
    this.misbehaves = number === 2 && at === 'compute';
  }

  setup(spec) {
    for (const stage of stages.slice(0, -1)) spec.on(stage, (ctx) => this.reach(stage, ctx));
  }

  compute(ctx) {
    const { data, sequence } = this.in.receive().unwrap();
    if (sequence === 0) {
      ctx.log.debug('below the level');
      ctx.log.info({ isMainThread, length: this.secret.value.length, odd: () => {} }, 'first');
    }
    return this.misbehaves ? this.reach('compute', ctx) : this.out.emit(data * this.gain.value);
  }
}

export const stages = ['allocate', 'start', 'stop', 'release', 'compute'];

/** ones ──▶ a (a worker) ──▶ b (another) ──▶ the caller. */
export default ({ count = Number.POSITIVE_INFINITY, ...plan }) => {
  const graph = liveGraph();
  const trigger = () => onClock({ period: ms(2) });
  const ones = graph.op(Source, 'ones', t.f64, count, (out) => out.emit(1), { trigger });
  const [a, b] = ['a', 'b'].map((name, index) => graph.op(Scale, name, index + 1, plan));
  graph.addFlow(ones.out, a.in);
  graph.addFlow(a.out, b.in);
  note(graph, 'out', b.out);
  graph.partition('first', [a]);
  graph.partition('second', [b]);
  return graph;
};
