import { expect, test } from 'vitest';
import { finish } from './support.ts';

const count = Number(process.env.HSDK_STRESS_COUNT ?? 800);

test.each([
  [1, 2 ** 31],
  [5, 2 ** 32],
])('rings of depth %i carry every word intact, past sample %i', async (queueDepth, edge) => {
  const samples = edge - count / 2;
  const args = { count, queueDepth, samples };
  const { records, seen, stats } = await finish('stress', args, { strict: true });
  expect(records).toEqual([]);
  // Even a flow that drops ends with the last sample.
  expect(Object.values(seen)).toEqual(Array(12).fill(count - 1));
  for (const [path, { accepted, delivered, dropped }] of Object.entries(stats.inputs)) {
    expect(delivered + dropped.overflow, path).toBe(accepted);
    if (path.includes('blocking')) expect(delivered, path).toBe(samples + count);
    else if (/near|relay/.test(path)) expect(accepted, path).toBe(samples + count);
  }
  expect(stats.operators['tensor-blocking-relay'].activations).toBe(samples + count);
  expect(stats.outputs['tensor-blocking-relay.out'].emitted).toBe(samples + count);
  const pools = Object.values(stats.outputs).flatMap(({ pool }) => pool ?? []);
  expect(pools.map(({ slots, available }) => slots - available)).toEqual([0, 0, 0, 0]);
});

test('a message that cannot cross is refused by name, and no receiver gets it', async () => {
  const { seen } = await finish('unsendable');
  expect(seen).toEqual({
    errors: [
      expect.stringMatching(/^CodecError: PAYLOAD_VALUE_INVALID: cannot encode Note.*32 bytes/),
      expect.stringMatching(/^CodecError: PAYLOAD_VALUE_INVALID: cannot encode Note.*call/),
    ],
    here: ['fits'],
    there: ['fits'],
  });
});
