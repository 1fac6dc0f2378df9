import { compile } from '@hsdk/compile';
import {
  Contract,
  Graph,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onEach,
  onReady,
  RealtimeClock,
  t,
} from '@hsdk/graph';
import { layOut, toDot, toMermaid, toSvg } from '@hsdk/inspector/diagram';
import fc from 'fast-check';
import { expect, test } from 'vitest';

class Source extends Operator {
  readonly out = new Output(t.f64);
  contract() {
    return new Contract().trigger(onReady());
  }
  compute() {}
}

class Join extends Operator {
  readonly in = new Input(t.f64);
  readonly side = new Input(t.f64, { optional: true });
  readonly out = new Output(t.f64);
  contract() {
    return new Contract()
      .trigger(onEach(this.in))
      .input(this.side, latestWithin({ maxAge: ms(5) }));
  }
  compute() {}
}

class Stage extends Graph {
  readonly in = new Input(t.f64);
  readonly side = new Input(t.f64);
  readonly out = new Output(t.f64);
  compose() {
    this.setDefaultClock(this.importClock('clock'));
    const join = this.op(Join, 'join');
    this.exportInput(this.in, join.in);
    this.exportInput(this.side, join.side);
    this.exportOutput(this.out, join.out);
  }
}

/** Each step joins two earlier outputs, perhaps within an embedded graph or on another thread. */
function planOf(steps) {
  const graph = new Graph('steps');
  const clock = graph.addClock('default', new RealtimeClock());
  graph.setDefaultClock(clock);
  const made = [graph.op(Source, 'source')];
  const away = [];
  for (const [index, { from, side, embedded, onWorker }] of steps.entries()) {
    const step = embedded ? graph.embed(Stage, `s${index}`) : graph.op(Join, `s${index}`);
    if (embedded) graph.bindClock(step, 'clock', clock);
    graph.addFlow(made[from % made.length].out, step.in);
    graph.addFlow(made[side % made.length].out, step.side);
    made.push(step);
    if (onWorker) away.push(step);
  }
  if (away.length > 0) graph.partition('worker', away);
  return compile(graph).graph();
}

const small = planOf([{ from: 0, side: 0, embedded: true, onWorker: true }]);
const apart = (a, b) =>
  a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;

test('boxes never overlap, lie in their thread, and flows run from port to port', () => {
  const step = { from: fc.nat(), side: fc.nat(), embedded: fc.boolean(), onWorker: fc.boolean() };
  const holds = fc.property(fc.array(fc.record(step), { maxLength: 10 }), (steps) => {
    const plan = planOf(steps);
    const { operators, groups, flows } = layOut(plan);
    for (const [id, box] of operators.entries()) {
      expect(operators.slice(0, id).every((other) => apart(box, other))).toBe(true);
      const threads = groups.filter((group) => group.kind === 'thread' && !apart(box, group));
      const own = `thread ${plan.partitions[plan.operators[id].partition].name}`;
      expect(threads.map(({ title }) => title)).toEqual(plan.partitions.length > 1 ? [own] : []);
    }
    for (const { id, input } of plan.flows) {
      const end = operators[plan.inputs[input].operator].inputs.find((port) => port.id === input);
      expect(flows[id].path.endsWith(` ${end.x} ${end.y}`)).toBe(true);
      expect(flows[id].path).not.toMatch(/NaN|undefined/);
    }
  });
  fc.assert(holds, { numRuns: 40 });
});

test('Mermaid nests embedded graphs in threads, and tells the kinds of flow apart', () => {
  expect(toMermaid(small)).toBe(`flowchart LR
  subgraph g0["thread main"]
    op0["source<br>Source · onReady"]
  end
  subgraph g1["thread worker"]
    subgraph g2["s0"]
      op1["join<br>Join · onEach"]
    end
  end
  op0 ==>|"out → in (depth 2)"| op1
  op0 -.->|"out → side (depth 8192)"| op1`);
});

test('names stay text in every format', () => {
  const name = '"]<b>&lt;\\N\n%%`\u001b\uffff$$';
  const rename = (part) => ({ ...part, name, className: name });
  const plan = { ...small, name, operators: small.operators.map(rename) };
  plan.inputs = small.inputs.map(rename);
  plan.partitions = small.partitions.map(rename);
  expect(toMermaid(plan)).toContain('#34;#93;#60;b#62;#38;lt#59;#92;N#92;n#37;#37;#96;');
  expect(toMermaid(plan)).toContain('#36;#8203;#36;');
  expect(toDot(plan)).toContain(String.raw`"\"]<b>&amp;lt;\\N\\n%%`);
  expect(toSvg(plan)).toContain('&#34;]&#60;b&#62;&#38;lt;');
  for (const text of [toMermaid(plan), toSvg(plan)]) expect(text).not.toContain('<b>');
  for (const draw of [toMermaid, toDot, toSvg]) expect(draw(plan)).not.toMatch(/[^\P{C}\n]/u);
});

test('an empty graph is drawn, and one too large to lay out is refused', () => {
  expect(toSvg(compile(new Graph('empty')).graph())).toContain('width="0" height="0"');
  const operators = Array(1001).fill(small.operators[0]);
  expect(() => layOut({ ...small, operators })).toThrow(/1001 operators.*use DOT/);
});
