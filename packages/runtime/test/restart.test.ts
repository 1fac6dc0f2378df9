import {
  Inbox,
  Input,
  ms,
  Output,
  onEach,
  onNotified,
  Param,
  RealtimeClock,
  seconds,
  t,
} from '@hsdk/graph';
import { describe, expect, test, vi } from 'vitest';
import { Rig, schema, tokensOf, when } from './fixtures/rig.ts';

/** A device with parameters, between a source and a sink. `fails` says which calls throw. */
function device(fails = () => false, policy = undefined) {
  const rig = new Rig();
  const events = [];
  const call = (event) => {
    events.push(event);
    if (fails(event)) throw new Error(`${event} failed`);
  };
  const param = (options) => new Param(schema(Number.isFinite), { default: 1, ...options });
  const fields = () => ({
    in: new Input(t.f64),
    out: new Output(t.f64),
    gain: param({ mutable: 'runtime' }),
    port: param({ mutable: 'restart' }),
    fixed: param(),
  });
  const op = rig.op('device', fields, {
    contract() {
      return policy ? when(onEach(this.in)).restartOnFailure(policy) : when(onEach(this.in));
    },
    start(ctx) {
      call(`start ${this.port.value} at ${ctx.clock.now() / 1e6}`);
    },
    stop: () => call('stop'),
    async compute(ctx) {
      const [value, gain] = [this.in.receiveData().unwrap(), this.gain.value];
      if (value === 1) midway.resolve(midway.act?.(session));
      await ctx.sleep(ms(10));
      if (fails(value)) throw new Error('unplugged');
      expect(this.gain.value).toBe(gain);
      return this.out.emit(value * gain);
    },
  });
  rig.graph.addFlow(rig.counter('source', 4).out, op.in, { queueDepth: 4 });
  const seen = rig.collect('sink', op.out);
  const midway = {};
  const result = new Promise((resolve) => {
    midway.resolve = resolve;
  });
  const session = rig.start();
  /** Runs to the end, calling `act` during the second activation. */
  return async (act) => {
    midway.act = act;
    const state = await session.wait();
    return {
      state,
      result: act && (await result),
      seen,
      events,
      session,
      tokens: tokensOf(session),
    };
  };
}

const update = (values) => (session) => session.updateParams('device', values);

test('an update takes effect between two activations', async () => {
  expect(await device()(update({ gain: 10 }))).toMatchObject({
    seen: [0, 1, 20, 30],
    result: { value: { restarted: false } },
    events: ['start 1 at 0', 'stop'],
  });
});

test.each([
  [{ port: 'x' }, 'InvalidArgument'],
  [{ prot: 2 }, 'NotFound'],
  [{ fixed: 2 }, 'NotSupported'],
])('%j refuses the whole update', async (bad, code) => {
  expect(await device()(update({ gain: 10, ...bad }))).toMatchObject({
    state: 'completed',
    seen: [0, 1, 2, 3],
    result: { error: { code } },
  });
});

test('an unknown operator, and a run that has ended, are refused', async () => {
  const { result, session } = await device()((it) => it.restart('devcie'));
  expect(result.error.message).toContain("did you mean 'device'");
  expect((await session.restart('device')).error.code).toBe('Closed');
});

test('a restart keeps what is queued', async () => {
  const outcome = await device()(update({ port: 2 }));
  expect(outcome).toMatchObject({
    seen: [0, 1, 2, 3],
    events: ['start 1 at 0', 'stop', 'start 2 at 20', 'stop'],
    result: { value: { transactionId: 1, restarted: true } },
  });
  expect(outcome.session.stats().operators.device.restarts).toBe(1);
});

test('a failed restart restores the previous parameters', async () => {
  expect(await device((it) => it === 'start 2 at 20')(update({ port: 2, gain: 10 }))).toMatchObject(
    {
      state: 'completed',
      seen: [0, 1, 2, 3],
      result: { ok: false },
      tokens: ['RUNTIME_RESTART_RESTORED'],
      events: ['start 1 at 0', 'stop', 'start 2 at 20', 'start 1 at 20', 'stop'],
    },
  );
});

test('a failed restoration fails the run', async () => {
  const { state, session, events } = await device((it) => /at 20/.test(it))((it) =>
    it.restart('device'),
  );
  expect([state, events.filter((it) => it === 'stop')]).toEqual(['failed', ['stop']]);
  expect(session.diagnostics().map(({ detail }) => [detail.role, detail.transactionId])).toEqual([
    ['primary', 1],
    ['restoration', 1],
  ]);
});

describe('a callback that asks for a change', () => {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 60));
  async function outcomeOf(methods) {
    const rig = new Rig(new RealtimeClock());
    rig.op('a', () => ({ never: new Inbox({ capacity: 1 }) }), {
      contract() {
        return when(onNotified(this.never));
      },
    });
    rig.counter(
      'b',
      1,
      methods(() => session),
    );
    const session = rig.start({ duration: seconds(20) });
    return [await session.wait(), tokensOf(session), session.diagnostics()[0]?.detail.operatorPath];
  }

  test('gets it if a startup hook does not await it', async () => {
    let restarted: unknown;
    const outcome = await outcomeOf((session) => ({
      start() {
        restarted = session().restart('a');
        return pause();
      },
      async compute(ctx) {
        expect((await restarted).value.restarted).toBe(true);
        ctx.requestCompletion();
      },
    }));
    expect(outcome).toEqual(['requestedCompleted', [], undefined]);
  });
});

describe('restartOnFailure', () => {
  const starts = ({ events }) =>
    events.filter((it) => it !== 'stop').map((it) => Number(it.split(' ')[3]));

  test('counts its attempts afresh after a success', async () => {
    const outcome = await device((it) => it === 0 || it === 2, { attempts: 1 })();
    expect(outcome).toMatchObject({
      state: 'completed',
      seen: [1, 3],
      tokens: ['RUNTIME_OPERATOR_RESTARTED'],
    });
    expect(starts(outcome)).toEqual([0, 110, 230]);
  });

  test('doubles its wait up to a bound, and then gives up', async () => {
    const outcome = await device(Number.isFinite, {
      attempts: 3,
      backoff: ms(100),
      maxBackoff: ms(300),
    })();
    expect(outcome.tokens).toEqual([
      'RUNTIME_OPERATOR_RESTARTED',
      'RUNTIME_OPERATOR_CALLBACK_FAILED',
    ]);
    expect(starts(outcome)).toEqual([0, 110, 320, 630]);
    expect(outcome.session.diagnostics()[1].detail.message).toContain('used up its restarts');
  });

  test('tries again when the device is still gone', async () => {
    const outcome = await device((it) => it === 0 || it === 'start 1 at 110', { attempts: 2 })();
    expect([outcome.state, starts(outcome)]).toEqual(['completed', [0, 110, 310]]);
  });

  test.each([true, false])(
    'a stop cuts the wait short, and nothing runs on the stopped operator (drain: %s)',
    async (drain) => {
      const rig = new Rig(new RealtimeClock());
      const events = [];
      rig.op('gps', () => ({ lines: new Inbox({ capacity: 2 }) }), {
        contract() {
          return when(onNotified(this.lines)).restartOnFailure({
            attempts: 1,
            backoff: seconds(3600),
            maxBackoff: seconds(3600),
          });
        },
        start() {
          this.lines.fail(new Error('unplugged'));
        },
        stop: () => void events.push('stop'),
        finish: () => void events.push('finish'),
      });
      const session = rig.start();
      await vi.waitFor(() => expect(events).toEqual(['stop']), 30_000);
      session.requestStop({ drain });
      expect([await session.wait(), events]).toEqual(['stopped', ['stop']]);
    },
  );
});
