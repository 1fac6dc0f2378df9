import {
  Contract,
  Graph,
  hz,
  Inbox,
  Input,
  latestWithin,
  limits,
  ms,
  Operator,
  Output,
  onEach,
  Param,
  t,
} from '@hsdk/graph';
import { bindPort, buildOperator, createCell, operatorSignature } from '@hsdk/graph/backend';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { flowsOf, Relay, refused, refusedBy, smallGraph, withFields } from './support.ts';

const build = (Class) => buildOperator({ Class, args: [], params: new Map() }, 'op');

test.each(['__proto__', 'constructor', `it's "q" \\ \${x}`, 'caméra 📷', 'x'.repeat(256)])(
  'the name %s works for an operator and for a port',
  (name) => {
    class Odd extends Operator {
      setup(spec) {
        spec.input(new Input(t.u32), name);
      }
      compute() {}
    }
    const graph = new Graph(name);
    graph.addFlow(graph.op(Relay, 'a').out, graph.op(Odd, name)[name]);
    expect(flowsOf(graph)).toEqual([`a.out>${name}.${name}`]);
  },
);

test.each([
  '',
  ' ',
  'a/b',
  'a.b',
  'a\nb',
  'a\u2028b',
  '\x1b[0m',
  '\ud800',
  'x'.repeat(257),
  5,
  null,
])('the name %j is refused', (name) => {
  const { graph } = smallGraph();
  refusedBy(graph, () => graph.op(Relay, name), 'GRAPH_OPERATOR_NAME_INVALID');
});

test('a name is used once, and a class must be an operator', () => {
  const { graph } = smallGraph();
  refusedBy(graph, () => graph.op(Relay, 'a'), 'GRAPH_OPERATOR_NAME_DUPLICATE', "'a'");
  for (const Class of [undefined, new Relay(), Date, Graph, class extends Operator {}]) {
    refusedBy(graph, () => graph.op(Class, 'x'), 'GRAPH_OPERATOR_CLASS_INVALID');
  }
});

test("a constructor's own error passes through, and leaves its name free", () => {
  const { graph } = smallGraph();
  const Broken = withFields(() => JSON.parse('{'));
  expect(() => graph.op(Broken, 'x')).toThrow(SyntaxError);
  expect(graph.op(Relay, 'x').out.path).toBe('x.out');
});

test('the operator past the limit is refused', () => {
  const graph = new Graph('huge');
  const Idle = withFields(() => ({}));
  for (let i = 0; i < limits.operators; i++) graph.op(Idle, `n${i}`);
  refused(() => graph.op(Idle, 'more'), 'GRAPH_LIMIT_EXCEEDED', '100000');
});

test('a handle mirrors fields, arrays and records of ports, and nothing else', () => {
  const Many = withFields(() => {
    const main = new Input(t.u8);
    const outs = { '/imu/data': new Output(t.u8) };
    return { all: [main, new Input(t.u8)], main, outs, count: 1, table: [1, { main }] };
  });
  const handle = new Graph('g').op(Many, 'm');
  expect(Object.keys(handle).sort()).toEqual(['all', 'main', 'outs']);
  expect(handle.all.map((port) => port.path)).toEqual(['m.main', 'm.all[1]']);
  expect(handle.outs['/imu/data'].path).toBe('m.outs[/imu/data]');
  expect(Object.isFrozen(handle)).toBe(true);
});

test.each([
  ['a line break in a key', () => ({ ins: { 'a\nb': new Input(t.u8) } })],
  ['a port among other things', () => ({ ins: [new Input(t.u8), undefined] })],
  ['a port two levels down', () => ({ ins: [{ port: new Input(t.u8) }] })],
  ['a parameter in a record', () => ({ gains: { p: new Param(z.number()) } })],
  ['an unnamed port', () => ({ setup: (spec) => spec.input(new Input(t.u8)) })],
  ['one name twice', () => ({ a: new Input(t.u8), setup: (it) => it.input(new Input(t.u8), 'a') })],
])('%s is refused', (_, fields) => {
  const { graph } = smallGraph();
  refusedBy(graph, () => graph.op(withFields(fields), 'x'), 'GRAPH_PORT_NAME_INVALID');
});

test('a member that instances would share is refused', () => {
  const { graph } = smallGraph();
  const out = new Output(t.u8);
  const setup = (spec) => spec.output(out, 'out');
  for (const fields of [{ out }, { setup }, { gain: new Param(z.number()) }]) {
    const Shared = withFields(() => fields);
    refusedBy(graph, () => graph.op(Shared, 'x'), 'GRAPH_PORT_SHARED');
  }
});

test.each([
  ['GRAPH_PORT_BOUND_INVALID', () => new Input(t.u8, { queueDepth: 2 ** 31 })],
  ['GRAPH_PORT_BOUND_INVALID', () => new Input(t.u8, { retain: -1 })],
  ['GRAPH_PORT_BOUND_INVALID', () => new Output(t.u8, { maxEmitsPerCompute: 0 })],
  ['GRAPH_PORT_BOUND_INVALID', () => new Output(t.u8, { rate: 50 })],
  ['GRAPH_PORT_BOUND_INVALID', () => new Output(t.u8, { rate: hz(0) })],
  ['GRAPH_PORT_BOUND_INVALID', () => new Output(t.u8, { onFull: 'drop' })],
  ['GRAPH_PORT_BOUND_INVALID', () => new Output(t.tensor(), { forwards: [undefined] })],
  ['GRAPH_PORT_BOUND_INVALID', () => new Inbox()],
  ['GRAPH_PORT_BOUND_INVALID', () => build(withFields(() => ({ setup: (it) => it.on('go') })))],
  ['GRAPH_PAYLOAD_TYPE_INVALID', () => new Input(t.tensor)],
  ['GRAPH_PAYLOAD_TYPE_INVALID', () => new Output('u8')],
  ['GRAPH_OPTION_UNKNOWN', () => new Input(t.u8, { optinal: true })],
  ['GRAPH_OPTION_UNKNOWN', () => new Output(t.u8, { queueDepth: 1 })],
  ['GRAPH_OPTION_UNKNOWN', () => new Inbox({ capacity: 1, onfull: 'dropOldest' })],
  ['GRAPH_OPTION_UNKNOWN', () => new Param(z.string(), { secret: true })],
])('%s: %s', (token, make) => {
  refused(make, token);
});

test('a port gives NotReady until a run binds it', () => {
  const [input, output, inbox] = [new Input(t.u8), new Output(t.u8), new Inbox({ capacity: 1 })];
  const results = [input.receive(), input.receiveBatch(), output.emit(1), inbox.push(1)];
  expect(results.map((it) => it.error.code)).toEqual(Array(4).fill('NotReady'));
  const cell = createCell('u8');
  bindPort(output, { stage: () => cell, publish: () => [cell.value, cell.time] });
  expect(output.emit(1, 5)).toEqual([1, 5]);
  expect(new Output(t.u8).emit(1).ok).toBe(false);
});

test('setup renames a port and adds hooks in order', () => {
  class Staged extends Relay {
    setup(spec) {
      spec.input(this.side, 'aux');
      spec.on('release', () => {});
      spec.on('allocate', () => {});
    }
  }
  const { inputs, hooks } = build(Staged);
  expect(inputs.map((it) => it.name)).toEqual(['in', 'aux']);
  expect(hooks.map((it) => it.stage)).toEqual(['release', 'allocate']);
});

test('a signature is equal between builds, and tells contracts apart', () => {
  const sign = (driver, side, age) => {
    const built = build(Relay);
    const contract = new Contract()
      .trigger(onEach(built.instance[driver]))
      .input(built.instance[side], latestWithin({ maxAge: ms(age) }));
    return operatorSignature(built, contract);
  };
  expect(sign('in', 'side', 1)).toBe(sign('in', 'side', 1));
  expect(sign('in', 'side', 1)).not.toBe(sign('in', 'side', 2));
  expect(sign('in', 'side', 1)).not.toBe(sign('side', 'in', 1));
});
