import { expect, test } from 'vitest';
import { finish } from './support.ts';

test('a write to a shared tensor on a worker fails the run', async () => {
  const { state, tokens } = await finish('scribble', { writes: true });
  expect([state, tokens[0]]).toEqual(['failed', 'TENSOR_SHARED_WRITE']);
});

test('readers on two threads raise no alarm as slots are reused', async () => {
  const { state, tokens } = await finish('scribble', { writes: false }, { strict: true });
  expect([state, tokens]).toEqual(['completed', []]);
});
