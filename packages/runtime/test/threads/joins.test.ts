import { describe, expect, test } from 'vitest';
import { finish, sharedWords, start, until } from './support.ts';

const placements = [[], ['camera'], ['imu'], ['join'], ['camera', 'join'], ['imu', 'join']];

/** The same join in every placement; the first has no worker. */
const everywhere = (feed: string, kind: string, depth: number) =>
  Object.fromEntries(
    placements.map((moved) => [[kind, ...moved].join('+'), { feed, kind, depth, moved }]),
  );

describe.concurrent('a join across threads', () => {
  test('selects the same wherever its parts run, and loses nothing of a reader', async () => {
    const kinds = ['bracket', 'drain', 'aligned'];
    const joins = Object.assign({}, ...kinds.map((kind) => everywhere('readers', kind, 12)));
    const { state, seen, stats } = await finish('joins', { joins });
    expect(state).toBe('completed');
    expect(seen.bracket[2]).toEqual([14, [6, 7, 8, 9, 10, 11, 12, 13, 14, 15]]);
    for (const lane of Object.keys(joins)) {
      expect(seen[lane], lane).toEqual(seen[lane.split('+')[0]]);
      expect(seen[lane]).toHaveLength(150);
      expect(stats.inputs[`${lane}-join.side`].dropped.rolled).toBe(0);
    }
  });

  test('does not stall the IMU for a dead camera', async () => {
    const joins = {
      ...everywhere('deadCamera', 'latest', 4),
      ...everywhere('deadCamera', 'aligned', 4),
    };
    const { session } = await start('joins', { joins });
    const sides = () =>
      Object.keys(joins).map((lane) => session.stats().inputs[`${lane}-join.side`]);
    await until(() => sides().every(({ accepted }) => accepted === 100));
    for (const side of sides()) expect(side).toMatchObject({ queued: 4, dropped: { rolled: 96 } });
    session.requestStop();
    expect(await session.wait()).toBe('stopped');
  });

  test('rolls a history rather than deadlock', async () => {
    const joins = { ...everywhere('diamond', 'latest', 4), ...everywhere('diamond', 'aligned', 4) };
    const { state, seen } = await finish('joins', { joins });
    expect(state).toBe('completed');
    for (const lane of Object.keys(joins)) {
      expect(
        seen[lane].map(([frame]: number[]) => frame),
        lane,
      ).toEqual([29, 59, 89]);
    }
  });

  test.each(placements.slice(1, 4))(
    'advises a depth that works with %s on a worker',
    async (moved) => {
      const lane = { feed: 'diamond', kind: 'drain', depth: 4, moved: [moved] };
      const { state, tokens, records } = await finish('joins', { joins: { x: lane } });
      expect([state, tokens]).toEqual(['failed', ['TEMPORAL_HISTORY_TOO_SHORT']]);
      const { seen } = await finish('joins', {
        joins: { x: { ...lane, depth: records[0].required } },
      });
      expect(seen.x.flatMap(([, batch]) => batch)).toHaveLength(90);
    },
  );

  test.each(['latest', 'aligned', 'drain'])(
    'never holds a live IMU for a %s join whose thread is stuck',
    async (kind) => {
      const words = sharedWords();
      const joins = { x: { feed: 'stuckThread', kind, depth: 4, moved: ['join', 'stuck'] } };
      const { session } = await start('joins', { joins, words });
      await until(() => session.stats().operators['x-imu'].state === 'finished');
      Atomics.store(words, 0, 1);
      Atomics.notify(words, 0);
      await until(() => session.stats().inputs['x-join.side'].accepted === 100);
      expect(session.stats().inputs['x-join.side']).toMatchObject({ queued: 4, lost: 0 });
      session.requestStop();
      expect(await session.wait()).toBe('stopped');
    },
  );
});
