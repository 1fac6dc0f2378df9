import { compile } from '@hsdk/compile';
import {
  bracketedWindow,
  Contract,
  drainAll,
  exact,
  Graph,
  hz,
  Inbox,
  Input,
  latestWithin,
  ms,
  nearestWithin,
  Output,
  onAligned,
  onAnyInput,
  onClock,
  onEach,
  onNotified,
  onPredicate,
  onReady,
  onTimer,
  onWindow,
  Param,
  reuseLast,
  SimulatedClock,
  safeDefault,
  seconds,
  skip,
  t,
} from '@hsdk/graph';
import { createTensor, TensorPool } from '@hsdk/tensor';
import { z } from 'zod';
import {
  alone,
  chain,
  clocked,
  Frame,
  fuse,
  onTwoClocks,
  operator,
  sink,
  source,
  when,
} from './rig.ts';

const none = () => ({});
const each = (op) => when(onEach(op.a));
const windowed = (op) => when(onWindow({ anchor: op.a, maxWait: ms(5) }));
const solo = (trigger) => alone(none, () => when(trigger));
const ready = (more) => alone(none, () => more(when(onReady())));
const clockless = (fields, contract) => alone(fields, contract, new Graph());
const missing = (policy, b = {}) =>
  fuse((op) => each(op).input(op.b, exact()).onMissing(op.b, policy), { a: {}, b });
const loose = { fed: false, port: { optional: true } };
const inbox = () => ({ inbox: new Inbox({ capacity: 4 }) });
const tick = onClock({ period: ms(1) });

function forwarding(inType, outType, sentType = inType) {
  const Forwarder = operator(() => {
    const input = new Input(inType);
    return { in: input, out: new Output(outType, { forwards: [input] }) };
  });
  return compile(chain([source(sentType), Forwarder]));
}

function changeable(fields) {
  let builds = 0;
  const Changeable = operator(() => fields(builds++));
  return compile(chain([source(), Changeable, sink()]));
}

class Importer extends Graph {
  compose() {
    this.setDefaultClock(this.importClock('time'));
    chain([source(t.f64, 10), sink()], {}, this);
  }
}

// Each case must give its own token and no other, so that one mistake reads as one problem.
export const cases = {
  TEMPORAL_CLOCK_UNDECLARED: () => [
    compile(chain([source(), sink()], {}, new Graph())),
    compile(chain([source(t.f64, 10), sink()], {}, new Graph())),
    clockless(none, () => when(onTimer())),
    clockless(none, () => when(onPredicate({ evaluateOn: tick, when: () => true }))),
    clockless(inbox, (op) => when(onNotified(op.inbox))),
    clockless(none, () => when(onReady()).maxStartDelay(ms(1), 'drop')),
    clockless(none, () => when(onReady()).restartOnFailure({ attempts: 1 })),
  ],
  TEMPORAL_TRIGGER_MISSING: () => [fuse((op) => new Contract().input(op.b, exact()))],
  TEMPORAL_DRIVER_RESELECTED: () => [
    fuse((op) => each(op).input(op.a, exact()), { a: {} }),
    fuse((op) => windowed(op).input(op.a, exact()), { a: {} }),
    fuse((op) => when(onAnyInput()).input(op.a, exact()), { a: {} }),
    fuse((op) => when(onAligned({ ports: [op.a, op.b], window: ms(1) })).input(op.b, exact())),
  ],
  TEMPORAL_SELECTOR_MISSING: () => [fuse(each), fuse(() => when(tick), { a: {} })],
  TEMPORAL_INPUT_UNCONNECTED: () => [fuse(each, { a: { fed: false } })],
  CLOCK_IMPORT_UNBOUND() {
    const graph = clocked();
    graph.embed(Importer, 'child');
    return [compile(graph), compile(new Importer())];
  },
  RATE_QUEUE_DEPTH_BELOW_HARD_FLOOR: () => [
    fuse(each, { a: { output: { maxEmitsPerCompute: 3 }, flow: { queueDepth: 2 } } }),
    fuse((op) => windowed(op).input(op.b, bracketedWindow()), {
      a: {},
      b: { port: { queueDepth: 2 } },
    }),
  ],
  RATE_QUEUE_DEPTH_BELOW_RECOMMENDATION: () => [
    fuse((op) => each(op).input(op.b, drainAll()), {
      a: { rate: 60 },
      b: { rate: 1000, flow: { queueDepth: 33 } },
    }),
  ],
  PROFILE_CAPABILITY_UNSATISFIED: () => [
    fuse((op) => windowed(op).input(op.b, exact()), undefined, { profile: 'robotics' }),
  ],
  GRAPH_OPERATOR_REBUILD_MISMATCH: () => [
    changeable((n) => ({ in: new Input(t.f64, { queueDepth: n + 1 }), out: new Output(t.f64) })),
    changeable((n) => (n ? {} : { in: new Input(t.f64), out: new Output(t.f64) })),
  ],
  GRAPH_PARAMETER_FIXED_BY_PLAN: () => [
    alone(
      () => ({ rate: new Param(z.number(), { default: 5, mutable: 'runtime' }) }),
      (op) => when(onClock({ rate: hz(op.rate.value) })),
    ),
  ],
  GRAPH_MEMORY_LIMIT_EXCEEDED: () => [
    compile(chain([source(t.tensor({ dtype: 'u8', shape: [2 ** 20, 2 ** 20] }))])),
    fuse(each, { a: { type: t.array(t.f64, 1024), flow: { queueDepth: 2 ** 24 } } }),
  ],
  TENSOR_SLOT_LIMIT_EXCEEDED: () => [
    fuse(each, { a: { type: Frame, flow: { queueDepth: 2 ** 24 } } }),
  ],
  TENSOR_FORWARD_FOREIGN: () => [
    alone(
      () => ({ out: new Output(Frame, { forwards: [new Input(Frame)] }) }),
      () => when(onReady()),
    ),
  ],
  TENSOR_FORWARD_INPUT_NOT_TENSOR: () => [forwarding(t.f64, Frame)],
  TENSOR_FORWARD_OUTPUT_NOT_TENSOR: () => [forwarding(Frame, t.f64)],
  TENSOR_FORWARD_SPEC_CONFLICT: () => [
    ...[
      { dtype: 'f32' },
      { shape: [4] },
      { shape: [4, 5] },
      { shape: [4, { max: 3 }] },
      { memory: 'gpu' },
    ].map((spec) => forwarding(Frame, t.tensor(spec))),
    forwarding(t.tensor(), t.tensor({ dtype: 'f32' }), Frame),
  ],
  TENSOR_RETAIN_NOT_TENSOR: () => [fuse(each, { a: { port: { retain: 1 } } })],
  TENSOR_OUTPUT_UNBOUNDED: () => [compile(chain([source(t.tensor({ dtype: 'u8' }))]))],
  RATE_QUEUE_DEPTH_REQUIRED: () => [
    fuse(
      (op) => each(op).input(op.b, drainAll()),
      { a: {}, b: { type: Frame } },
      { profile: 'realtime' },
    ),
  ],
  RATE_QUEUE_DEPTH_ABOVE_LIMIT: () => [
    fuse((op) => each(op).input(op.b, exact()), { a: { rate: 1 }, b: { rate: 2e6 } }),
    fuse(each, { a: { output: { maxEmitsPerCompute: 2 ** 24 } } }),
  ],
  TEMPORAL_OPERATOR_INERT: () => [alone(none), fuse(undefined, { a: loose })],
  TEMPORAL_CONTRACT_INVALID: () => [
    fuse(() => undefined),
    fuse(async (op) => each(op)),
    alone(() => ({ contract: when(onReady()) })),
  ],
  TEMPORAL_CLAUSE_DUPLICATE: () => [
    ready((it) => it.trigger(onReady())),
    ready((it) => it.completeAfter(1).completeAfter(1)),
    fuse((op) => each(op).input(op.b, exact()).input(op.b, drainAll())),
  ],
  TEMPORAL_OPTION_UNKNOWN: () => [
    missing(reuseLast({ maxAge: ms(1), otherWise: skip() })),
    fuse((op) => windowed(op).input(op.b, bracketedWindow({ lookBehind: 3 }))),
    solo(onClock({ period: ms(1), startsAt: 5n })),
    solo(onClock({ rate: { hz: 1, unit: 1n } })),
    ready((it) => it.restartOnFailure({ attempts: 1, backOff: ms(1) })),
  ],
  TEMPORAL_TRIGGER_INVALID: () => [onReady, null, exact(), { kind: 'toString' }].map(solo),
  TEMPORAL_SELECTOR_INVALID: () => [fuse((op) => each(op).input(op.b, exact))],
  TEMPORAL_POLICY_INVALID: () => [
    missing('skip'),
    missing(reuseLast({ maxAge: ms(1), otherwise: reuseLast({ maxAge: ms(2) }) })),
  ],
  TEMPORAL_DURATION_INVALID: () => [
    ...[Number.NaN, -1, 0.5, Infinity, '5', 5n, undefined].map((maxAge) =>
      fuse((op) => each(op).input(op.b, latestWithin({ maxAge }))),
    ),
    fuse((op) => windowed(op).input(op.b, nearestWithin())),
    fuse((op) => when(onWindow({ anchor: op.a })), { a: {} }),
    fuse((op) => when(onAligned({ ports: [op.a, op.b] }))),
    missing(reuseLast({ maxAge: -1 })),
    solo(onClock({ period: ms(1), startAt: 1.5 })),
    ready((it) => it.maxStartDelay(-1, 'drop')),
  ],
  TEMPORAL_PORT_FOREIGN: () => [
    fuse(() => when(onEach(new Input(t.f64)))),
    ready((it) => it.input(new Input(t.f64), exact())),
  ],
  TEMPORAL_PORT_NOT_INPUT: () => [
    fuse((op) => when(onEach(op.out))),
    fuse((op) => when(onEach(op.c))),
  ],
  TEMPORAL_DRIVER_UNCONNECTED: () => [
    fuse(each, { a: loose }),
    fuse(windowed, { a: loose }),
    fuse((op) => when(onAligned({ ports: [op.a, op.b], window: 0 })), { a: {}, b: loose }),
  ],
  TEMPORAL_DRIVER_MISSING: () => [solo(onAnyInput())],
  TEMPORAL_ALIGNED_PORTS_INVALID: () => [
    fuse((op) => when(onAligned({ ports: [op.a, op.a], window: 0 }))),
    fuse((op) => when(onAligned({ ports: op.a, window: 0 }))),
  ],
  TEMPORAL_PERIOD_INVALID: () =>
    [
      {},
      { period: ms(1), rate: hz(1) },
      { period: 0 },
      { period: 1.5 },
      { rate: 50 },
      { rate: hz(0) },
      { rate: hz(2e9) },
    ].map((options) => solo(onClock(options))),
  TEMPORAL_CLOCK_FOREIGN: () =>
    [clocked().defaultClock, new SimulatedClock()].map((clock) =>
      solo(onClock({ period: ms(1), clock })),
    ),
  TEMPORAL_PREDICATE_INVALID: () =>
    [
      { evaluateOn: onReady() },
      { when: true },
      { when: async () => true },
      { firing: 'always' },
    ].map((bad) => solo(onPredicate({ evaluateOn: tick, when: () => true, ...bad }))),
  TEMPORAL_INBOX_FOREIGN: () => [solo(onNotified(inbox().inbox))],
  TEMPORAL_INBOX_UNUSED: () => [
    alone(inbox, () => when(onReady())),
    alone(
      () => ({ ...inbox(), second: inbox().inbox }),
      (op) => when(onNotified(op.inbox)),
    ),
  ],
  TEMPORAL_SELECTOR_NEEDS_WINDOW: () => [
    fuse((op) => each(op).input(op.b, bracketedWindow())),
    fuse((op) => when(onAnyInput()).input(op.b, nearestWithin({ maxSkew: ms(1) }))),
  ],
  TEMPORAL_BATCH_UNDER_ANY_INPUT: () => [fuse((op) => when(onAnyInput()).input(op.b, drainAll()))],
  TEMPORAL_BRACKET_INVALID: () => [
    fuse((op) => windowed(op).input(op.b, bracketedWindow({ lookahead: -1 }))),
  ],
  TEMPORAL_REUSE_ON_BATCH: () => [
    fuse((op) =>
      windowed(op)
        .input(op.b, bracketedWindow())
        .onMissing(op.b, reuseLast({ maxAge: ms(1) })),
    ),
  ],
  TEMPORAL_CLOCKS_MIXED: () =>
    [
      (op) => each(op).input(op.b, latestWithin({ maxAge: ms(5) })),
      (op) => when(onAligned({ ports: [op.a, op.b], window: 0 })),
      () => when(onAnyInput()).maxStartDelay(ms(1), 'drop'),
      (op) => when(onReady()).input(op.a, drainAll()).input(op.b, drainAll()),
    ].map((contract) => onTwoClocks(new SimulatedClock(), new SimulatedClock(), contract)),
  TEMPORAL_EPOCH_CROSSED: () => [onTwoClocks(new SimulatedClock(), new SimulatedClock())],
  TEMPORAL_POLICY_ON_DRAIN: () => [
    fuse((op) => each(op).onMissing(op.b, skip()).input(op.b, drainAll())),
  ],
  TEMPORAL_POLICY_WITHOUT_SELECTOR: () => [
    fuse((op) => each(op).onMissing(op.a, skip()), { a: {} }),
  ],
  TEMPORAL_DEFAULT_INVALID: () => [
    missing(safeDefault(-1), { type: t.u32 }),
    missing(reuseLast({ maxAge: ms(1), otherwise: safeDefault('0') })),
    missing(safeDefault(createTensor('u8', [4, 5])), { type: Frame }),
    missing(safeDefault(new TensorPool(Frame.spec, 1).allocate().unwrap()), { type: Frame }),
  ],
  TEMPORAL_SKIP_UNCONNECTED: () => [
    missing(skip(), loose),
    missing(reuseLast({ maxAge: ms(1), otherwise: skip() }), loose),
  ],
  TEMPORAL_START_DELAY_POLICY_INVALID: () => [ready((it) => it.maxStartDelay(ms(1)))],
  TEMPORAL_COMPLETE_AFTER_INVALID: () =>
    [-1, 1.5, Infinity].map((n) => ready((it) => it.completeAfter(n))),
  TEMPORAL_RESET_AFTER_INVALID: () => [ready((it) => it.resetAfter(-1))],
  TEMPORAL_RESTART_POLICY_INVALID: () =>
    [
      3,
      { attempts: 0 },
      { attempts: 1, maxBackoff: -1 },
      { attempts: 1, backoff: seconds(2), maxBackoff: ms(1) },
    ].map((policy) => ready((it) => it.restartOnFailure(policy))),
};
