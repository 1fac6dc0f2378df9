import { Graph, Input, Operator, Output, type PayloadType, t } from '@hsdk/graph';
import { expect } from 'vitest';

export class Relay extends Operator {
  readonly in: Input;
  readonly side: Input;
  readonly out: Output;
  constructor(type: PayloadType = t.u32) {
    super();
    this.in = new Input(type);
    this.side = new Input(type);
    this.out = new Output(type);
  }
  compute() {}
}

/** An operator class whose instances have the fields that `make` gives. */
export function withFields(make: (...args) => object) {
  return class extends Operator {
    constructor(...args) {
      super();
      Object.assign(this, make(...args));
    }
    compute() {}
  };
}

/** Expects a refusal with this token, and gives it. */
export function refused(call: () => unknown, token: string, text = '') {
  let error: Error | undefined;
  try {
    call();
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toMatchObject({ name: 'RuntimeError', token });
  expect(error.message.startsWith(token)).toBe(true);
  expect(error.message).toContain(text);
  return error;
}

/** Also expects the graph to be as it was. */
export function refusedBy(graph: Graph, call: () => unknown, token: string, text = '') {
  const before = graph.view();
  const error = refused(call, token, text);
  expect(graph.view()).toEqual(before);
  return error;
}

/** A graph's flows, as `a.out>b.in`. */
export function flowsOf(graph: Graph) {
  return graph
    .view()
    .flows.map(({ from, to }) => `${from.operator}.${from.port}>${to.operator}.${to.port}`);
}

/** The parameter values that are set, by operator path. */
export function paramsOf(graph: Graph) {
  const { operators } = graph.view();
  return Object.fromEntries(
    operators.map((it) => [it.path, Object.fromEntries(it.blueprint.params)]),
  );
}

/** A graph with `a.out` feeding `b.in`, and `c` unconnected. */
export function smallGraph() {
  const graph = new Graph('small');
  const [a, b, c] = ['a', 'b', 'c'].map((name) => graph.op(Relay, name));
  graph.addFlow(a.out, b.in);
  return { graph, a, b, c };
}
