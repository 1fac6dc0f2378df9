import {
  exact,
  latestWithin,
  ms,
  Output,
  onAligned,
  onAnyInput,
  onClock,
  onEach,
  t,
} from '@hsdk/graph';
import { expect, test } from 'vitest';
import { Rig, when } from './fixtures/rig.ts';

const aligned = (ports) => when(onAligned({ ports: Object.values(ports), window: 0 }));
const lossesOf = ({ records }) =>
  records.filter(({ token }) => token === 'TEMPORAL_HISTORY_TOO_SHORT');

/** A live source of 0, 10, 20 and on. */
function ticking(rig, name, count) {
  return rig.op(name, () => ({ out: new Output(t.f64) }), {
    contract: () => when(onClock({ period: ms(10) })).completeAfter(count),
    compute(ctx) {
      return this.out.emit(ctx.activationTime / 1e6);
    },
  }).out;
}

test('a full history that also drives its operator does not wait for that operator', async () => {
  const rig = new Rig();
  const a = rig.timed('a', [
    [30, 10],
    [40, 30],
  ]).out;
  const b = rig.timed('b', [[0, 20]]).out;
  const rows = rig.join('join', { a: [a, { queueDepth: 1 }], b }, (it) =>
    when(onAnyInput()).input(it.a, exact()),
  );
  const session = rig.start();
  await expect.poll(() => session.state).toBe('completed');
  expect(rows.map((row) => row.a)).toEqual([30, 'NoMatch', 40]);
});

test('each aligned member that lost a needed sample is named', async () => {
  const rig = new Rig();
  const flow = { queueDepth: 2 };
  const [a, b] = ['a', 'b'].map((name) => [ticking(rig, name, 10), flow]);
  rig.join('join', { a, b, c: rig.timed('c', [[0, 55]]).out }, ({ a, b, c }) => aligned([a, b, c]));
  const named = lossesOf(await rig.run()).map(({ detail }) => detail.message.split(' ')[0]);
  expect(named).toEqual(['join.a', 'join.b']);
});

test('an aligned operator that has finished loses nothing more', async () => {
  const rig = new Rig();
  const a = [ticking(rig, 'a', 6), { queueDepth: 2 }];
  const b = rig.timed('b', [[40, 70]]).out;
  const late = rig.timed('late', [
    [40, 70],
    [0, 90],
  ]).out;
  const rows = rig.join('join', { a, b, late }, ({ a, b, late }) => aligned([a, b, late]));
  const { inputs } = await rig.run();
  expect(rows).toEqual([{ a: 40, b: 40, late: 40 }]);
  expect(inputs['join.a']).toMatchObject({ dropped: { rolled: 4 }, lost: 0 });
});

test('a history of messages keeps only what a step back could ask for', async () => {
  const rig = new Rig();
  const type = t.message('Stamp');
  const side = rig.op('side', () => ({ out: new Output(type) }), {
    contract: () => when(onClock({ period: ms(10) })).completeAfter(1000),
    compute(ctx) {
      return this.out.emit(ctx.activationTime / 1e6);
    },
  }).out;
  const stamps = Array.from({ length: 100 }, (_, index) => 100 * index);
  const driver = rig.timed('driver', [...stamps, [9000, 9950]]).out;
  const rows = rig.join('join', { driver, side: [side, {}, type] }, (it) =>
    when(onEach(it.driver)).input(it.side, latestWithin({ maxAge: ms(50) })),
  );
  const { inputs } = await rig.run();
  expect(rows.map((row) => row.side)).toEqual([...stamps, 9000]);
  expect(inputs['join.side'].highWater).toBeLessThan(120);
});
