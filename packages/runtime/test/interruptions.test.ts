import { Inbox, Input, ms, Output, onClock, onEach, onNotified, t } from '@hsdk/graph';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Rig, turn, when } from './fixtures/rig.ts';

const names = ['ticker', 'gps', 'relay'];
const requests = {
  stop: (session) => session.requestStop(),
  drain: (session) => session.requestStop({ drain: true }),
  ...Object.fromEntries(names.map((name) => [name, (session) => session.restart(name)])),
};
/** What the run's next callback does: asks something of the session, waits, and perhaps fails. */
const deed = fc.record({
  request: fc.oneof(
    { weight: 12, arbitrary: fc.constant(undefined) },
    { weight: 4, arbitrary: fc.constantFrom(...names) },
    { weight: 1, arbitrary: fc.constantFrom('stop', 'drain', 'drain') },
  ),
  wait: fc.constantFrom('no', 'turn', 'sleep'),
  fails: fc.nat(11).map((it) => it === 5),
});

async function play(deeds) {
  const rig = new Rig();
  const traces = Object.fromEntries(names.map((name) => [name, '']));
  const answers = [];
  let next = 0;
  /** Writes `(`, then a letter for how the callback went: in upper case if it failed. */
  const callback = (name, letter, work) =>
    function (ctx) {
      // Once the deeds are done, a drain must be enough to end the run.
      const { request, wait, fails } = deeds[next++] ?? { request: 'drain', wait: 'no' };
      traces[name] += '(';
      answers.push(requests[request]?.(session));
      const end = () => {
        traces[name] += fails ? letter.toUpperCase() : letter;
        if (fails) throw new Error('planned');
        return work?.call(this);
      };
      return wait === 'no' ? end() : (wait === 'turn' ? turn() : ctx.sleep(ms(3))).then(end);
    };
  const add = (name, fields, trigger, { start, compute }) =>
    rig.op(name, fields, {
      contract() {
        return when(trigger(this)).restartOnFailure({ attempts: 2, backoff: ms(2) });
      },
      start: callback(name, 's', start),
      compute: callback(name, 'c', compute),
      finish: callback(name, 'f'),
      stop: callback(name, 'x'),
    });
  const ticker = add(
    'ticker',
    () => ({ out: new Output(t.f64) }),
    () => onClock({ period: ms(2) }),
    {
      compute() {
        return this.out.emit(1);
      },
    },
  );
  add(
    'gps',
    () => ({ box: new Inbox({ capacity: 2, onFull: 'dropOldest' }) }),
    ({ box }) => onNotified(box),
    {
      start() {
        this.box.push(1);
      },
    },
  );
  rig.graph.addFlow(
    ticker.out,
    add(
      'relay',
      () => ({ in: new Input(t.f64) }),
      (op) => onEach(op.in),
      {},
    ).in,
  );
  const session = rig.start();
  await session.wait();
  await Promise.all(answers);
  return { traces, session };
}

test('whatever interrupts it, a run ends, and works only between a start and its one stop', async () => {
  const property = fc.asyncProperty(
    fc.array(deed, { minLength: 10, maxLength: 40 }),
    async (deeds) => {
      const { traces, session } = await play(deeds);
      for (const trace of Object.values(traces)) {
        expect(trace).toMatch(/^(\(S|\(s(\([cC])*(\([fF])?\([xX])*$/);
        expect(trace).not.toMatch(/f.*[sc]/i);
      }
      for (const { accepted, delivered, dropped } of Object.values(session.stats().inputs)) {
        expect(Object.values(dropped).reduce((sum, it) => sum + it, delivered)).toBe(accepted);
      }
    },
  );
  await fc.assert(property, { numRuns: 300 });
});
