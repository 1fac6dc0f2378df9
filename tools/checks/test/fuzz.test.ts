import { describe, expect, it } from 'vitest';
import { fuzz, mutateText } from '../fuzz/fuzz.ts';

const options = {
  module: new URL('faulty-readers.js', import.meta.url),
  valid: ['1'],
  mutate: mutateText,
  cases: 100,
  maxMegabytes: 32,
};

describe.concurrent('the fuzzer', () => {
  it('counts values and refusals', async () => {
    const { accepted, refused } = await fuzz({ ...options, reader: 'sound' });
    expect(Math.min(accepted, refused)).toBeGreaterThan(0);
  });

  it.each([
    ['careless', /TypeError/],
    ['wrapping', /call stack/],
    ['trusting', /bytes of buffers/],
    ['hoarding', /the process ended/],
  ])('catches a %s reader', async (reader, fault) => {
    await expect(fuzz({ ...options, reader })).rejects.toThrow(fault);
  });

  it('catches a hang', async () => {
    await expect(fuzz({ ...options, reader: 'hanging', maxMs: 100 })).rejects.toThrow(/no answer/);
  });
});
