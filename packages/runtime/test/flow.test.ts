import { Graph, Input, ms, Operator, Output, onAnyInput, onClock, onReady, t } from '@hsdk/graph';
import { expect, test } from 'vitest';
import { every, Rig, turn, when } from './fixtures/rig.ts';

/** Runs a source once, with `compute`, into a sink. */
async function emitting(type, compute, options) {
  const rig = new Rig();
  const source = rig.op('source', () => ({ out: new Output(type, options) }), {
    contract: () => when(onReady()).completeAfter(1),
    compute,
  });
  const seen = rig.collect('sink', source.out, undefined, type);
  return { ...(await rig.run()), seen };
}

test('a blocking flow loses nothing, and keeps to its depth', async () => {
  const rig = new Rig();
  const seen = rig.collect(
    'sink',
    rig.slow('slow', rig.counter('source', 50).out, 1, { queueDepth: 3 }).out,
  );
  expect((await rig.run()).inputs['slow.in']).toMatchObject({
    accepted: 50,
    delivered: 50,
    highWater: 3,
  });
  expect(seen).toEqual(every(1, 50));
});

test('dropOldest keeps the newest, and never the place of a sample in use', async () => {
  const rig = new Rig();
  const slow = rig.slow('slow', rig.timed('source', every(1, 10)).out, 100, {
    queueDepth: 2,
    queuePolicy: 'dropOldest',
  });
  const seen = rig.collect('sink', slow.out);
  expect([(await rig.run()).inputs['slow.in'].dropped.overflow, seen]).toEqual([7, [0, 8, 9]]);
});

test("with onFull: 'refuse', no receiver gets a sample that one has no room for", async () => {
  const rig = new Rig();
  const source = rig.op('source', () => ({ out: new Output(t.f64, { onFull: 'refuse' }) }), {
    contract: () => when(onClock({ period: ms(10) })).completeAfter(5),
    compute(ctx) {
      const sent = this.out.emit(ctx.activationTime / 1e6);
      if (!sent.ok && sent.error.code !== 'Backpressured') return sent;
    },
  });
  rig.slow('slow', source.out, 25, { queueDepth: 1 });
  const seen = rig.collect('fast', source.out);
  expect(await rig.run()).toMatchObject({
    state: 'completed',
    outputs: { 'source.out': { emitted: 2, refused: 3 } },
  });
  expect(seen).toEqual([0, 30]);
});

test.each([
  [() => {}, ['RUNTIME_EMIT_UNCHECKED']],
  [turn, ['RUNTIME_EMIT_UNCHECKED']],
  [(result) => result, ['RUNTIME_OPERATOR_CALLBACK_FAILED']],
  [(result) => expect(result.error.code).toBe('ResourceExhausted') && undefined, []],
])('an emit beyond the budget must be looked at (%#)', async (handle, tokens) => {
  const outcome = await emitting(t.u8, function () {
    this.out.emit(1);
    return handle(this.out.emit(2));
  });
  expect(outcome.tokens).toEqual(tokens);
});

test('an emit outside compute() points to Inbox', async () => {
  const rig = new Rig();
  rig.counter('a', 1, {
    start() {
      this.out.emit(1);
    },
  });
  expect(await rig.run()).toMatchObject({
    tokens: ['RUNTIME_EMIT_OUTSIDE_ACTIVATION'],
    detail: { message: expect.stringContaining('Inbox') },
  });
});

test('finish() may emit, and what a finished operator is sent blocks nobody', async () => {
  const rig = new Rig();
  const sum = rig.op('sum', () => ({ in: new Input(t.f64), out: new Output(t.f64), total: 0 }), {
    compute(ctx) {
      this.total += this.in.receiveData().unwrap();
      if (this.total === 6) ctx.complete();
    },
    async finish() {
      await turn();
      return this.out.emit(this.total);
    },
  });
  rig.graph.addFlow(rig.counter('source', 20).out, sum.in);
  const seen = rig.collect('sink', sum.out);
  expect(await rig.run()).toMatchObject({
    state: 'completed',
    inputs: { 'sum.in': { dropped: { unread: 16 } } },
  });
  expect(seen).toEqual([6]);
});

test('a capture time passes down a pipeline unasked', async () => {
  const rig = new Rig();
  const rows = rig.join(
    'j',
    { a: rig.slow('slow', rig.timed('a', [3, 4]).out, 50).out },
    () => when(onAnyInput()),
    (_, op) => op.a.receive().unwrap(),
  );
  await rig.run();
  expect(rows).toMatchObject([
    { captureTime: ms(3), sequence: 0 },
    { captureTime: ms(4), sequence: 1 },
  ]);
});

const Pose = t.struct('Pose', { at: t.array(t.f32, 2), id: t.u64 });

test.each([
  [t.f32, 0.1, Math.fround(0.1)],
  [t.f64, -0, -0],
  [t.i64, -(2n ** 63n), -(2n ** 63n)],
  [t.bool, false, false],
  [t.string, 'é', 'é'],
  [Pose, { at: [0.1, 2], id: 5n }, { at: [Math.fround(0.1), 2], id: 5n }],
  [t.local('Cache'), new Map([[1, 2]]), new Map([[1, 2]])],
])('a value arrives as its type holds it (%#)', async (type, value, expected) => {
  const { seen } = await emitting(type, function () {
    return this.out.emit(value);
  });
  expect(seen).toEqual([expected]);
});

test.each([
  [t.u32, -1],
  [t.u8, 256],
  [t.i32, 1.5],
  [t.u64, 1],
  [t.f64, '1'],
  [t.string, 1],
  [Pose, { at: [1], id: 1n }],
  [Pose, null],
  [t.u8, 1, Number.NaN],
  [t.u8, 1, 5n],
])(
  'what a type cannot hold, or a time that is none, is refused (%#)',
  async (type, value, time) => {
    const { seen, detail } = await emitting(type, function () {
      return this.out.emit(value, time);
    });
    expect([seen, detail.error.code]).toEqual([[], 'InvalidArgument']);
    expect(detail.error.message).toContain('source.out');
  },
);

test('a struct is copied, so that one scratch object serves', async () => {
  const scratch = { at: [0, 0], id: 0n };
  const { seen } = await emitting(
    Pose,
    function () {
      for (; scratch.id < 3n; scratch.id++) this.out.emit(scratch);
    },
    { maxEmitsPerCompute: 3 },
  );
  expect(seen.map(({ id }) => id)).toEqual([0n, 1n, 2n]);
});

test('a message is handed over frozen', async () => {
  const message = { list: [] };
  const { seen } = await emitting(t.message('Note'), function () {
    return this.out.emit(message);
  });
  expect([seen[0], Object.isFrozen(seen[0].list)]).toEqual([message, true]);
});

test('an embedded graph runs as its operators, under their paths', async () => {
  class Double extends Operator {
    in = new Input(t.f64);
    out = new Output(t.f64);
    compute() {
      return this.out.emit(2 * this.in.receiveData().unwrap());
    }
  }
  class Stack extends Graph {
    in = new Input(t.f64);
    out = new Output(t.f64);
    compose() {
      const inner = this.op(Double, 'double');
      this.exportInput(this.in, inner.in);
      this.exportOutput(this.out, inner.out);
    }
  }
  const rig = new Rig();
  const [first, second] = ['first', 'second'].map((name) => rig.graph.embed(Stack, name));
  rig.graph.addFlow(rig.counter('source', 3).out, first.in);
  rig.graph.addFlow(first.out, second.in);
  const seen = rig.collect('sink', second.out);
  expect(Object.keys((await rig.run()).operators)).toEqual([
    'source',
    'first/double',
    'second/double',
    'sink',
  ]);
  expect(seen).toEqual([0, 4, 8]);
});

test('a consumer that completes frees the producer that its last unread sample held', async () => {
  const rig = new Rig();
  const source = rig.op('source', () => ({ out: new Output(t.f64, { maxEmitsPerCompute: 2 }) }), {
    contract: () => when(onReady()).completeAfter(2),
    compute() {
      this.out.emit(1).unwrap();
      return this.out.emit(2);
    },
  });
  const sink = rig.op('sink', () => ({ in: new Input(t.f64) }), {
    compute: (ctx) => ctx.complete(),
  });
  rig.graph.addFlow(source.out, sink.in, { queueDepth: 2 });
  const { state, inputs } = await rig.run();
  expect([state, inputs['sink.in'].dropped.unread]).toEqual(['completed', 3]);
});
