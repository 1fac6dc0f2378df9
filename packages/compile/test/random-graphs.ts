import * as hsdk from '@hsdk/graph';
import fc from 'fast-check';
import { clocked, Frame, operator, when } from './rig.ts';

const { Input, Output, hz, t, ...builders } = hsdk;
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const duration = fc.integer({ min: 0, max: 2e8 }).filter((ns) => ns === 0 || ns >= 1e5);
const rate = fc.constantFrom(1, 29.97, 60, 1000);

const input = fc.record({
  from: fc.nat(),
  selector: fc.constantFrom(
    'exact',
    'latestWithin',
    'drainAll',
    'nearestWithin',
    'bracketedWindow',
  ),
  age: duration,
  flow: fc.record({
    queueDepth: maybe(fc.integer({ min: 1, max: 40 })),
    queuePolicy: fc.constantFrom('blocking', 'dropOldest'),
  }),
});

const node = fc.record({
  name: fc.stringMatching(/^[a-cA-C0-9_é]{1,3}$/),
  trigger: fc.constantFrom('onAnyInput', 'onEach', 'onWindow', 'onAligned', 'onClock', 'onReady'),
  inputs: fc.array(input, { maxLength: 3 }),
  rate,
  wait: duration,
  tensor: fc.boolean(),
  output: fc.record({
    maxEmitsPerCompute: fc.integer({ min: 1, max: 3 }),
    rate: maybe(rate.map(hz)),
  }),
});

/** Operators, each fed by earlier ones, with contracts that can work. */
export const recipes = fc.uniqueArray(node, {
  minLength: 1,
  maxLength: 8,
  selector: (it) => it.name,
});

function contractOf({ trigger: wanted, inputs, rate, wait }, ports) {
  const needs = { onAnyInput: 1, onEach: 1, onWindow: 1, onAligned: 2 }[wanted] ?? 0;
  const kind = ports.length >= needs ? wanted : 'onClock';
  const [argument, drivers] = {
    onAnyInput: [undefined, ports.length],
    onEach: [ports[0], 1],
    onWindow: [{ anchor: ports[0], maxWait: wait }, 1],
    onAligned: [{ ports: ports.slice(0, 2), window: wait }, 2],
  }[kind] ?? [{ rate: hz(rate) }, 0];
  const contract = when(builders[kind](argument));
  for (let i = drivers; i < ports.length; i++) {
    const { selector, age } = inputs[i];
    const allowed = kind === 'onWindow' || !/nearest|bracket/.test(selector) ? selector : 'exact';
    const options =
      allowed === 'bracketedWindow' ? { lookahead: age % 5 } : { maxAge: age, maxSkew: age };
    contract.input(ports[i], builders[allowed](options));
  }
  return contract;
}

/** Composes a recipe. `shuffle` decides the order of the calls. */
export function compose(recipe, shuffle = (calls) => calls) {
  const graph = clocked();
  const typeOf = (index) => (recipe[index].tensor ? Frame : t.f64);
  const feeds = recipe.map(({ inputs }, to) =>
    to === 0 ? [] : inputs.map(({ from, flow }, port) => ({ from: from % to, to, port, flow })),
  );
  const handles = [];
  for (const [index, it] of shuffle([...recipe.entries()])) {
    const fields = () => {
      const ins = feeds[index].map(({ from }) => new Input(typeOf(from)));
      const forwards = it.tensor ? ins.filter(({ type }) => type === Frame) : [];
      return { ins, out: new Output(typeOf(index), { ...it.output, forwards }) };
    };
    handles[index] = graph.op(
      operator(fields, (op) => contractOf(it, op.ins)),
      it.name,
    );
  }
  for (const { from, to, port, flow } of shuffle(feeds.flat())) {
    graph.addFlow(handles[from].out, handles[to].ins[port], flow);
  }
  for (const name of shuffle(['x', 'y'])) graph.addClock(name, new hsdk.ManualClock());
  return graph;
}
