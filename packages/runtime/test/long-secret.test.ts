import { Param } from '@hsdk/graph';
import { expect, test } from 'vitest';
import { Rig, schema } from './fixtures/rig.ts';

test.each([
  ['as long as a bundle of certificates', 'MIIFazCCA1+'.repeat(20_000)],
  ['that the mask itself holds', 'redact'],
])('a secret %s is hidden', async (_, secret) => {
  const rig = new Rig();
  const key = () => new Param(schema(Boolean), { default: secret, sensitive: true });
  rig.op('client', () => ({ key: key() }), {
    start() {
      throw new Error(`${this.key.value} was refused`);
    },
  });
  const { state, detail } = await rig.run();
  expect([state, detail.error.message]).toEqual(['failed', '[redacted] was refused']);
});
