import { compile } from '@hsdk/compile';
import { replay } from '@hsdk/mcap';
import { loadGraph } from '@hsdk/runtime';
import { expect, test } from 'vitest';
import { record } from '../scratch.ts';

const load = (args) => loadGraph(new URL('../pipelines/refused.js', import.meta.url), args);

test('each refusal comes again at its own emit, and an emit that is now valid differs', async () => {
  const { file, state } = await record(await load({}));
  expect(state).toBe('completed');
  const same = await replay(file, compile(await load({})));
  expect(same).toMatchObject({ outcome: 'identical', compared: 1 });
  const mended = await replay(file, compile(await load({ first: 'seven' })));
  expect(mended.difference).toMatchObject({ what: 'presence', replayed: "'seven'" });
});
