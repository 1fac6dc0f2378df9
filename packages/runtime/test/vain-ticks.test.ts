import { drainAll, exact, Input, ms, Output, onClock, onEach, skip, t } from '@hsdk/graph';
import { expect, test } from 'vitest';
import { Rig, when } from './fixtures/rig.ts';

/** A reader feeds a ticker, which skips without it, and a join that only that ticker drives. */
function tickingInVain(selector, tickers = 1, onTicks = false) {
  const rig = new Rig();
  const reader = rig.counter('reader', 10, {
    compute() {
      return this.out.emit(0, ms(this.next++ - 100));
    },
  });
  const skipsWithout = (port) =>
    when(onClock({ period: ms(100) }))
      .input(port, exact())
      .onMissing(port, skip());
  let { out } = reader;
  for (let index = 0; index < tickers; index++) {
    const ports = () => ({ in: new Input(t.f64), out: new Output(t.f64) });
    const ticker = rig.op(`ticker${index || ''}`, ports, {
      contract() {
        return skipsWithout(this.in);
      },
      compute() {
        return this.out.emit(0);
      },
    });
    rig.graph.addFlow(out, ticker.in);
    out = ticker.out;
  }
  rig.join('j', { a: out, batch: [reader.out, { queueDepth: 1 }] }, ({ a, batch }) =>
    (onTicks ? skipsWithout(a) : when(onEach(a))).input(batch, selector),
  );
  rig.op('limit', () => ({}), {
    contract: () => when(onClock({ period: ms(5000), startAt: ms(5000) })).completeAfter(1),
    compute: (ctx) => ctx.requestStop(),
  });
  return rig.run();
}

test.each([
  [1, false],
  [3, false],
  [1, true],
  [3, true],
])(
  '%d tickers that skip every tick do not hide a cycle of waits (the join ticks too: %s)',
  async (...how) => {
    const { operators, inputs } = await tickingInVain(drainAll(), ...how);
    expect(operators.reader).toMatchObject({ activations: 10, state: 'finished' });
    expect(inputs['j.batch'].dropped.rolled).toBe(9);
  },
);

test('a history on such a cycle gives up its oldest', async () => {
  const { operators, inputs } = await tickingInVain(exact());
  expect(operators.reader).toMatchObject({ activations: 10, state: 'finished' });
  expect(inputs['j.batch'].accepted).toBe(10);
});
