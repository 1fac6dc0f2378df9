import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SampleRing } from '../../src/foxglove/ring.ts';

test('a ring gives back exactly the samples that it took, and takes any when it is empty', () => {
  const steps = fc.array(fc.option(fc.nat(250_000), { freq: 4 }), {
    minLength: 100,
    maxLength: 200,
  });
  const property = fc.property(steps, (sizes) => {
    const writer = SampleRing.for(0);
    const reader = new SampleRing(writer.memory);
    let waiting = [];
    for (const [time, size] of [...sizes, null].entries()) {
      if (size === null) {
        const got = [];
        reader.drain((view, start, end, captureTime) => {
          const last = end > start ? view.getUint8(end - 1) : captureTime;
          got.push([end - start, captureTime, last]);
        });
        expect(got).toEqual(waiting);
        waiting = [];
        continue;
      }
      const at = writer.begin(size, time);
      if (waiting.length === 0) expect(at).toBeGreaterThan(0);
      if (at < 0) continue;
      writer.bytes.fill(time, at, at + size);
      writer.commit();
      waiting.push([size, time, time]);
    }
  });
  fc.assert(property, { numRuns: 20 });
});
