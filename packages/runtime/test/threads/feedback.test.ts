import { describe, expect, test } from 'vitest';
import { finish } from './support.ts';

describe.concurrent.each([[[]], [['add']], [['add', 'tail']]])(
  'a loop of tensors with %j on workers',
  (moved) => {
    test('goes round in lock-step, and gives back every slot', async () => {
      const { state, seen, stats } = await finish('loop', { moved }, { strict: true });
      expect(state).toBe('completed');
      expect(seen).toEqual(Array.from({ length: 300 }, (_, trip) => trip));
      for (const { pool } of Object.values(stats.outputs)) expect(pool.available).toBe(pool.slots);
    });

    test('fails when a sample is swallowed', async () => {
      const { state, seen, records } = await finish('loop', { moved, swallows: 2 });
      expect([state, seen]).toEqual(['failed', [0, 1, 2]]);
      expect(records[0].token).toBe('TEMPORAL_FEEDBACK_STALLED');
      const culprit = moved.includes('add') ? 'an operator of' : 'add, on';
      expect(records[0].detail.message).toContain(`${culprit} the loop (head, add, tail)`);
    });

    test('begins again after a restart', async () => {
      const { state, seen } = await finish('loop', { moved, throws: 2, trips: 6 });
      expect([state, seen]).toEqual(['completed', [0, 1, 2, 0, 1, 2]]);
    });
  },
);
