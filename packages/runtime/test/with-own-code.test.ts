import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { Rig } from './fixtures/rig.ts';

const construct = vi.fn((target, args) => new target(...args));
vi.stubGlobal('Function', new Proxy(Function, { construct }));

/** Runs a short chain, and gives the segment that it ran in. */
async function chain(count) {
  const rig = new Rig();
  let segment = null;
  const source = rig.counter('source', count, {
    start() {
      segment = this.out.binding.node.segment;
    },
  });
  const seen = rig.collect('sink', source.out);
  expect((await rig.run()).state).toBe('completed');
  expect(seen).toHaveLength(count);
  expect(seen.every((value, index) => value === index)).toBe(true);
  return segment;
}

const Segment = (await chain(1)).constructor;

test('only a busy operator is given code of its own', async () => {
  construct.mockClear();
  await chain(1000);
  expect(construct).not.toHaveBeenCalled();
  await chain(50_000);
  expect(construct).toHaveBeenCalled();
});

describe('with every operator on code of its own', async () => {
  const { run } = Segment.prototype;
  let unrolled = 0;
  beforeAll(() => {
    Segment.prototype.run = function () {
      while (this.owned < this.nodes.length) {
        this.specializer.nextAtMs = 0;
        this.specialize();
      }
      if (this.unrolled) unrolled++;
      return run.call(this);
    };
  });
  afterAll(() => expect(unrolled).toBeGreaterThan(0));
  await import('./conformance.test.ts');
  await import('./flow.test.ts');
  await import('./selection.test.ts');
  await import('./tensors.test.ts');
  await import('./triggers.test.ts');
});
