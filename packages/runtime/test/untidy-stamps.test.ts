import {
  bracketedWindow,
  drainAll,
  ManualClock,
  ms,
  Output,
  onAligned,
  onReady,
  onWindow,
  t,
} from '@hsdk/graph';
import { expect, test } from 'vitest';
import { Rig, when } from './fixtures/rig.ts';

test('a bracket whose lookahead was given up says that the history was too short', async () => {
  const rig = new Rig();
  // 100 and 200 are retired after the first anchor, and the second steps back before them.
  const side = rig.timed('side', [100, 200, 300, [10, 600]]).out;
  const anchors = rig.timed('anchor', [250, [50, 700]]).out;
  const sources = { a: anchors, batch: [side, { queueDepth: 3 }] };
  const rows = rig.join('j', sources, ({ a, batch }) =>
    when(onWindow({ anchor: a, maxWait: ms(10) })).input(
      batch,
      bracketedWindow({ lookbehind: 0, lookahead: 2 }),
    ),
  );
  const { state, tokens } = await rig.run();
  expect([rows.length, state, tokens]).toEqual([1, 'failed', ['TEMPORAL_HISTORY_TOO_SHORT']]);
});

test('a window waits for a drained input that has dropped its only later sample', async () => {
  const rig = new Rig();
  const side = rig.timed('side', [
    [300, 0],
    [0, 10],
    [400, 50],
  ]).out;
  const flow = { queueDepth: 1, queuePolicy: 'dropOldest' };
  const sources = { a: rig.timed('anchor', [[200, 20]]).out, batch: [side, flow] };
  const contract = ({ a, batch }) =>
    when(onWindow({ anchor: a, maxWait: ms(100) })).input(batch, drainAll());
  const rows = rig.join('j', sources, contract, (ctx) => ({ at: ctx.clock.now() / 1e6 }));
  await rig.run();
  expect(rows.map(({ at }) => at)).toEqual([50]);
});

test('two streams of one source align from the first pair after a reset, on any clock', async () => {
  const clock = new ManualClock();
  const rig = new Rig(clock);
  const ports = () => ({ a: new Output(t.f64), b: new Output(t.f64), calls: 0 });
  const source = rig.op('source', ports, {
    contract: () => when(onReady()).completeAfter(2),
    compute() {
      if (this.calls++ === 0) return this.b.emit(5000, ms(5000));
      this.a.emit(0, 0).unwrap();
      return this.b.emit(0, 0);
    },
  });
  const rows = rig.join('j', { a: source.a, b: source.b }, ({ a, b }) =>
    when(onAligned({ ports: [a, b], window: ms(1) })),
  );
  await rig.run({ clocks: { default: clock } });
  expect(rows).toEqual([{ a: 0, b: 0 }]);
});
