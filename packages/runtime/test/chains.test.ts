import { compile } from '@hsdk/compile';
import { Input, ms, Output, onReady, RealtimeClock, t } from '@hsdk/graph';
import { runAsync } from '@hsdk/runtime';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Rig, when } from './fixtures/rig.ts';

const construct = vi.fn((target, args) => new target(...args));
vi.stubGlobal('Function', new Proxy(Function, { construct }));

const Pair = t.struct('Pair', { n: t.i32, at: t.array(t.f32, 2) });
const Frame = t.tensor({ dtype: 'i32', shape: [1] });

function fill(n, out) {
  const frame = out.allocateTensor().unwrap();
  frame.data[0] = n;
  return frame;
}

const payloads = [
  [t.i32, (n) => n, (it) => it],
  [t.f64, (n) => n + 0.5, (it) => it - 0.5],
  [Pair, (n) => ({ n, at: [n, 0.5] }), (it) => it.n + it.at[1] - 0.5],
  [t.message('Box'), (n) => ({ n }), (it) => it.n],
  [Frame, fill, (it) => it.data[0]],
  // Every other relay passes on the tensor that it was given.
  [Frame, (n, out, given) => (given && n % 2 ? given : fill(n, out)), (it) => it.data[0]],
];

/** What a relay does with one sample. All but the first few interrupt a chain. */
const acts = {
  pass: (emit) => emit(),
  drop() {},
  stamp: (emit, ctx) => emit(ctx.activationTime + ms(3)),
  countBefore: (emit, _, look) => look() && emit(),
  countAfter(emit, _, look) {
    emit().unwrap();
    look();
  },
  twice(emit, _, look) {
    emit().unwrap();
    look(emit(undefined, true).error.code);
  },
  later: (emit) => Promise.resolve().then(() => emit()),
  sleep: (emit, ctx) => ctx.sleep(ms(2)).then(() => emit()),
  complete(emit, ctx) {
    emit().unwrap();
    ctx.complete();
  },
};

function relayPorts(type) {
  const input = new Input(type);
  const forwards = type === Frame ? [input] : [];
  return { in: input, out: new Output(type, { forwards }), runs: 0 };
}

/** Runs a tree of relays, and gives all that they saw, by operator, with the final counts. */
async function runTree({ payload, relays }, directHandOff) {
  const [type, wrap, unwrap] = payloads[payload];
  const rig = new Rig();
  const seen = relays.map(() => []);
  const ops = [
    rig.op('source', () => ({ out: new Output(type), next: 0 }), {
      contract: () => when(onReady()).completeAfter(12),
      compute() {
        return this.out.emit(wrap(this.next, this.out), ms(this.next++));
      },
    }),
  ];
  for (const [index, { back, script }] of relays.entries()) {
    const name = `relay${index}`;
    const relay = rig.op(name, () => relayPorts(type), {
      compute(ctx) {
        const { data, captureTime, sequence } = this.in.receive().unwrap();
        const held = this.in.receiveData();
        const look = (note) => {
          const { operators, inputs, outputs } = session.stats();
          const { activations, state } = operators[name];
          const { delivered } = inputs[`${name}.in`];
          const { emitted, refused } = outputs[`${name}.out`];
          return seen[index].push([note, activations, state, delivered, emitted, refused]);
        };
        const emit = (time, isSecond) => {
          const given = held.unwrap();
          const value = isSecond ? given : wrap(unwrap(given) + 1, this.out, given);
          const result = this.out.emit(value, time);
          seen[index].push(ctx.activationTime);
          return result;
        };
        seen[index].push([unwrap(data), captureTime, sequence, this.in.state]);
        return acts[script[this.runs++ % script.length]](emit, ctx, look);
      },
    });
    rig.graph.addFlow(ops[Math.max(0, index - back)].out, relay.in);
    ops.push(relay);
  }
  const session = runAsync(compile(rig.graph, { directHandOff }));
  return [await session.wait(), seen, session.stats()];
}

test('a chain gives what queues give, whatever interrupts it', async () => {
  const act = fc.constantFrom(...Array(12).fill('pass'), 'drop', 'stamp', ...Object.keys(acts));
  const relay = fc.record({
    back: fc.constantFrom(0, 0, 0, 1, 2),
    script: fc.array(act, { minLength: 1, maxLength: 5 }),
  });
  const relays = fc.array(relay, { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(fc.record({ payload: fc.nat(payloads.length - 1), relays }), async (tree) => {
      const chained = await runTree(tree, true);
      expect(chained[0]).toBe('completed');
      expect(chained).toEqual(await runTree(tree, false));
    }),
    { numRuns: 250 },
  );
});

test('a second run of a plan generates no code', async () => {
  const rig = new Rig(new RealtimeClock());
  const seen = rig.collect('sink', rig.counter('source', 100).out);
  const plan = compile(rig.graph);
  construct.mockClear();
  await runAsync(plan).wait();
  expect(construct).toHaveBeenCalled();
  construct.mockClear();
  await runAsync(plan).wait();
  expect([construct.mock.calls.length, seen.length]).toEqual([0, 200]);
});

test('a port of a subclass keeps its own methods', async () => {
  class Doubling extends Output {
    emit(value, time) {
      return super.emit(2 * value, time);
    }
  }
  const rig = new Rig();
  const source = rig.op('source', () => ({ out: new Doubling(t.f64), next: 0 }), {
    contract: () => when(onReady()).completeAfter(3),
    compute() {
      return this.out.emit(this.next++);
    },
  });
  const seen = rig.collect('sink', source.out);
  await rig.run();
  expect(seen).toEqual([0, 2, 4]);
});

test("what a chained operator emits in finish() has its last activation's time", async () => {
  const rig = new Rig();
  const source = rig.timed('source', [
    [10, 20],
    [30, 50],
  ]);
  const last = rig.op('last', () => ({ in: new Input(t.f64), out: new Output(t.f64) }), {
    finish() {
      return this.out.emit(1);
    },
  });
  rig.graph.addFlow(source.out, last.in);
  const times = [];
  const sink = rig.op('sink', () => ({ in: new Input(t.f64) }), {
    compute: (ctx) => void times.push(ctx.activationTime),
  });
  rig.graph.addFlow(last.out, sink.in);
  await rig.run();
  expect(times).toEqual([ms(30)]);
});
