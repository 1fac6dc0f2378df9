import { drainAll, exact, Input, ms, Output, onClock, onEach, skip, t } from '@hsdk/graph';
import { expect, test } from 'vitest';
import { Rig, when } from './fixtures/rig.ts';

/** A reader feeds a ticker, which skips without it, and a join that only that ticker drives. */
function tickingInVain(selector) {
  const rig = new Rig();
  const reader = rig.counter('reader', 10, {
    compute() {
      return this.out.emit(0, ms(this.next++ - 100));
    },
  });
  const ticker = rig.op('ticker', () => ({ in: new Input(t.f64), out: new Output(t.f64) }), {
    contract() {
      return when(onClock({ period: ms(100) }))
        .input(this.in, exact())
        .onMissing(this.in, skip());
    },
    compute() {
      return this.out.emit(0);
    },
  });
  rig.graph.addFlow(reader.out, ticker.in);
  rig.join('j', { a: ticker.out, batch: [reader.out, { queueDepth: 1 }] }, ({ a, batch }) =>
    when(onEach(a)).input(batch, selector),
  );
  rig.op('limit', () => ({}), {
    contract: () => when(onClock({ period: ms(5000), startAt: ms(5000) })).completeAfter(1),
    compute: (ctx) => ctx.requestStop(),
  });
  return rig.run();
}

test('ticks that are all skipped do not hide a deadlock', async () => {
  const { tokens, detail } = await tickingInVain(drainAll());
  expect(tokens).toEqual(['RUNTIME_DEADLOCK']);
  expect(detail.message).toContain('ticker skips every tick for want of ticker.in');
});

test('a history on such a cycle gives up its oldest', async () => {
  const { operators, inputs } = await tickingInVain(exact());
  expect(operators.reader).toMatchObject({ activations: 10, state: 'finished' });
  expect(inputs['j.batch'].accepted).toBe(10);
});
