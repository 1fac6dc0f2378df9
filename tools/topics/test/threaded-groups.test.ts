// Members of a group whose work is on several threads.
import { t } from '@hsdk/graph';
import { loadGraph } from '@hsdk/runtime';
import { publish, subscribe } from '@hsdk/runtime/topics';
import { describe, it } from 'vitest';
import { natsGround } from './rig/grounds.ts';
import { range, read, start, until, write } from './rig/runs.ts';
import { client, served, uriOf } from './rig/servers.ts';
import { Word } from './rig/threaded-member.js';

const COUNT = 12;
const layouts = ['a worker', 'its import on a worker', 'replicas'];
const sorted = (numbers) => [...numbers].sort((a, b) => a - b);

/** Starts a member and its producer, and resolves when each of the member's workers has a sample. */
async function busyMember(test, layout, fails = false) {
  const ground = await served(test);
  const [uri, results] = [uriOf(ground.server), uriOf(ground.server, 'results')];
  const words = new Int32Array(new SharedArrayBuffer(8));
  const module = new URL('./rig/threaded-member.js', import.meta.url);
  const graph = await loadGraph(module, { uri, results, layout, words, fails });
  const output = await client(test, subscribe, results, t.u32);
  const member = start(test, graph, ground);
  await write(await client(test, publish, uri, t.u32), range(COUNT));
  const held = layout === 'replicas' ? 2 : 1;
  await until(() => Atomics.load(words, Word.Begun) === held);
  const openGate = () => Atomics.store(words, Word.Gate, 1);
  const join = () => client(test, subscribe, uri, t.u32, { group: 'workers' });
  return { member, output, held, openGate, join };
}

describe.skipIf(natsGround.missing).concurrent.each(layouts)('a member with %s', (layout) => {
  it('does every sample', async (test) => {
    const { member, output, openGate } = await busyMember(test, layout);
    openGate();
    test.expect(await read(output)).toEqual(range(COUNT));
    test.expect(await member.wait()).toBe('completed');
  });

  it('holds a sample for each worker, which go to another member if it fails', async (test) => {
    const { member, held, openGate, join } = await busyMember(test, layout, true);
    const seen = [];
    for await (const { data } of await join()) {
      if (seen.push(data) === COUNT - held) openGate();
    }
    test.expect(await member.wait()).toBe('failed');
    test.expect(seen.slice(0, -held)).toEqual(range(COUNT - held, held));
    test.expect(sorted(seen.slice(-held))).toEqual(range(held));
  });

  it('leaves no sample to be done twice when it drains', async (test) => {
    const { member, output, openGate, join } = await busyMember(test, layout);
    const successor = await join();
    member.requestStop({ drain: true });
    openGate();
    const shares = await Promise.all([read(output), read(successor)]);
    test.expect(sorted(shares.flat())).toEqual(range(COUNT));
  });
});
