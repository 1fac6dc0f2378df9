import { execFileSync } from 'node:child_process';
import {
  formatDuration,
  Graph,
  ManualClock,
  ms,
  PlaybackClock,
  RealtimeClock,
  SimulatedClock,
  seconds,
  us,
} from '@hsdk/graph';
import { expect, test } from 'vitest';
import { Relay, refused, refusedBy, smallGraph } from './support.ts';

test('a view is frozen, and later changes do not reach it', () => {
  const { graph, b, c } = smallGraph();
  const view = graph.view();
  graph.addFlow(b.out, c.in);
  graph.op(Relay, 'd');
  graph.dispose();
  expect([view.operators.length, view.flows.length]).toEqual([3, 1]);
  const [first] = view.operators;
  expect([view, view.operators, first, first.blueprint].every(Object.isFrozen)).toBe(true);
});

test('a disposed graph refuses every handle', () => {
  const { graph, b, c } = smallGraph();
  graph.dispose();
  refused(() => graph.addFlow(b.out, c.in), 'GRAPH_HANDLE_INVALID', 'disposed');
  refused(() => graph.setParams(b, {}), 'GRAPH_HANDLE_INVALID');
  refused(() => graph.view(), 'GRAPH_HANDLE_INVALID');
});

test('handles and clock keys keep neither their graph nor its arguments alive', () => {
  const script = `
    import { Graph, Input, Operator, Output, RealtimeClock, t } from '@hsdk/graph';
    class Relay extends Operator { in = new Input(t.u8); out = new Output(t.u8); compute() {} }
    function compose() {
      const graph = new Graph('g', { defaultClock: new RealtimeClock() });
      const argument = new Map();
      const [a, b] = [graph.op(Relay, 'a', argument), graph.op(Relay, 'b')];
      globalThis.handles = [a, b, graph.addFlow(a.out, b.in), graph.defaultClock];
      return [graph, argument, a].map((it) => new WeakRef(it));
    }
    const refs = compose();
    await new Promise(setImmediate);
    gc();
    console.log(refs.map((it) => it.deref() !== undefined).join());`;
  const flags = ['--expose-gc', '--input-type=module', '-e', script];
  const alive = execFileSync(process.execPath, flags, { cwd: import.meta.dirname });
  expect(String(alive).trim()).toBe('false,false,true');
});

test('no clock is implied, and the option names its clock "default"', () => {
  expect(smallGraph().graph.view().operators[0].clock).toBeUndefined();
  const graph = new Graph('g', { defaultClock: new RealtimeClock() });
  graph.op(Relay, 'a');
  expect(graph.view().operators[0].clock).toBe('default');
  graph.setDefaultClock(graph.addClock('sim', new SimulatedClock()));
  expect(graph.view().operators[0].clock).toBe('sim');
});

test('a bad clock is refused', () => {
  const clock = new RealtimeClock();
  const graph = new Graph('g', { defaultClock: clock });
  const foreign = new Graph('other', { defaultClock: clock }).defaultClock;
  refusedBy(graph, () => graph.addClock('default', clock), 'GRAPH_CLOCK_NAME_DUPLICATE');
  refusedBy(graph, () => graph.importClock('default'), 'GRAPH_CLOCK_NAME_DUPLICATE');
  refusedBy(graph, () => graph.addClock('a/b', clock), 'GRAPH_CLOCK_KEY_INVALID');
  refusedBy(graph, () => graph.addClock('a', RealtimeClock), 'GRAPH_CLOCK_KEY_INVALID');
  for (const key of [foreign, clock, 'default']) {
    refusedBy(graph, () => graph.setDefaultClock(key), 'GRAPH_CLOCK_KEY_INVALID');
  }
  refused(() => new Graph('g', { clock }), 'GRAPH_OPTION_UNKNOWN', 'defaultClock');
  refused(() => new PlaybackClock({ rate: 2 }), 'GRAPH_OPTION_UNKNOWN', 'speed');
  expect(() => new PlaybackClock({ speed: 0 })).toThrow('above 0');
  expect(() => new SimulatedClock({ epochNs: 5 })).toThrow('bigint');
});

test('a manual clock tells its runs of each advance, and waits for them', async () => {
  const clock = new ManualClock();
  const heard = [];
  const leave = clock.follow(async (step) => {
    await new Promise(setImmediate);
    heard.push(step);
  });
  await clock.advance(ms(2));
  leave();
  await clock.advance(ms(3));
  expect(heard).toEqual([2e6]);
  expect(() => clock.advance(ms(-1))).toThrow('cannot advance');
});

test('durations are whole nanoseconds', () => {
  expect([us(1.0004), ms(0.1), seconds(1 / 60)]).toEqual([1000, 100_000, 16_666_667]);
  expect([seconds(1 / 60), 12, seconds(-2)].map(formatDuration)).toEqual([
    '16.667 ms',
    '12 ns',
    '-2 s',
  ]);
});

test.each([{ speed: 0 }, { speed: Object.create(null) }, { epochNs: 5 }])(
  'a clock refuses the options %j',
  (options) => expect(() => new PlaybackClock(options)).toThrow('GRAPH_OPTION_INVALID'),
);
