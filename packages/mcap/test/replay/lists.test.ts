import { compile } from '@hsdk/compile';
import { t } from '@hsdk/graph';
import { replay } from '@hsdk/mcap';
import { gather, split } from '@hsdk/operators';
import { expect, test } from 'vitest';
import { newGraph, record, source, stage } from '../scratch.ts';

const Words = t.list(t.text(200), 3);
const long = 'x'.repeat(150);
const lists = [['a', 'b'], [], [], [long, long], ['lost', 'c'], [], []];

function shouting(shout, got = []) {
  const graph = newGraph();
  const each = graph.op(split(Words), 'each');
  const all = graph.op(gather(Words), 'all');
  const step = stage(graph, 'shout', { out: each.item }, [Words.element, Words.element], shout);
  graph.addFlow(source(graph, 'words', Words, lists).out, each.in);
  graph.addFlow(step.out, all.item);
  graph.addFlow(each.count, all.count);
  stage(graph, 'sink', all, [Words, t.u8], (list) => void got.push(list));
  return graph;
}

const shout = (word, out) => (word === 'lost' ? undefined : out.emit(word.toUpperCase()));

test('lists that are split and gathered replay exactly, and a change shows', async () => {
  const [live, replayed] = [[], []];
  const { file } = await record(shouting(shout, live));
  expect(live).toEqual([['A', 'B'], [], [], Array(2).fill(long.toUpperCase()), [], []]);
  expect(await replay(file, compile(shouting(shout, replayed)))).toMatchObject({
    outcome: 'identical',
  });
  expect(replayed).toEqual(live);
  const changed = await replay(file, compile(shouting((word, out) => shout(`${word}!`, out))));
  expect(changed.difference).toMatchObject({ port: 'shout.out', sequence: 0 });
});
