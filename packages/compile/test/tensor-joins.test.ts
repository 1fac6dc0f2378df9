import { compile } from '@hsdk/compile';
import {
  drainAll,
  exact,
  Input,
  limits,
  ms,
  Output,
  onAligned,
  onAnyInput,
  onEach,
  onWindow,
  t,
} from '@hsdk/graph';
import { describe, expect, it } from 'vitest';
import { at, clocked, Frame, fuse, operator, source, tokensOf, when } from './rig.ts';

const image = (height, width, memory?) =>
  t.tensor({ dtype: 'u8', shape: [height, width, 3], memory });
const FullHd = image(1080, 1920);
const OnGpu = image(1080, 1920, 'gpu');

const contracts = {
  member: (op) => when(onAligned({ ports: [op.a, op.b], window: 0 })),
  anchor: (op) => when(onWindow({ anchor: op.b, maxWait: ms(20) })).input(op.a, exact()),
  history: (op) => when(onEach(op.a)).input(op.b, exact()),
  drain: (op) => when(onEach(op.a)).input(op.b, drainAll()),
  driver: () => when(onAnyInput()),
  selectingDriver: (op) => when(onAnyInput()).input(op.b, exact()),
};

const join = (role, b, options?) => fuse(contracts[role], { a: { rate: 30 }, b }, options);

function sized(...args) {
  const { depth, evidence } = at(join(...args), 'op.b');
  return [depth, evidence.rule];
}

/** Adds an operator that aligns two outputs. */
function align(graph, name, a, b) {
  const fields = () => ({ a: new Input(t.tensor()), b: new Input(t.tensor()) });
  const op = graph.op(operator(fields, contracts.member), name);
  graph.addFlow(a, op.a);
  graph.addFlow(b, op.b);
}

describe('the automatic depth of a join of host tensors', () => {
  it.each(['member', 'anchor', 'history', 'drain'])('is what fits in 256 MiB at a %s', (role) => {
    expect(sized(role, { type: FullHd })).toEqual([43, 'memory']);
    expect(sized(role, { type: FullHd, rate: 30 })).toEqual([43, 'memory']);
    expect(tokensOf(join(role, { type: FullHd }))).toEqual([]);
  });

  it('is from 8 to 1,024, and at least what rates call for', () => {
    expect(sized('member', { type: image(8000, 8000) })).toEqual([8, 'fallback']);
    expect(sized('member', { type: Frame })).toEqual([1024, 'memory']);
    expect(sized('drain', { type: FullHd, rate: 900 })).toEqual([60, 'rate']);
  });

  it('is not for drivers, GPU tensors, the realtime profile or a given depth', () => {
    expect(sized('driver', { type: FullHd })).toEqual([2, 'floor']);
    expect(sized('selectingDriver', { type: FullHd })).toEqual([8, 'fallback']);
    expect(sized('member', { type: OnGpu })).toEqual([8, 'fallback']);
    expect(sized('member', { type: FullHd }, { profile: 'realtime' })).toEqual([8, 'fallback']);
    expect(sized('member', { type: FullHd, port: { queueDepth: 3 } })).toEqual([3, 'input']);
  });

  it('stays within maxQueueDepth, but for the floor and a depth that is given', () => {
    const port = { maxQueueDepth: 4 };
    expect(sized('member', { type: FullHd, port: { maxQueueDepth: 20 } })).toEqual([20, 'memory']);
    expect(sized('drain', { type: FullHd, rate: 900, port })).toEqual([4, 'cap']);
    const output = { maxEmitsPerCompute: 6 };
    expect(sized('member', { type: FullHd, port, output })).toEqual([7, 'cap']);
    expect(sized('member', { type: FullHd, port, flow: { queueDepth: 9 } })).toEqual([9, 'flow']);
    expect(at(join('anchor', { type: FullHd, port }), 'op.b').backlog).toBe(8);
  });

  it('is a guess to the robotics profile, unless there are rates', () => {
    const tokens = (b) => tokensOf(join('history', b, { profile: 'robotics' }));
    expect(tokens({ type: FullHd })).toEqual(['PROFILE_CAPABILITY_UNSATISFIED']);
    expect(tokens({ type: FullHd, rate: 30 })).toEqual([]);
  });

  it('goes by the largest slot that can arrive, through forwarders too', () => {
    const graph = clocked();
    const Either = operator(() => {
      const ins = [new Input(t.tensor()), new Input(t.tensor())];
      return { ins, out: new Output(t.tensor(), { forwards: ins }) };
    });
    const small = graph.op(source(Frame), 'small').out;
    const either = graph.op(Either, 'either');
    graph.addFlow(small, either.ins[0]);
    graph.addFlow(graph.op(source(FullHd), 'large').out, either.ins[1]);
    align(graph, 'join', small, either.out);
    const plan = compile(graph).requireNoErrors();
    expect([at(plan, 'join.a').depth, at(plan, 'join.b').depth]).toEqual([1024, 43]);
  });

  it.each([
    ['memory', FullHd, 200, 21],
    ['slots', Frame, 600, 512],
  ])('shrinks to keep a plan within its limit on %s', (_, type, joins, depth) => {
    const graph = clocked();
    const { out } = graph.op(source(type), 'camera');
    for (let index = 0; index < joins; index++) align(graph, `join${index}`, out, out);
    const plan = compile(graph).requireNoErrors();
    expect(at(plan, 'join0.a').depth).toBe(depth);
    expect(plan.graph().memoryBytes).toBeLessThanOrEqual(limits.planBytes);
  });
});

it.each([
  ['member', 8, 2],
  ['anchor', 8, 2],
  ['history', 8, 8],
  ['drain', null, null],
  ['driver', null, null],
  ['selectingDriver', null, null],
])('the backlog of a %s is %s when blocking, and %s when dropping', (role, blocking, dropping) => {
  const backlogs = (b, options?) =>
    ['blocking', 'dropOldest'].map(
      (queuePolicy) => at(join(role, { ...b, flow: { queuePolicy } }, options), 'op.b').backlog,
    );
  const withoutRoom = [null, dropping === 2 ? 2 : null];
  expect(backlogs({ type: FullHd })).toEqual([blocking, dropping]);
  expect(backlogs({ type: t.f64 })).toEqual(withoutRoom);
  expect(backlogs({ type: OnGpu })).toEqual(withoutRoom);
  expect(backlogs({ type: FullHd }, { profile: 'realtime' })).toEqual(withoutRoom);
  expect(backlogs({ type: FullHd, port: { queueDepth: 20 } })).toEqual([null, null]);
});
