import { readFileSync } from 'node:fs';
import { compile } from '@hsdk/compile';
import { csvSink, csvSource } from '@hsdk/csv';
import { Graph, SimulatedClock, t } from '@hsdk/graph';
import { run } from '@hsdk/runtime';
import { expect, test } from 'vitest';
import { fileOf, freshPath, read } from './files.ts';

const Found = t.struct('Found', { label: t.text(8), id: t.u64, score: t.f32 });
const Frame = t.struct('Frame', { camera: t.text(8), found: t.list(Found, 2), gain: t.f64 });
const content = `time_ns,camera,found,gain
1000,"a,""é""","[{""label"":""cat"",""id"":""7"",""score"":""NaN""}]",1.5
2000,,"[]",2
3000,"12","[{""label"":"""",""id"":""1"",""score"":1},{""label"":""b"",""id"":""2"",""score"":2}]",3
`;

test('a text is a cell, and so is a list, as JSON', async () => {
  const rows = await read(content, {}, Frame);
  expect(rows.slice(0, 2)).toEqual([
    [1000n, { camera: 'a,"é"', found: [{ label: 'cat', id: 7n, score: Number.NaN }], gain: 1.5 }],
    [2000n, { camera: '', found: [], gain: 2 }],
  ]);
  expect(await read('time_ns,value\n1,[1]\n2,"[2,3]"\n', {}, t.list(t.u8, 2))).toEqual([
    [1n, [1]],
    [2n, [2, 3]],
  ]);
  expect(await read('time_ns,value\n1,NaN\n', { missing: 'skipRow' }, t.text(3))).toEqual([
    [1n, 'NaN'],
  ]);
});

test('a sink writes what a source reads', async () => {
  const path = freshPath();
  const graph = new Graph('copy', { defaultClock: new SimulatedClock() });
  const source = graph.op(csvSource(Frame), 'source', { path: fileOf(content) });
  graph.addFlow(source.out, graph.op(csvSink(Frame), 'sink', { path }).in);
  expect(await run(compile(graph))).toBe(0);
  expect(readFileSync(path, 'utf8')).toBe(content);
});

test.each([
  [t.list(t.u8, 2), '"[1,2,3]"', 'the cell has 3 elements'],
  [t.list(t.u8, 2), '[1', 'as a JSON array'],
  [t.list(t.u8, 2), '7', 'holds an array'],
  [t.list(Found, 2), '"[{""name"":1}]"', 'Found has no field "name"'],
  [t.text(3), 'four', 'the cell takes 4 bytes'],
])('what does not fit is refused, never cut: %#', async (type, cell, text) => {
  await expect(read(`time_ns,value\n1,${cell}\n`, {}, type)).rejects.toThrow(text);
});
