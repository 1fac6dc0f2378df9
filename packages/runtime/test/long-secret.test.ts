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

test("a parameter's URL is hidden in a sentence, though it holds spaces", async () => {
  const rig = new Rig();
  const url = () => new Param(schema(Boolean), { default: { main: 'rtsp://camera/a SECRET b' } });
  rig.op('client', () => ({ urls: url() }), {
    start() {
      throw new Error(`${this.urls.value.main} was refused`);
    },
  });
  const { detail } = await rig.run();
  expect(detail.error.message).toBe('rtsp://camera/… was refused');
  expect(JSON.stringify(detail)).not.toContain('SECRET');
});
