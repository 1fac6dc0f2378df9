import { compile } from '@hsdk/compile';
import { Input, Output, t } from '@hsdk/graph';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { at, chain, clocked, Frame, operator, relay, sink, source, tokensOf } from './rig.ts';

const forwarder = (type = t.tensor(), count = 1, retain = 0) =>
  operator(() => {
    const ins = Array.from({ length: count }, () => new Input(type, { retain }));
    return { in: ins[0], ins, out: new Output(type, { forwards: ins }) };
  });

it('has a slot for each emit, and for each place that a receiver has', () => {
  const graph = clocked();
  const { out } = graph.op(source(Frame, 0, { maxEmitsPerCompute: 2 }), 'camera');
  graph.addFlow(out, graph.op(sink(Frame, { retain: 5 }), 'a').in, { queueDepth: 3 });
  graph.addFlow(out, graph.op(sink(t.tensor()), 'b').in, {
    queueDepth: 4,
    queuePolicy: 'dropOldest',
  });
  const plan = compile(graph);
  expect(at(plan, 'camera.out').pool).toEqual({ slots: 2 + (3 + 5) + 5, slotBytes: 16 });
  expect(plan.graph().memoryBytes).toBe(15 * 16 + (3 + 5) * 24);
});

it('reaches through forwards, and no further', () => {
  const plan = compile(
    chain([source(Frame), forwarder(Frame), relay(Frame), forwarder(), sink(t.tensor())]),
  );
  expect(tokensOf(plan)).toEqual([]);
  expect(plan.graph().outputs.map(({ pool }) => pool?.slots)).toEqual([5, 3, 5, undefined]);
});

it('counts each input once in any web of forwarders, as a plain search does', () => {
  const node = fc.record({
    feeds: fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
    retain: fc.nat(3),
  });
  fc.assert(
    fc.property(fc.array(node, { maxLength: 25, size: 'max' }), (nodes) => {
      const graph = clocked();
      const outs = [graph.op(source(Frame), 'a').out, graph.op(source(Frame), 'b').out];
      for (const { feeds, retain } of nodes) {
        const made = graph.op(forwarder(Frame, feeds.length, retain), `f${outs.length}`);
        for (const [i, from] of feeds.entries())
          graph.addFlow(outs[from % outs.length], made.ins[i]);
        outs.push(made.out);
      }
      const { inputs, outputs, flows } = compile(graph).requireNoErrors().graph();
      const receivers = (output) => output.flows.map((id) => flows[id].input);
      for (const output of outputs) {
        const reached = new Set(receivers(output));
        let slots = 1;
        for (const id of reached) {
          slots += inputs[id].capacity + inputs[id].retain;
          const onward = outputs.filter(({ forwards }) => forwards.includes(id));
          for (const next of onward.flatMap(receivers)) reached.add(next);
        }
        expect(output.pool.slots).toBe(slots);
      }
    }),
  );
});

it('compiles a chain of 10,000 forwarders without recursion', () => {
  const plan = compile(chain([source(Frame), ...Array(10_000).fill(forwarder())]));
  expect(tokensOf(plan)).toEqual([]);
  expect(at(plan, 'n0.out').pool.slots).toBe(20_001);
});
