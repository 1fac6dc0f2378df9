import { compile } from '@hsdk/compile';
import { ms, Output, onClock, Param, RealtimeClock, t } from '@hsdk/graph';
import { expect, test, vi } from 'vitest';
import { Rig, schema, tokensOf, when } from './fixtures/rig.ts';

/** A driver that finds its device when `isThere(ms, port)`, and beside it a source of 0 and 50 ms. */
function late(isThere, policy, { clock, stage = 'start' } = {}) {
  const rig = new Rig(clock);
  const events = [];
  const port = () => new Param(schema(Number.isFinite), { default: 1, mutable: 'restart' });
  const op = rig.op('driver', () => ({ out: new Output(t.f64), port: port() }), {
    contract: () =>
      when(onClock({ period: ms(1) }))
        .restartOnFailure(policy)
        .completeAfter(1),
    setup(spec) {
      spec.on(stage, (ctx) => {
        events.push(`try ${ctx.clock.now() / 1e6}`);
        if (!isThere(ctx.clock.now() / 1e6, this.port.value)) throw new Error('no such device');
      });
    },
    compute() {
      return this.out.emit(this.port.value);
    },
    finish: () => void events.push('finish'),
    stop: () => void events.push('stop'),
  });
  rig.op('others', () => ({}), {
    contract: () => when(onClock({ period: ms(50) })).completeAfter(2),
    compute: (ctx) => void events.push(`tick ${ctx.activationTime / 1e6}`),
  });
  return { rig, events, seen: rig.collect('sink', op.out) };
}

test.each(['discover', 'start'])('a first %s is retried while the others run', async (stage) => {
  const { rig, events, seen } = late((now) => now >= 300, { attempts: 2 }, { stage });
  const { state, tokens, detail } = await rig.run();
  expect([state, tokens, seen]).toEqual(['completed', ['RUNTIME_OPERATOR_RESTARTED'], [1]]);
  expect(detail).toMatchObject({ stage, error: { message: 'no such device' } });
  expect(events.join()).toBe('try 0,tick 0,tick 50,try 100,try 300,finish,stop');
});

test('a device that never comes fails the run once the attempts are used up', async () => {
  const { rig, events } = late(() => false, { attempts: 2 });
  const { state, records } = await rig.run();
  expect([state, records[1].token]).toEqual(['failed', 'RUNTIME_LIFECYCLE_CALLBACK_FAILED']);
  expect(records[1].detail.message).toContain('used up its restarts');
  expect(events.join()).toBe('try 0,tick 0,tick 50,try 100,try 300');
});

test("attempts: Infinity never gives up, and is null in the plan's JSON", async () => {
  const policy = { attempts: Infinity, backoff: ms(1), maxBackoff: ms(1) };
  const { rig, seen } = late((now) => now >= 1100, policy);
  const plan = compile(rig.graph);
  expect(JSON.parse(plan.json()).operators).toEqual(plan.graph().operators);
  expect(plan.graph().operators[0].restart.attempts).toBe(null);
  expect([(await rig.run()).state, seen]).toEqual(['completed', [1]]);
});

test.each([
  [true, new RealtimeClock()],
  [false, new RealtimeClock()],
  [false, undefined],
])('endless attempts with no wait leave room for a stop (drain: %s)', async (drain, clock) => {
  const { rig, events } = late(() => false, { attempts: Infinity, backoff: 0 }, { clock });
  const session = rig.start();
  await vi.waitUntil(() => events.length > 5, { interval: 1, timeout: 30_000 });
  session.requestStop({ drain });
  expect(await session.wait()).toBe('stopped');
  expect(events.filter((it) => it === 'finish' || it === 'stop')).toEqual([]);
});

test('parameters can change between two attempts', async () => {
  const policy = { attempts: Infinity, backoff: ms(1), maxBackoff: ms(1) };
  const { rig, seen } = late((_, port) => port === 3, policy, { clock: new RealtimeClock() });
  const session = rig.start();
  expect((await session.updateParams('driver', { port: 2 })).error.code).toBe('Failure');
  expect((await session.updateParams('driver', { port: 3 })).ok).toBe(true);
  expect([await session.wait(), seen]).toEqual(['completed', [3]]);
  expect(tokensOf(session)).toEqual(['RUNTIME_OPERATOR_RESTARTED']);
});

test('an attempt that fails as the run stops is no failure', async () => {
  const { rig } = late((now) => void (now > 0 && session.requestStop()), { attempts: Infinity });
  const session = rig.start();
  expect(await session.wait()).toBe('stopped');
});
