import { Graph, Input, Output, SimulatedClock, t } from '@hsdk/graph';
import { expect, test } from 'vitest';
import { flowsOf, Relay, refused, refusedBy, smallGraph } from './support.ts';

class Pair extends Graph {
  readonly in = new Input(t.u32, { queueDepth: 7 });
  readonly out = new Output(t.u32);
  compose() {
    this.setDefaultClock(this.importClock('time'));
    const [first, second] = [this.op(Relay, 'first'), this.op(Relay, 'second')];
    this.addFlow(first.out, second.in);
    this.exportInput(this.in, first.in);
    this.exportInput(this.in, second.side);
    this.exportOutput(this.out, second.out);
  }
}

class Wrapped extends Graph {
  readonly in = new Input(t.u32);
  readonly out = new Output(t.u32);
  compose() {
    const pair = this.embed(Pair, 'pair');
    this.bindClock(pair, 'time', this.importClock('outer'));
    this.exportInput(this.in, pair.in);
    this.exportOutput(this.out, pair.out);
  }
}

test('flows reach inner ports directly, through any nesting, with the exported depth', () => {
  const { graph, b, c } = smallGraph();
  const rig = graph.embed(Wrapped, 'rig');
  graph.addFlow(b.out, rig.in);
  graph.addFlow(rig.out, c.in);
  expect(flowsOf(graph)).toEqual([
    'rig/pair/first.out>rig/pair/second.in',
    'a.out>b.in',
    'b.out>rig/pair/first.in',
    'b.out>rig/pair/second.side',
    'rig/pair/second.out>c.in',
  ]);
  const depths = graph.view().flows.map((it) => it.queueDepth);
  expect(depths).toEqual([undefined, undefined, 7, 7, undefined]);
});

test("a flow's own depth wins, and fan-in and cycles are seen through exports", () => {
  const { graph, a, b, c } = smallGraph();
  const [one, two] = [graph.embed(Wrapped, 'one'), graph.embed(Wrapped, 'two')];
  graph.addFlow(b.out, one.in, { queueDepth: 2 });
  expect(graph.view().flows.at(-1).queueDepth).toBe(2);
  refusedBy(graph, () => graph.addFlow(c.out, one.in), 'GRAPH_INPUT_FANIN_UNSUPPORTED');
  refusedBy(graph, () => graph.addFlow(b.out, one.in), 'GRAPH_FLOW_DUPLICATE');
  refusedBy(graph, () => graph.addFlow(one.out, a.in), 'GRAPH_DIRECT_CYCLE');
  refusedBy(graph, () => graph.addFlow(two.out, two.in), 'GRAPH_DIRECT_CYCLE');
});

test('an imported clock resolves through each binding', () => {
  const graph = new Graph('g');
  const key = graph.addClock('sim', new SimulatedClock());
  const [rig, plain] = [graph.embed(Wrapped, 'rig'), graph.op(Relay, 'plain')];
  expect(graph.view().scopes.map((it) => it.unboundClocks)).toEqual([[], ['outer'], []]);
  expect(graph.view().operators[0].clock).toBeUndefined();
  const invalid = 'GRAPH_CLOCK_KEY_INVALID';
  refusedBy(graph, () => graph.bindClock(rig, 'outre', key), invalid, "mean 'outer'");
  refusedBy(graph, () => graph.bindClock(rig, 'outer', new Graph().importClock('x')), invalid);
  refusedBy(graph, () => graph.bindClock(plain, 'outer', key), 'GRAPH_HANDLE_INVALID');
  graph.bindClock(rig, 'outer', key);
  refusedBy(graph, () => graph.bindClock(rig, 'outer', key), invalid, 'already bound');
  expect(graph.view().operators.map((it) => it.clock)).toEqual(['sim', 'sim', undefined]);
});

class Custom extends Graph {
  readonly in = new Input(t.u32);
  readonly out = new Output(t.u32);
  constructor(readonly wire) {
    super();
  }
  compose() {
    this.wire(this, this.op(Relay, 'inner'), this.op(Relay, 'float', t.f64));
  }
}

test.each([
  ['GRAPH_EXPORT_INVALID', 'x.out leads nowhere', (g, it) => g.exportInput(g.in, it.in)],
  ['GRAPH_EXPORT_INVALID', 'Input field', (g, it) => g.exportInput(new Input(t.u32), it.in)],
  ['GRAPH_EXPORT_INVALID', 'already', (g, it) => [1, 2].map(() => g.exportOutput(g.out, it.out))],
  ['GRAPH_INPUT_FANIN_UNSUPPORTED', '', (g, it) => [1, 2].map(() => g.exportInput(g.in, it.in))],
  ['GRAPH_PORT_TYPE_MISMATCH', 'f64', (g, _, float) => g.exportInput(g.in, float.in)],
  ['GRAPH_PORT_TYPE_MISMATCH', 'f64', (g, _, float) => g.exportOutput(g.out, float.out)],
  ['GRAPH_FLOW_TARGET_INVALID', '', (g, it) => g.exportInput(g.in, it.out)],
])('%s %s', (token, text, wire) => {
  const { graph } = smallGraph();
  refusedBy(graph, () => graph.embed(Custom, 'x', wire), token, text);
});

test('embed refuses a taken name, an operator, and a graph that embeds itself', () => {
  class InCompose extends Graph {
    compose() {
      this.embed(InCompose, 'again');
    }
  }
  class InConstructor extends Graph {
    readonly again = this.embed(InConstructor, 'again');
  }
  const { graph } = smallGraph();
  refusedBy(graph, () => graph.embed(Pair, 'a'), 'GRAPH_OPERATOR_NAME_DUPLICATE');
  refusedBy(graph, () => graph.embed(Relay, 'x'), 'GRAPH_OPERATOR_CLASS_INVALID');
  refusedBy(graph, () => graph.embed(InCompose, 'x'), 'GRAPH_LIMIT_EXCEEDED');
  refusedBy(graph, () => graph.embed(InConstructor, 'x'), 'GRAPH_LIMIT_EXCEEDED');
  expect(graph.embed(Pair, 'x').in.path).toBe('x.in');
});

test('a graph on its own composes once, and never passes for whole after a failure', () => {
  const pair = new Pair();
  expect(pair.view()).toEqual(pair.view());
  const broken = new Custom(() => JSON.parse('{'));
  expect(() => broken.view()).toThrow(SyntaxError);
  refused(() => broken.view(), 'GRAPH_HANDLE_INVALID');
});
