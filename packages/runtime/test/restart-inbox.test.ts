import { Inbox, ms, Output, onNotified, t } from '@hsdk/graph';
import { expect, test } from 'vitest';
import { Rig, tokensOf, turn, when } from './fixtures/rig.ts';

/** A driver that is given 1, 2 and 3 at its first start and then `ends`, before a busy consumer. */
function driver(ends, { policy, ...methods } = {}) {
  const rig = new Rig();
  const fields = () => ({ lines: new Inbox({ capacity: 8 }), out: new Output(t.f64), starts: 0 });
  const op = rig.op('driver', fields, {
    contract() {
      const contract = when(onNotified(this.lines));
      return policy ? contract.restartOnFailure(policy) : contract;
    },
    start() {
      if (this.starts++ > 0) {
        if (this.lines.push(4).ok) this.lines.close();
        return;
      }
      for (const value of [1, 2, 3]) this.lines.push(value).unwrap();
      ends(this.lines);
    },
    compute() {
      return this.out.emit(this.lines.receiveData().unwrap());
    },
    ...methods,
  });
  const seen = rig.collect('sink', rig.slow('slow', op.out, 10, { queueDepth: 1 }).out);
  const session = rig.start();
  const outcome = async () => ({ state: await session.wait(), seen, tokens: tokensOf(session) });
  return { session, outcome };
}

const fails = (lines) => lines.fail(new Error('unplugged'));

test("a restart keeps an inbox's end", async () => {
  const { session, outcome } = driver((lines) => lines.close());
  expect((await session.restart('driver')).ok).toBe(true);
  expect(await outcome()).toEqual({ state: 'completed', seen: [1, 2, 3], tokens: [] });
});

test("a restart keeps an inbox's failure", async () => {
  const { session, outcome } = driver(fails);
  expect((await session.restart('driver')).ok).toBe(true);
  expect((await outcome()).state).toBe('failed');
  expect(session.diagnostics()[0].detail.error.message).toBe('unplugged');
});

test('a policy still deals with the failure that a restart has kept', async () => {
  const { session, outcome } = driver(fails, { policy: { attempts: 1, backoff: ms(1) } });
  await session.restart('driver');
  expect(await outcome()).toEqual({
    state: 'completed',
    seen: [1, 2, 3, 4],
    tokens: ['RUNTIME_OPERATOR_RESTARTED'],
  });
});

test('the restart after a failed compute() keeps the end', async () => {
  const { outcome } = driver((lines) => lines.close(), {
    policy: { attempts: 1, backoff: ms(1) },
    compute() {
      const value = this.lines.receiveData().unwrap();
      if (value === 2) throw new Error('garbled');
      return this.out.emit(value);
    },
  });
  expect(await outcome()).toMatchObject({ state: 'completed', seen: [1, 3] });
});

test('an end that the restart itself brings about is not kept', async () => {
  const { session, outcome } = driver(() => {}, {
    async stop() {
      await turn();
      this.lines.close();
    },
  });
  await session.restart('driver');
  expect(await outcome()).toEqual({ state: 'completed', seen: [1, 2, 3, 4], tokens: [] });
});
