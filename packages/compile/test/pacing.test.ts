import { compile } from '@hsdk/compile';
import {
  exact,
  hz,
  Inbox,
  Input,
  Output,
  onClock,
  onEach,
  onNotified,
  onReady,
  onTimer,
  t,
} from '@hsdk/graph';
import { expect, it } from 'vitest';
import { at, clocked, operator, relay, sink, when } from './rig.ts';

const triggers = {
  onReady: () => onReady(),
  onTimer: () => onTimer(),
  onClock: () => onClock({ rate: hz(10) }),
  onNotified: (op) => onNotified(op.inbox),
};

function addSource(graph, kind, name) {
  const fields = () => ({
    out: new Output(t.f64),
    ...(kind === 'onNotified' && { inbox: new Inbox({ capacity: 1 }) }),
  });
  return graph.op(
    operator(fields, (op) => when(triggers[kind](op))),
    name,
  ).out;
}

function labelAt(graph, path) {
  const plan = compile(graph).requireNoErrors();
  const { pacing, lossless } = plan.graph().flows[at(plan, path).flow];
  return [pacing, lossless];
}

const twoInputs = () => ({ a: new Input(t.f64), b: new Input(t.f64), out: new Output(t.f64) });

/** Feeds `op.a` and `op.b` from two sources, and `end.in` from `op`. */
function twoSources(a, b, contract?, flow?) {
  const graph = clocked();
  const op = graph.op(operator(twoInputs, contract), 'op');
  graph.addFlow(addSource(graph, a, 'a'), op.a);
  graph.addFlow(addSource(graph, b, 'b'), op.b, flow);
  graph.addFlow(op.out, graph.op(sink(), 'end').in);
  return graph;
}

const sideB = (op) => when(onEach(op.a)).input(op.b, exact());

it.each([
  ['onReady', 'onReady', 'unpaced', true],
  ['onReady', 'onTimer', 'paced', true],
  ['onTimer', 'onClock', 'live', false],
  ['onNotified', 'onReady', 'live', false],
])('a merge of %s and %s is %s', (a, b, ...label) => {
  expect(labelAt(twoSources(a, b), 'end.in')).toEqual(label);
});

it('a side input does not drive', () => {
  expect(labelAt(twoSources('onReady', 'onClock', sideB), 'end.in')).toEqual(['unpaced', true]);
});

it('a flow is lossless only if it blocks, and recorded data drives both of its ends', () => {
  expect(labelAt(twoSources('onTimer', 'onReady', sideB), 'op.b')).toEqual(['unpaced', true]);
  expect(labelAt(twoSources('onClock', 'onReady', sideB), 'op.b')).toEqual(['unpaced', false]);
  const dropping = twoSources('onReady', 'onReady', sideB, { queuePolicy: 'dropOldest' });
  expect(labelAt(dropping, 'op.b')).toEqual(['unpaced', false]);
  const ticking = (op) => when(triggers.onClock()).input(op.a, exact()).input(op.b, exact());
  expect(labelAt(twoSources('onReady', 'onReady', ticking), 'op.b')).toEqual(['unpaced', false]);
});

it.each([
  ['blocking', 'paced'],
  ['dropOldest', 'live'],
])('what follows a %s import is %s', (queuePolicy, pacing) => {
  const graph = clocked();
  const step = graph.op(relay(), 'step');
  graph.addFlow(graph.importTopic('ipc://imu', t.f64, { name: 'imu' }), step.in, { queuePolicy });
  graph.addFlow(step.out, graph.op(sink(), 'end').in);
  expect(labelAt(graph, 'end.in')).toEqual([pacing, false]);
});
