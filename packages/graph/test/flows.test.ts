import { Graph, Input, limits, Output, t } from '@hsdk/graph';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flowsOf, Relay, refusedBy, smallGraph, withFields } from './support.ts';

test('an output fans out, and a flow keeps its options and its line', () => {
  const { graph, a, c } = smallGraph();
  const flow = graph.addFlow(a.out, c.in, { queueDepth: 3, queuePolicy: 'dropOldest' });
  expect([flow.output.path, flow.input.path]).toEqual(['a.out', 'c.in']);
  expect(flowsOf(graph)).toEqual(['a.out>b.in', 'a.out>c.in']);
  const [first, second] = graph.view().flows;
  expect(first).toMatchObject({ queueDepth: undefined, queuePolicy: 'blocking' });
  expect(second).toMatchObject({ queueDepth: 3, queuePolicy: 'dropOldest' });
  expect(second.site.location.file).toBe(import.meta.filename);
});

test.each([
  ['GRAPH_FLOW_SOURCE_INVALID', 'c.in is an input', ({ a, c }) => [c.in, a.out]],
  ['GRAPH_FLOW_SOURCE_INVALID', 'spelling', ({ a, c }) => [a.uot, c.in]],
  ['GRAPH_FLOW_SOURCE_INVALID', 'a port itself', ({ c }) => [new Output(t.u32), c.in]],
  ['GRAPH_FLOW_TARGET_INVALID', 'c.out is an output', ({ a, c }) => [a.out, c.out]],
  ['GRAPH_FLOW_TARGET_INVALID', 'yet: a.in, a.side, b.side, c.in,', ({ a, c }) => [a.out, c.inn]],
  ['GRAPH_FLOW_TARGET_INVALID', 'an object', ({ a, c }) => [a.out, c]],
  ['GRAPH_FLOW_TARGET_INVALID', 'by its index, such as c.in', ({ a, c }) => [a.out, [c.in]]],
  ['GRAPH_HANDLE_INVALID', 'another graph', ({ a }) => [a.out, smallGraph().c.in]],
  ['GRAPH_FLOW_DUPLICATE', 'b.in', ({ a, b }) => [a.out, b.in]],
  ['GRAPH_INPUT_FANIN_UNSUPPORTED', 'fed by a.out', ({ b, c }) => [c.out, b.in]],
  ['GRAPH_DIRECT_CYCLE', 'b.out to a.in', ({ a, b }) => [b.out, a.in]],
  ['GRAPH_DIRECT_CYCLE', 'c.out to c.in', ({ c }) => [c.out, c.in]],
  ['GRAPH_PORT_BOUND_INVALID', "'blocking'", ({ a, c }) => [a.out, c.in, { queuePolicy: 'x' }]],
  ['GRAPH_OPTION_UNKNOWN', "mean 'queueDepth'", ({ a, c }) => [a.out, c.in, { queuedepth: 1 }]],
  ['GRAPH_OPTION_UNKNOWN', 'not 4', ({ a, c }) => [a.out, c.in, 4]],
])('%s: %s', (token, text, ends) => {
  const small = smallGraph();
  refusedBy(small.graph, () => small.graph.addFlow(...ends(small)), token, text);
  small.graph.addFlow(small.b.out, small.c.in);
});

test.each([0, -1, 1.5, Number.NaN, '2', null, limits.queueDepth + 1, 2 ** 31])(
  'a depth of %s is refused',
  (queueDepth) => {
    const { graph, a, c } = smallGraph();
    refusedBy(graph, () => graph.addFlow(a.out, c.in, { queueDepth }), 'GRAPH_PORT_BOUND_INVALID');
  },
);

function connect(from, to) {
  const graph = new Graph('pair');
  const [a, b] = [graph.op(Relay, 'a', from), graph.op(Relay, 'b', to)];
  return [graph, () => graph.addFlow(a.out, b.in)] as const;
}

test.each([
  [t.u32, t.f64],
  [t.struct('A', { x: t.u8 }), t.struct('B', { x: t.u8 })],
  [t.struct('A', { x: t.u8, y: t.u8 }), t.struct('A', { y: t.u8, x: t.u8 })],
  [t.struct('A', { 'x:u8,y': t.u8 }), t.struct('A', { x: t.u8, y: t.u8 })],
  [t.array(t.array(t.u8, 2), 3), t.array(t.array(t.u8, 3), 2)],
  [t.message('A'), t.local('A')],
  [t.message('A'), t.message('B')],
  [t.tensor(), t.u8],
])('$identity does not flow into another type', (from, to) => {
  refusedBy(...connect(from, to), 'GRAPH_PORT_TYPE_MISMATCH', to.identity);
});

test("tensors connect when the producer's spec satisfies the consumer's", () => {
  const exact = t.tensor({ dtype: 'u8', shape: [2, 3] });
  const bounded = t.tensor({ dtype: 'u8', shape: [2, { max: 3 }] });
  for (const to of [bounded, t.tensor()]) expect(connect(exact, to)[1]().input.type).toBe(to);
  const conflict = 'GRAPH_TENSOR_LAYOUT_EDGE_CONFLICT';
  refusedBy(...connect(bounded, exact), conflict, 'shape[1] is <=3, not 3');
  refusedBy(...connect(exact, t.tensor({ memory: 'gpu' })), conflict, 'memory_kind');
});

const Junction = withFields((inputs) => ({
  ins: Array.from({ length: inputs }, () => new Input(t.u8)),
  out: new Output(t.u8),
}));

test('a flow is refused exactly when a naive search finds a cycle', () => {
  const edges = fc.array(fc.tuple(fc.nat(11), fc.nat(11)), { maxLength: 50, size: 'max' });
  const property = fc.property(edges, (pairs) => {
    const graph = new Graph('random');
    const nodes = Array.from({ length: 12 }, (_, i) => graph.op(Junction, `n${i}`, pairs.length));
    const kept = [];
    for (const [index, [from, to]] of pairs.entries()) {
      const reached = new Set([to]);
      for (const node of reached) for (const [a, b] of kept) if (a === node) reached.add(b);
      const add = () => graph.addFlow(nodes[from].out, nodes[to].ins[index]);
      if (reached.has(from)) expect(add).toThrow('GRAPH_DIRECT_CYCLE');
      else {
        add();
        kept.push([from, to]);
      }
    }
    expect(graph.view().flows).toHaveLength(kept.length);
  });
  fc.assert(property, { numRuns: 200 });
});

test('cycles are still found once one gap in the order has been divided past a double', () => {
  const graph = new Graph('squeezed');
  const [first, last] = [graph.op(Junction, 'first', 1), graph.op(Junction, 'last', 300)];
  const ballast = [0, 1, 2].map((i) => graph.op(Relay, `ballast${i}`, t.u8));
  for (const [i, relay] of ballast.entries()) graph.addFlow((ballast[i - 1] ?? last).out, relay.in);
  let tail = first;
  for (let i = 0; i < 300; i++) {
    const next = graph.op(Junction, `n${i}`, 2);
    graph.addFlow(tail.out, next.ins[0]);
    graph.addFlow(next.out, last.ins[i]);
    expect(() => graph.addFlow(last.out, next.ins[1])).toThrow('GRAPH_DIRECT_CYCLE');
    expect(() => graph.addFlow(next.out, first.ins[0])).toThrow('GRAPH_DIRECT_CYCLE');
    tail = next;
  }
});

test('a chain of 10,000 wired against its order overflows no stack', () => {
  const graph = new Graph('long');
  const nodes = Array.from({ length: 10_000 }, (_, i) => graph.op(Relay, `n${i}`));
  for (let i = 1; i < nodes.length; i++) graph.addFlow(nodes[i].out, nodes[i - 1].in);
  expect(() => graph.addFlow(nodes[0].out, nodes.at(-1).in)).toThrow('GRAPH_DIRECT_CYCLE');
});
