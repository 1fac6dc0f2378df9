import { afterAll, describe, expect, vi } from 'vitest';

// What a content security policy does to `new Function`.
const construct = vi.fn(() => {
  throw new EvalError('code generation is forbidden');
});
vi.stubGlobal('Function', new Proxy(Function, { construct }));
afterAll(() => expect(construct).toHaveBeenCalled());

describe('with code generation forbidden', async () => {
  await import('../../graph/test/lists.test.ts');
  await import('./flow.test.ts');
  await import('./selection.test.ts');
  await import('./tensors.test.ts');
  await import('./triggers.test.ts');
});
