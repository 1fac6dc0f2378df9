import { getEventListeners } from 'node:events';
import { compile } from '@hsdk/compile';
import { fail, setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import { Graph, Input, ms, RealtimeClock, seconds, t } from '@hsdk/graph';
import { run } from '@hsdk/runtime';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { logged, Rig, tokensOf, turn, untilAborted } from './fixtures/rig.ts';

/** An endless source before a slow relay, which calls `act` in its third activation. */
function backlog(act) {
  const rig = new Rig();
  const events = [];
  const relay = rig.op('relay', () => ({ in: new Input(t.f64) }), {
    async compute(ctx) {
      await ctx.sleep(ms(1));
      if (this.in.receiveData().unwrap() === 2) act(session, ctx);
    },
    finish: () => void events.push('finish'),
    stop: (ctx) => void events.push(`stop ${ctx.signal.aborted}`),
  });
  rig.graph.addFlow(rig.counter('source').out, relay.in, { queueDepth: 8 });
  const session = rig.start();
  return { session, events };
}

test.each([
  ['stopped', (session) => session.requestStop()],
  ['requestedCompleted', (_, ctx) => ctx.requestCompletion()],
  ['stopped', (_, ctx) => [ctx.requestStop(), ctx.requestCompletion()]],
])('a run that is %s leaves its queues unread', async (state, act) => {
  const { session, events } = backlog(act);
  expect([await session.wait(), session.state, events]).toEqual([state, state, ['stop true']]);
  expect(session.stats().inputs['relay.in']).toMatchObject({
    accepted: 10,
    delivered: 3,
    queued: 0,
    dropped: { unread: 7 },
  });
});

test('a drain empties the queues, and finishes the operators', async () => {
  const { session, events } = backlog((it) => it.requestStop({ drain: true }));
  expect([await session.wait(), events]).toEqual(['stopped', ['finish', 'stop true']]);
  expect(session.stats().inputs['relay.in']).toMatchObject({ accepted: 10, delivered: 10 });
});

test('a drain aborts the signal of a source that waits, and still takes its last sample', async () => {
  const rig = new Rig(new RealtimeClock());
  const source = rig.counter('source', undefined, {
    async compute(ctx) {
      await untilAborted(ctx);
      return this.out.emit(7);
    },
  });
  const seen = rig.collect('sink', source.out);
  const session = rig.start();
  await turn();
  session.requestStop({ drain: true });
  expect([await session.wait(), seen]).toEqual(['stopped', [7]]);
});

test("after a drain, a sleep in a source's finish() takes its time", async () => {
  const rig = new Rig();
  const times = [];
  rig.counter('source', undefined, {
    compute: () => session.requestStop({ drain: true }),
    finish: (ctx) => ctx.sleep(ms(50)).then(() => times.push(ctx.clock.now())),
  });
  const session = rig.start();
  expect([await session.wait(), times]).toEqual(['stopped', [ms(50)]]);
});

test('sleeps end at a stop, later ones too, and an emit after it only warns', async () => {
  const rig = new Rig(new RealtimeClock());
  rig.counter('source', undefined, {
    async compute(ctx) {
      await ctx.sleep(seconds(3600));
      await ctx.sleep(seconds(3600));
      return this.out.emit(1);
    },
  });
  const controller = new AbortController();
  const ended = rig.run({ signal: controller.signal });
  await turn();
  controller.abort();
  expect(await ended).toMatchObject({
    state: 'stopped',
    tokens: ['RUNTIME_OPERATOR_PUBLICATION_STOPPED'],
  });
  expect(getEventListeners(controller.signal, 'abort')).toEqual([]);
});

test('run() gives exit codes, and removes its signal handlers', async () => {
  const handlers = process.listenerCount('SIGINT');
  const code = (compute, options) => {
    const rig = new Rig();
    rig.counter('a', 1, { compute });
    return run(compile(rig.graph), options);
  };
  const runs = [
    code(() => {}),
    code((ctx) => ctx.requestCompletion()),
    code(() => {}, { signal: AbortSignal.abort() }),
    code(() => fail('Failure')),
  ];
  expect(process.listenerCount('SIGINT')).toBe(handlers + 1);
  expect(await Promise.all(runs)).toEqual([0, 0, 130, 1]);
  expect(process.listenerCount('SIGINT')).toBe(handlers);
  expect(await run(compile(new Graph('empty')))).toBe(0);
});

test('await using stops the run', async () => {
  const { session } = backlog(() => {});
  {
    await using _held = session;
    await turn();
  }
  expect(session.state).toBe('stopped');
});

test.each(['start', 'compute', 'finish', 'stop'])(
  'a self-join in %s fails the run, and is always logged',
  async (method) => {
    setAutomaticDiagnosticLoggingEnabled(false);
    onTestFinished(() => setAutomaticDiagnosticLoggingEnabled(true));
    const rig = new Rig();
    rig.counter('a', 1, {
      async [method]() {
        await session.wait();
      },
    });
    const session = rig.start();
    expect([await session.wait(), tokensOf(session)]).toEqual([
      'failed',
      ['RUNTIME_SELF_JOIN_FORBIDDEN'],
    ]);
    expect(logged.map(({ text }) => text)).toEqual([expect.stringContaining('FORBIDDEN at')]);
  },
);

test('a callback may wait for another session', async () => {
  const [outer, inner] = [new Rig(), new Rig()];
  inner.counter('a', 1, { compute: turn });
  outer.counter('a', 2, { compute: () => inner.start().wait() });
  expect((await outer.run()).state).toBe('completed');
});

describe('a callback that hangs', () => {
  const fakeTimers = () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
  };

  test.each([
    ['start', false],
    ['compute', false],
    ['compute', true],
    ['finish', false],
    ['stop', false],
  ])(
    'in %s is named after five seconds (drain: %s), and may come back later',
    async (operation, drain) => {
      fakeTimers();
      const rig = new Rig();
      let [released, comeBack] = [false, undefined];
      rig.counter('a', 1, {
        setup: (spec) =>
          spec.on('release', () => {
            released = true;
          }),
      });
      rig.counter('stuck', 1, {
        [operation]: () =>
          new Promise((_, reject) => {
            comeBack = reject;
          }),
      });
      const session = rig.start();
      while (!comeBack) await turn();
      session.requestStop({ drain });
      await vi.advanceTimersByTimeAsync(4999);
      expect(session.state).toBe('running');
      await vi.advanceTimersByTimeAsync(1);
      expect([await session.wait(), released, vi.getTimerCount()]).toEqual(['failed', true, 0]);
      comeBack(new Error('late'));
      await turn();
      expect(session.diagnostics()).toMatchObject([
        { token: 'RUNTIME_CALLBACK_HUNG', detail: { operatorPath: 'stuck', operation } },
      ]);
    },
  );

  test('leaves no change waiting for it', async () => {
    fakeTimers();
    const rig = new Rig();
    rig.counter('a', 1, { compute: () => new Promise(() => {}) });
    const session = rig.start();
    await turn();
    const restarted = session.restart('a');
    session.requestStop();
    await vi.advanceTimersByTimeAsync(5000);
    expect((await restarted).error.code).toBe('Closed');
  });

  test('because it awaits its own restart is explained', async () => {
    fakeTimers();
    const rig = new Rig();
    rig.counter('a', 1, {
      compute: (ctx) => Promise.race([session.restart('a'), untilAborted(ctx)]),
    });
    const session = rig.start();
    await turn();
    await vi.advanceTimersByTimeAsync(5000);
    expect(tokensOf(session)).toEqual(['RUNTIME_CHANGE_HELD']);
    session.requestStop();
    expect([await session.wait(), vi.getTimerCount()]).toEqual(['stopped', 0]);
  });

  test('because it awaits a restart in start() is explained, and named at a stop', async () => {
    fakeTimers();
    const rig = new Rig();
    rig.counter('a', 1, { start: () => session.restart('a') });
    const session = rig.start();
    await turn();
    await vi.advanceTimersByTimeAsync(5000);
    expect(session.diagnostics()).toMatchObject([
      { token: 'RUNTIME_CHANGE_HELD', detail: { operation: 'start' } },
    ]);
    session.requestStop();
    await vi.advanceTimersByTimeAsync(20_000);
    expect([await session.wait(), tokensOf(session)[1]]).toEqual([
      'failed',
      'RUNTIME_CALLBACK_HUNG',
    ]);
  });

  test('in opening an observer leaves it open no longer than it takes to come back', async () => {
    fakeTimers();
    const close = vi.fn();
    const options = {};
    const url =
      'data:text/javascript,export default (it) => new Promise((r) => { it.options.comeBack = r; })';
    const rig = new Rig();
    rig.counter('a');
    const session = rig.start({ observers: [{ url, options }] });
    while (!options.comeBack) await turn();
    session.requestStop();
    await vi.advanceTimersByTimeAsync(5000);
    await session.wait();
    options.comeBack({ close });
    await turn();
    expect(close).toHaveBeenCalledOnce();
  });

  test('does not keep the others from being awaited', async () => {
    fakeTimers();
    const rig = new Rig(new RealtimeClock());
    const events = [];
    const source = rig.counter('stuck', undefined, {
      compute() {
        return this.next++ ? new Promise(() => {}) : this.out.emit(0);
      },
    });
    const sink = rig.op('sink', () => ({ in: new Input(t.f64) }), {
      compute: (ctx) =>
        untilAborted(ctx)
          .then(turn)
          .then(() => events.push('returned')),
      stop: () => void events.push('stop'),
    });
    rig.graph.addFlow(source.out, sink.in);
    const session = rig.start();
    while (session.stats().operators.stuck.activations < 2) await turn();
    session.requestStop({ drain: true });
    vi.advanceTimersByTime(5000);
    await session.wait();
    expect(events).toEqual(['returned', 'stop']);
  });
});
