import { compile } from '@hsdk/compile';
import { Graph, Inbox, Input, Operator, SimulatedClock, t } from '@hsdk/graph';
import {
  buildContract,
  buildGraph,
  compileProperties,
  contracts,
  graphs,
  schedules,
} from '@hsdk/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test.each(Object.entries(compileProperties(graphs(), buildGraph)))('random graphs: %s', (_, it) => {
  fc.assert(it, { numRuns: 50 });
});

test('a builder that does not repeat itself, or makes a bad graph, is found out', () => {
  class Sink extends Operator {
    in = new Input(t.f64);
    compute() {}
  }
  let serial = 0;
  const properties = compileProperties(fc.constant(0), () => {
    const graph = new Graph('g', { defaultClock: new SimulatedClock() });
    graph.op(Sink, `sink${serial++}`);
    return graph;
  });
  const failing = Object.keys(properties).filter((name) => fc.check(properties[name]).failed);
  expect(failing).toEqual(['compiles', 'repeatable']);
});

test("a contract lacks nothing but its flows, on a user's own operator", () => {
  class Own extends Operator {
    constructor(sketch) {
      super();
      this.sketch = sketch;
      this.inputs = sketch.inputs.map(() => new Input(t.f64));
      if (sketch.trigger.kind === 'onNotified') this.inbox = new Inbox({ capacity: 1 });
    }
    contract() {
      return buildContract(this.sketch, this);
    }
    compute() {}
  }
  const property = fc.property(contracts(), (sketch) => {
    const graph = new Graph('g', { defaultClock: new SimulatedClock() });
    graph.op(Own, 'own', sketch);
    const tokens = compile(graph)
      .diagnostics()
      .map(({ token }) => token);
    expect(tokens).toEqual(sketch.inputs.map(() => 'TEMPORAL_INPUT_UNCONNECTED'));
  });
  fc.assert(property, { numRuns: 200 });
});

test('schedules arrive in order, and only untidy ones step back', () => {
  const stepsBack = (key) => (list) => list.some((it, at) => at > 0 && it[key] < list[at - 1][key]);
  const [tidy, untidy] = [true, false].map((it) => fc.sample(schedules({ tidy: it }), 200));
  expect([...tidy, ...untidy].some(stepsBack('atMs'))).toBe(false);
  expect([tidy, untidy].map((it) => it.some(stepsBack('captureMs')))).toEqual([false, true]);
});
