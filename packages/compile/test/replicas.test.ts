import { compile, diffPlans } from '@hsdk/compile';
import {
  Contract,
  Graph,
  hz,
  Inbox,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onClock,
  onEach,
  onPredicate,
  RealtimeClock,
  t,
} from '@hsdk/graph';
import { expect, test } from 'vitest';

const Frame = t.tensor({ dtype: 'u8', shape: [8] });

class Camera extends Operator {
  readonly frame = new Output(Frame);
  override contract() {
    return new Contract().trigger(onClock({ rate: hz(30) }));
  }
  compute() {}
}

class Model extends Operator {
  readonly inputs = { 'input.1': new Input(Frame) };
  readonly outputs = { boxes: new Output(Frame) };
  compute() {}
}

class Sink extends Operator {
  readonly in = new Input(Frame);
  compute() {}
}

const newGraph = () => new Graph('g', { defaultClock: new RealtimeClock() });

function cameras(replicas: number): Graph {
  const graph = newGraph();
  const model = graph.replicate(Model, 'model', { replicas, streams: 2 });
  for (const index of [0, 1]) {
    graph.addFlow(graph.op(Camera, `camera${index}`).frame, model.inputs['input.1'][index]);
    graph.addFlow(model.outputs.boxes[index], graph.op(Sink, `sink${index}`).in);
  }
  return graph;
}

function withSink(Class: typeof Sink) {
  const graph = newGraph();
  graph.addFlow(graph.op(Camera, 'camera').frame, graph.replicate(Class, 'it', { replicas: 3 }).in);
  return compile(graph);
}

test('the plan shows one stage, with a port for each stream and the rate of its camera', () => {
  const plan = compile(cameras(3));
  const { operators, inputs, outputs, flows, partitions } = plan.graph();
  expect(plan.diagnostics()).toEqual([]);
  expect(operators.map(({ path }) => path)).toEqual([
    'camera0',
    'camera1',
    'model',
    'sink0',
    'sink1',
  ]);
  expect(operators[2]).toMatchObject({ className: 'Model', replicas: 3, streams: 2 });
  expect(partitions.map(({ name }) => name)).toEqual(['main', 'model/0', 'model/1', 'model/2']);
  expect(flows.map(({ output, input }) => `${outputs[output].path} ${inputs[input].path}`)).toEqual(
    [
      'camera0.frame model.inputs[input.1][0]',
      'camera1.frame model.inputs[input.1][1]',
      'model.outputs.boxes[0] sink0.in',
      'model.outputs.boxes[1] sink1.in',
    ],
  );
  expect(outputs.map(({ rateHz }) => rateHz)).toEqual([30, 30, 30, 30]);
});

test('a saved plan tells a change of replicas', () => {
  const changes = diffPlans(compile(cameras(2)).json(), compile(cameras(3)));
  expect(changes).toContainEqual(expect.objectContaining({ path: 'model', field: 'replicas' }));
});

test('a problem of the operator is reported once, for the stage', () => {
  class Unbounded extends Sink {
    readonly out = new Output(t.tensor());
  }
  const [problem, ...others] = withSink(Unbounded).diagnostics();
  expect([problem.source, problem.detail?.operatorPath, others]).toEqual([
    { operator: 1, output: 1 },
    'it',
    [],
  ]);
});

test.each<[string, (port: Input) => Contract]>([
  [
    'it runs onClock',
    (port) =>
      new Contract().trigger(onClock({ rate: hz(1) })).input(port, latestWithin({ maxAge: ms(1) })),
  ],
  ['completeAfter', (port) => new Contract().trigger(onEach(port)).completeAfter(3)],
  [
    'rising edge',
    (port) => new Contract().trigger(onPredicate({ evaluateOn: onEach(port), when: () => true })),
  ],
])('a contract is refused: %s', (reason, contractOf) => {
  class Odd extends Sink {
    override contract() {
      return contractOf(this.in);
    }
  }
  const [{ token, detail }] = withSink(Odd).diagnostics();
  expect([token, detail?.message]).toEqual([
    'REPLICA_CONTRACT_UNSUPPORTED',
    expect.stringContaining(reason),
  ]);
});

const sinkWith = (member: () => unknown) =>
  class extends Sink {
    readonly extra = member();
  };

test.each<[string, new () => Operator]>([
  ['it has no input', Camera],
  ['it has 2 inputs (in, extra)', sinkWith(() => new Input(t.f64))],
  ["its inbox 'extra'", sinkWith(() => new Inbox({ capacity: 1 }))],
  ['cannot cross threads', sinkWith(() => new Output(t.local('Thing')))],
  ["onFull: 'refuse'", sinkWith(() => new Output(t.f64, { onFull: 'refuse' }))],
  ["the caller's own objects", Object.assign(class extends Sink {}, { callerThreadOnly: true })],
  ['the same file', Object.assign(class extends Sink {}, { writesFiles: true })],
])('a class is refused, and the graph stays as it was: %s', (reason, Class) => {
  const graph = newGraph();
  expect(() => graph.replicate(Class, 'it', { replicas: 2 })).toThrow(
    expect.objectContaining({
      token: 'GRAPH_REPLICAS_UNSUPPORTED',
      message: expect.stringContaining(reason),
    }),
  );
  expect(graph.view().operators).toEqual([]);
});

test.each([
  {},
  { replicas: 0 },
  { replicas: 1.5 },
  { replicas: '2' },
  { replicas: 2, streams: 1e9 },
])('the options %j are refused', (options) => {
  expect(() => newGraph().replicate(Sink, 'it', options as never)).toThrow(
    expect.objectContaining({ token: 'GRAPH_REPLICAS_INVALID' }),
  );
});
