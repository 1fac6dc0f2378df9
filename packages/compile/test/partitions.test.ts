import { compile, diffPlans } from '@hsdk/compile';
import {
  Contract,
  Graph,
  Input,
  Operator,
  Output,
  onReady,
  type PayloadType,
  RealtimeClock,
  t,
} from '@hsdk/graph';
import { expect, test } from 'vitest';

const Frame = t.tensor({ dtype: 'u8', shape: [8] });

class Source extends Operator {
  readonly out: Output;

  constructor(type: PayloadType) {
    super();
    this.out = new Output(type);
  }

  override contract() {
    return new Contract().trigger(onReady());
  }

  compute() {}
}

class Relay extends Operator {
  readonly in: Input;
  readonly out: Output;

  constructor(type: PayloadType) {
    super();
    this.in = new Input(type);
    this.out = new Output(type, { forwards: type.kind === 'tensor' ? [this.in] : [] });
  }

  compute() {}
}

class Collector extends Relay {
  static readonly callerThreadOnly = true;
}

/** source ──▶ a ──▶ b */
function chain(type: PayloadType = t.f64, Last = Relay) {
  const graph = new Graph('chain', { defaultClock: new RealtimeClock() });
  const source = graph.op(Source, 'source', type);
  const a = graph.op(Relay, 'a', type);
  const b = graph.op(Last, 'b', type);
  graph.addFlow(source.out, a.in);
  graph.addFlow(a.out, b.in);
  return { graph, source, a, b };
}

const tokensOf = (graph: Graph, options = {}) =>
  compile(graph, options)
    .diagnostics()
    .map(({ token }) => token);

test('partitions are numbered by name, and flows between them are rings', () => {
  const [one, other] = [chain(), chain()];
  const before = compile(one.graph);
  one.graph.partition('z', [one.source]);
  one.graph.partition('y', [one.a, one.b]);
  other.graph.partition('y', [other.b, other.a]);
  other.graph.partition('z', [other.source]);
  const plan = compile(one.graph);
  const { partitions, operators, flows, memoryBytes } = plan.graph();
  expect(partitions.map(({ name }) => name)).toEqual(['main', 'y', 'z']);
  expect(operators.map(({ partition }) => partition)).toEqual([2, 1, 1]);
  expect(flows.map(({ carry }) => carry)).toEqual(['ring', 'direct']);
  expect(memoryBytes).toBeGreaterThan(before.graph().memoryBytes);
  expect(compile(other.graph).digest()).toBe(plan.digest());
  expect(diffPlans(before, plan).map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/^a: partition .*main.* → .*y/),
  );
});

test('an embedded graph keeps its own partitions, and the rest of it goes where it is put', () => {
  class Rig extends Graph {
    override compose() {
      this.op(Source, 'free', t.u8);
      this.partition('inner', [this.op(Source, 'placed', t.u8)]);
    }
  }
  const graph = new Graph();
  graph.partition('outer', [graph.embed(Rig, 'rig')]);
  const { operators, partitions } = compile(graph).graph();
  expect(operators.map(({ partition }) => partitions[partition].name)).toEqual([
    'outer',
    'rig/inner',
  ]);
});

test('only a pool whose tensors can reach another thread is shared', () => {
  const { graph, b } = chain(Frame);
  graph.partition('worker', [b]);
  const sharers = compile(graph)
    .graph()
    .outputs.map(({ pool }) => pool?.sharedBy);
  expect(sharers).toEqual([[0, 1], [0, 1], undefined]);
});

test.each([t.local('Socket'), t.tensor({ dtype: 'u8', shape: [8], memory: 'gpu' })])(
  '$name cannot cross',
  (type) => {
    const { graph, a, b } = chain(type);
    graph.partition('worker', [a, b]);
    expect(tokensOf(graph)).toEqual(['PARTITION_PAYLOAD_LOCAL']);
  },
);

test("a sink that fills the caller's objects cannot be on a worker", () => {
  const { graph, b } = chain(t.f64, Collector);
  expect(tokensOf(graph)).toEqual([]);
  graph.partition('worker', [b]);
  expect(tokensOf(graph)).toEqual(['PARTITION_OPERATOR_CALLER_ONLY']);
});

test('maxPartitions bounds the threads that hold operators', () => {
  const graph = new Graph();
  for (let n = 0; n < 64; n++) graph.partition(`p${n}`, [graph.op(Source, `s${n}`, t.u8)]);
  expect(tokensOf(graph)).toEqual([]);
  graph.op(Source, 'onMain', t.u8);
  expect(compile(graph).diagnostics()).toMatchObject([
    { token: 'PARTITION_LIMIT_EXCEEDED', required: 65, provided: 64 },
  ]);
  expect(tokensOf(graph, { maxPartitions: 65 })).toEqual([]);
});

test('a refused partition leaves the graph as it was', () => {
  const { graph, source, a, b } = chain();
  graph.partition('worker', [b]);
  const digest = compile(graph).digest();
  for (const name of ['main', 'worker', 'a.b', '']) {
    expect(() => graph.partition(name, [a])).toThrow('GRAPH_PARTITION_INVALID');
  }
  expect(() => graph.partition('other', [])).toThrow('GRAPH_PARTITION_INVALID');
  expect(() => graph.partition('other', a as never)).toThrow('GRAPH_PARTITION_INVALID');
  expect(() => graph.partition('other', [source, b])).toThrow('GRAPH_PARTITION_OVERLAP');
  expect(() => graph.partition('other', [source, chain().a])).toThrow('GRAPH_HANDLE_INVALID');
  expect(compile(graph).digest()).toBe(digest);
});
