import { compile } from '@hsdk/compile';
import {
  drainAll,
  Graph,
  Inbox,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onAligned,
  onClock,
  onEach,
  onNotified,
  onPredicate,
  onReady,
  onWindow,
  previous,
  safeDefault,
  skip,
  t,
} from '@hsdk/graph';
import { describe, expect, test } from 'vitest';
import { Rig, when } from './fixtures/rig.ts';

const feedback = { feedback: true };
const recent = latestWithin({ maxAge: ms(50) });
const tick = onClock({ period: ms(10) });

/** Notes what comes back on `back`, and emits that plus one. */
function head(rig, contract, { name = 'head', driver, emits = 1 } = {}) {
  const seen = [];
  const ports = () => ({
    ...(driver && { in: new Input(t.f64) }),
    back: new Input(t.f64),
    out: new Output(t.f64, { maxEmitsPerCompute: emits }),
  });
  const op = rig.op(name, ports, {
    contract() {
      return contract(this);
    },
    compute() {
      const got = this.back.receiveData();
      seen.push(got.ok ? got.value : this.back.reason);
      for (let count = 0; count < emits; count++) this.out.emit((got.value ?? 0) + 1).unwrap();
    },
  });
  if (driver) rig.graph.addFlow(driver, op.in);
  return { op, seen };
}

function loop(rig, contract, { delay = 0, keeps, ...options } = {}) {
  const { op, seen } = head(rig, contract, options);
  rig.graph.addFlow(rig.slow('relay', op.out, delay, {}, keeps).out, op.back, feedback);
  return seen;
}

const tokensOf = (rig) =>
  compile(rig.graph)
    .diagnostics()
    .map(({ token }) => token);

describe('a loop read by time', () => {
  const ticking = (it) => when(tick).input(it.back, recent).onMissing(it.back, safeDefault(0));

  test.each(['a', 'z'])(
    'gives tick k the answer to tick k − 1, for a plant named %s',
    async (name) => {
      const rig = new Rig();
      const seen = loop(rig, (it) => ticking(it).completeAfter(4), { name });
      expect(await rig.run()).toMatchObject({ state: 'completed', tokens: [], lost: 0 });
      expect(seen).toEqual([0, 1, 2, 3]);
    },
  );

  test('counts no answer as late', async () => {
    const rig = new Rig();
    loop(rig, (it) => ticking(it).completeAfter(4));
    expect((await rig.run()).inputs['head.back']).toMatchObject({ delivered: 3, late: 0 });
  });

  test('is drained from its head, which gets a last tick on its safe default', async () => {
    const rig = new Rig();
    const seen = loop(rig, ticking);
    expect(await rig.run({ duration: ms(35) })).toMatchObject({ state: 'requestedCompleted' });
    expect(seen).toEqual([0, 1, 2, 3, 0]);
  });

  test('does not keep an operator going whose other inputs have ended', async () => {
    const rig = new Rig();
    const contract = (it) => when(tick).input(it.in, recent).input(it.back, drainAll());
    loop(rig, contract, { driver: rig.timed('sensor', [0, 15]).out });
    expect(await rig.run()).toMatchObject({ state: 'completed', tokens: [] });
  });

  test('is not waited for by onWindow', async () => {
    const rig = new Rig();
    const contract = (it) =>
      when(onWindow({ anchor: it.in, maxWait: ms(900) })).input(it.back, recent);
    const seen = loop(rig, contract, { driver: rig.timed('sensor', [0, 10, 20]).out, delay: 1 });
    await rig.run({ duration: ms(100) });
    expect(seen).toEqual(['NeverSeen', 1, 2]);
  });

  test('never holds its producer', async () => {
    const rig = new Rig();
    const { op } = head(rig, (it) => ticking(it).completeAfter(3), { emits: 4 });
    const relay = rig.slow('relay', op.out, 0);
    rig.graph.addFlow(relay.out, op.back, { feedback: true, queueDepth: 1 });
    expect((await rig.run()).outputs['relay.out'].emitted).toBe(12);
  });
});

describe('previous', () => {
  const stepping = (it) => when(onEach(it.in)).input(it.back, previous(10));

  test('waits for a slow loop', async () => {
    const rig = new Rig();
    const seen = loop(rig, stepping, { driver: rig.counter('count', 4).out, delay: 80 });
    expect(await rig.run()).toMatchObject({ state: 'completed', tokens: [], lost: 0 });
    expect(seen).toEqual([10, 11, 12, 13]);
  });

  test('gives a skipped candidate nothing', async () => {
    const rig = new Rig();
    const isOdd = (it) => () => it.in.receiveData().unwrap() % 2 === 1;
    const contract = (it) =>
      when(onPredicate({ evaluateOn: onEach(it.in), when: isOdd(it), firing: 'everyTrue' })).input(
        it.back,
        previous(10),
      );
    const seen = loop(rig, contract, { driver: rig.counter('count', 6).out });
    await rig.run();
    expect(seen).toEqual([10, 11, 12]);
  });

  test('keeps two operators that feed each other in step', async () => {
    const rig = new Rig();
    const from = (initial) => (it) => when(onReady()).input(it.back, previous(initial));
    const a = head(rig, (it) => from(0)(it).completeAfter(3), { name: 'a' });
    const b = head(rig, from(100), { name: 'b' });
    rig.graph.addFlow(a.op.out, b.op.back, feedback);
    rig.graph.addFlow(b.op.out, a.op.back, feedback);
    expect((await rig.run()).state).toBe('completed');
    expect([a.seen, b.seen]).toEqual([
      [0, 101, 2],
      [100, 1, 102, 3],
    ]);
  });

  test('on an ordinary flow, gives the sample before', async () => {
    const rig = new Rig();
    const { out } = rig.counter('count', 20);
    const rows = rig.join('join', { in: out, back: out }, stepping);
    await rig.run();
    expect(rows).toEqual(rows.map((_, at) => ({ in: at, back: at === 0 ? 10 : at - 1 })));
    expect(rows).toHaveLength(20);
  });

  test('fails when nothing can send its sample', async () => {
    const rig = new Rig();
    const seen = loop(rig, stepping, { driver: rig.counter('count').out, keeps: (it) => it < 12 });
    const { state, tokens, detail } = await rig.run();
    expect([state, tokens, seen]).toEqual(['failed', ['TEMPORAL_FEEDBACK_STALLED'], [10, 11]]);
    expect(detail.message).toContain('relay, on the loop (head, relay), has run without emitting');
  });

  test('waits for a sample that depends on an inbox', async () => {
    const rig = new Rig();
    const { op, seen } = head(rig, stepping, { driver: rig.counter('count', 2).out });
    const device = rig.op(
      'device',
      () => ({ inbox: new Inbox({ capacity: 1 }), out: new Output(t.f64) }),
      {
        contract() {
          return when(onNotified(this.inbox));
        },
        start() {
          setTimeout(() => this.inbox.push(0, 0) && this.inbox.close(), 20);
        },
        compute() {
          return this.out.emit(5);
        },
      },
    );
    const join = rig.op(
      'join',
      () => ({ a: new Input(t.f64), b: new Input(t.f64), out: new Output(t.f64) }),
      {
        contract() {
          return when(onAligned({ ports: [this.a, this.b], window: ms(100) }));
        },
        compute() {
          return this.out.emit(this.b.receiveData().unwrap());
        },
      },
    );
    rig.graph.addFlow(op.out, join.a);
    rig.graph.addFlow(device.out, join.b);
    rig.graph.addFlow(join.out, op.back, feedback);
    expect(await rig.run()).toMatchObject({ state: 'completed', tokens: [] });
    expect(seen).toEqual([10, 5]);
  });

  test('fails when more come than it holds', async () => {
    const rig = new Rig();
    loop(rig, stepping, { driver: rig.timed('sensor', [0, 10]).out, emits: 3 });
    expect(await rig.run()).toMatchObject({
      state: 'failed',
      tokens: ['TEMPORAL_FEEDBACK_OVERFLOW'],
      lost: 1,
    });
  });

  test.each(['head', 'relay'])('begins again when %s restarts', async (path) => {
    const rig = new Rig();
    const seen = loop(rig, stepping, {
      driver: rig.timed('sensor', [0, 10, 20, 30]).out,
      delay: 8,
    });
    const button = rig.op('button', () => ({ in: new Input(t.f64) }), {
      compute: () => void session.restart(path),
    });
    rig.graph.addFlow(rig.timed('press', [15]).out, button.in);
    const session = rig.start();
    expect(await session.wait()).toBe('completed');
    expect(seen).toEqual([10, 11, 10, 11]);
  });
});

test('a loop may pass through an embedded graph', async () => {
  class Double extends Operator {
    in = new Input(t.f64);
    out = new Output(t.f64);
    compute() {
      return this.out.emit(2 * this.in.receiveData().unwrap());
    }
  }
  class Inner extends Graph {
    in = new Input(t.f64);
    out = new Output(t.f64);
    compose() {
      const double = this.op(Double, 'double');
      this.exportInput(this.in, double.in);
      this.exportOutput(this.out, double.out);
    }
  }
  const rig = new Rig();
  const { op, seen } = head(rig, (it) =>
    when(onReady()).input(it.back, previous(0)).completeAfter(4),
  );
  const inner = rig.graph.embed(Inner, 'inner');
  rig.graph.addFlow(inner.out, op.back, feedback);
  rig.graph.addFlow(op.out, inner.in);
  await rig.run();
  expect(seen).toEqual([0, 2, 6, 14]);
});

describe('the compiler refuses', () => {
  const reading = (selector) => (it) => when(tick).input(it.back, selector);

  test('feedback that closes no cycle', () => {
    const rig = new Rig();
    rig.graph.addFlow(rig.counter('count').out, head(rig, reading(recent)).op.back, feedback);
    expect(tokensOf(rig)).toEqual(['GRAPH_FEEDBACK_WITHOUT_CYCLE']);
  });

  test('a loop in which nothing says who runs first', () => {
    const rig = new Rig();
    const [a, b] = ['a', 'b'].map((name) => head(rig, reading(recent), { name }).op);
    rig.graph.addFlow(a.out, b.back, feedback);
    rig.graph.addFlow(b.out, a.back, feedback);
    expect(compile(rig.graph).diagnostics()[0].detail.message).toContain('runs first');
  });

  test.each([
    ['TEMPORAL_FEEDBACK_DRIVES', (it) => when(onEach(it.back))],
    ['TEMPORAL_FEEDBACK_NEVER_STARTS', (it) => reading(recent)(it).onMissing(it.back, skip())],
    [
      'TEMPORAL_PREVIOUS_INVALID',
      (it) => reading(previous(0))(it).onMissing(it.back, safeDefault()),
    ],
    ['TEMPORAL_DEFAULT_INVALID', reading(previous('text'))],
  ])('%s', (token, contract) => {
    const rig = new Rig();
    loop(rig, contract);
    expect(tokensOf(rig)).toEqual([token]);
  });

  test('previous on a flow that drops', () => {
    const rig = new Rig();
    const { op } = head(rig, reading(previous(0)));
    rig.graph.addFlow(op.out, op.back, { feedback: true, queuePolicy: 'dropOldest' });
    expect(tokensOf(rig)).toEqual(['TEMPORAL_PREVIOUS_INVALID']);
  });
});
