import { expect, test } from 'vitest';
import { allocatePool } from '../../src/threads/rings/shared-pools.ts';
import { finish } from './support.ts';

test('a write to a shared tensor on a worker fails the run', async () => {
  const { state, tokens } = await finish('scribble', { writes: true });
  expect([state, tokens[0]]).toEqual(['failed', 'TENSOR_SHARED_WRITE']);
});

test('readers on two threads raise no alarm as slots are reused', async () => {
  const { state, tokens } = await finish('scribble', { writes: false }, { strict: true });
  expect([state, tokens]).toEqual(['completed', []]);
});

test('the slots of a shared pool take no memory until they are written', () => {
  const pool = { slots: 4096, slotBytes: 2 ** 16 };
  const before = process.memoryUsage.rss();
  const { buffers } = allocatePool(pool, undefined);
  expect(process.memoryUsage.rss() - before).toBeLessThan((pool.slots * pool.slotBytes) / 4);
  expect(buffers.map((it) => it.byteLength)).toEqual(Array(pool.slots).fill(pool.slotBytes));
});
