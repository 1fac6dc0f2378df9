import { compile } from '@hsdk/compile';
import {
  Contract,
  Graph,
  hz,
  Input,
  Operator,
  Output,
  onClock,
  onReady,
  SimulatedClock,
  t,
} from '@hsdk/graph';

export const Frame = t.tensor({ dtype: 'u8', shape: [4, 4] });

export const clocked = () => new Graph('rig', { defaultClock: new SimulatedClock() });

export const when = (trigger) => new Contract().trigger(trigger);

/** An operator class with the fields that `fields` makes, and the contract that `contract` does. */
export function operator(fields, contract?) {
  class Made extends Operator {
    constructor() {
      super();
      Object.assign(this, fields());
    }
    compute() {}
  }
  if (contract) {
    Made.prototype.contract = function () {
      return contract(this);
    };
  }
  return Made;
}

/** A source that ticks at `rate` Hz, or else has no known rate. */
export const source = (type = t.f64, rate?, options?) =>
  operator(
    () => ({ out: new Output(type, options) }),
    () => when(rate ? onClock({ rate: hz(rate) }) : onReady()),
  );

export const relay = (type = t.f64, options?) =>
  operator(() => ({ in: new Input(type), out: new Output(type, options) }));

export const sink = (type = t.f64, options?) => operator(() => ({ in: new Input(type, options) }));

/**
 * Compiles an operator `op` with an input for each key of `inputs`. Each is fed by a source of its
 * own, unless it says `fed: false`.
 */
export function fuse(contract, inputs = { a: {}, b: {} }, options?) {
  const graph = clocked();
  const entries = Object.entries(inputs);
  const fields = () => ({
    ...Object.fromEntries(
      entries.map(([name, it]) => [name, new Input(it.type ?? t.f64, it.port)]),
    ),
    out: new Output(t.f64),
  });
  const op = graph.op(operator(fields, contract), 'op');
  for (const [name, { type, rate, output, flow, fed = true }] of entries) {
    if (fed) graph.addFlow(graph.op(source(type, rate, output), name).out, op[name], flow);
  }
  return compile(graph, options);
}

/** Compiles an operator `op` in a graph of its own. */
export function alone(fields, contract?, graph = clocked()) {
  graph.op(operator(fields, contract), 'op');
  return compile(graph);
}

/** Connects operators in a row, named n0, n1 and so on. */
export function chain(classes, flow?, graph = clocked()) {
  const handles = classes.map((Class, index) => graph.op(Class, `n${index}`));
  for (const [index, next] of handles.slice(1).entries()) {
    graph.addFlow(handles[index].out, next.in, flow);
  }
  return graph;
}

/** Compiles an operator `op` whose input `b` comes from a source on the second clock, through `steps`. */
export function onTwoClocks(first, second, contract?, steps = []) {
  const graph = new Graph('rig', { defaultClock: first });
  const clock = graph.addClock('other', second);
  const ticks = () => when(onClock({ rate: hz(10), clock }));
  let { out } = graph.op(
    operator(() => ({ out: new Output(t.f64) }), ticks),
    'b',
  );
  for (const [index, Step] of steps.entries()) {
    const step = graph.op(Step, `step${index}`);
    graph.addFlow(out, step.in);
    out = step.out;
  }
  const op = graph.op(
    operator(() => ({ a: new Input(t.f64), b: new Input(t.f64) }), contract),
    'op',
  );
  graph.addFlow(graph.op(source(), 'a').out, op.a);
  graph.addFlow(out, op.b);
  return compile(graph);
}

export const tokensOf = (plan) => plan.diagnostics().map(({ token }) => token);

/** The operator, input or output at a path. */
export function at(plan, path) {
  const { operators, inputs, outputs } = plan.graph();
  return [...operators, ...inputs, ...outputs].find((it) => it.path === path);
}
