import { expect, test } from 'vitest';
import { fuzz, mutateJson } from '../../../../tools/checks/fuzz/fuzz.ts';

const common = {
  name: 'settings',
  clock: {},
  slow: { period: 1e7, startAt: 5 },
  fast: { rate: { hz: 1000 } },
  output: { maxEmitsPerCompute: 1, onFull: 'hold' },
  input: { queueDepth: 4 },
  flow: { queuePolicy: 'dropOldest' },
  wait: 2e6,
  resetAfter: 1e9,
  limit: 1e8,
  policy: 'drop',
  restart: { attempts: 2, backoff: 1e6 },
  options: { headroom: 2, slack: 1e6, profile: 'standard' },
};
const valid = [
  { trigger: 'onAligned', it: { ...common, tensor: { dtype: 'u8', shape: [2, { max: 3 }] } } },
  {
    selector: 'nearestWithin',
    it: { ...common, selector: { maxSkew: 1e6 }, reuse: { maxAge: 9e6 } },
  },
  { selector: 'bracketedWindow', it: { ...common, selector: { lookbehind: 1, lookahead: 2 } } },
];

function mutate(settings, random) {
  for (;;) {
    try {
      const it = JSON.parse(mutateJson(JSON.stringify(settings.it), random));
      // What is nested too deep cannot be sent.
      return { ...settings, it: structuredClone({ ...it }) };
    } catch {}
  }
}

test('any duration, rate, depth or option is refused, or gives a run that ends', async () => {
  const module = new URL('reader.js', import.meta.url);
  const { accepted, refused } = await fuzz({ module, valid, mutate, cases: 200 });
  expect(Math.min(accepted, refused)).toBeGreaterThan(0);
});
