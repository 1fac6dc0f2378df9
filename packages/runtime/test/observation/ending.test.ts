import { compile } from '@hsdk/compile';
import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import { Contract, Graph, hz, Operator, onClock, RealtimeClock } from '@hsdk/graph';
import { runAsync } from '@hsdk/runtime';
import { afterEach, expect, test, vi } from 'vitest';

setAutomaticDiagnosticLoggingEnabled(false);
afterEach(() => vi.useRealTimers());

/** Runs one ticking source under the observer. `seen` gets what either of them notes. */
function start({ count, options, compute = () => {} }) {
  const seen = [];
  class Ticks extends Operator {
    setup(spec) {
      spec.on('dispose', () => void seen.push('dispose'));
    }
    contract() {
      const contract = new Contract().trigger(onClock({ rate: hz(1000) }));
      return count ? contract.completeAfter(count) : contract;
    }
    compute(ctx) {
      compute(ctx, session);
    }
    finish({ stopping, cutShort }) {
      seen.push({ stopping, cutShort });
    }
  }
  const graph = new Graph('g', { defaultClock: new RealtimeClock() });
  graph.op(Ticks, 'ticks');
  const url = new URL('./ending.js', import.meta.url);
  const observers = [{ url, options, onMessage: (it) => seen.push(it) }];
  const session = runAsync(compile(graph), { observers });
  return { session, seen };
}

const drain = (_, session) => session.requestStop({ drain: true });

test.each([
  ['its own end', { count: 1 }, [{ stopping: false, cutShort: false }], 'complete'],
  ['a live source drained', { compute: drain }, [{ stopping: true, cutShort: false }], 'complete'],
  [
    'a finite one',
    { count: 1e6, compute: drain },
    [{ stopping: true, cutShort: true }],
    'incomplete',
  ],
  ['a stop', { compute: (ctx) => ctx.requestStop() }, [], 'incomplete'],
  ['a failure', { compute: () => JSON.parse('') }, [], 'incomplete'],
  ['a requested completion', { compute: (ctx) => ctx.requestCompletion() }, [], 'complete'],
])('operators and observers hear of %s', async (_, given, finish, end) => {
  const { session, seen } = start(given);
  await session.wait();
  expect(seen).toEqual([...finish, 'dispose', end]);
});

test('a restart leaves dispose out', async () => {
  const { session, seen } = start({});
  await session.restart('ticks');
  expect(seen).toEqual([]);
  session.requestStop();
  await session.wait();
});

const fakeTimers = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

async function untilSeen(seen, what) {
  while (!seen.includes(what)) await new Promise(setImmediate);
}

test.each(['open', 'close'])('a stop gives up on an observer that does not %s', async (options) => {
  const { session, seen } = start({ count: 1, options });
  await untilSeen(seen, 'waiting');
  fakeTimers();
  session.requestStop();
  await vi.advanceTimersByTimeAsync(5000);
  expect(await session.wait()).toBe('failed');
  expect(session.diagnostics()).toMatchObject([
    { token: 'RUNTIME_OBSERVER_HUNG', detail: { operation: options } },
  ]);
});

test('it waits for one that says it is getting on', async () => {
  const compute = (ctx) => {
    fakeTimers();
    ctx.requestStop();
  };
  const { session, seen } = start({ options: 'slow', compute });
  await untilSeen(seen, 'incomplete');
  await vi.advanceTimersByTimeAsync(12_000);
  expect(await session.wait()).toBe('stopped');
});
