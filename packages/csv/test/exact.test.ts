import { readFileSync } from 'node:fs';
import { compile } from '@hsdk/compile';
import { csvSink, csvSource } from '@hsdk/csv';
import { Graph, hz, SimulatedClock, t } from '@hsdk/graph';
import { fromIterable } from '@hsdk/operators';
import { run } from '@hsdk/runtime';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { fileOf, freshPath, read, rowsAt } from './files.ts';

/** A double, and the two on each side of it. */
function around(value) {
  const [bits] = new BigInt64Array(Float64Array.of(value).buffer);
  return [
    ...new Float64Array(BigInt64Array.from([-2n, -1n, 0n, 1n, 2n], (it) => bits + it).buffer),
  ];
}

const spread = fc
  .tuple(fc.noBias(fc.integer()), fc.noBias(fc.integer({ min: -8, max: 17 })))
  .map(([seed, exponent]) => Math.sin(seed) * 10 ** exponent);
const doubles = [
  ...Array.from({ length: 28 }, (_, n) => around(Number(`1e${n - 9}`))).flat(),
  ...Array.from({ length: 80 }, (_, n) => around(2 ** (n - 22))).flat(),
  ...fc
    .sample(spread, 3000)
    .flatMap((it, n) => [it, Math.fround(it), +it.toPrecision(1 + (n % 16))]),
];

async function copied(text, options = {}) {
  const graph = new Graph('copy', { defaultClock: new SimulatedClock() });
  const path = freshPath();
  const from = graph.op(csvSource(t.f64), 'from', { path: fileOf(text), pace: false });
  graph.addFlow(from.out, graph.op(csvSink(t.f64), 'to', { path, ...options }).in);
  expect(await run(compile(graph))).toBe(0);
  return readFileSync(path, 'utf8');
}

it('reads and writes every double as the language does', async () => {
  const text = `time_ns,value\n${doubles.map((value, n) => `${n},${value}\n`).join('')}`;
  expect(await copied(text)).toBe(text);
});

it('rounds a long number as the language does, also halfway between two doubles', async () => {
  const cells = doubles.flatMap((value, n) => [
    value.toPrecision(17 + (n % 9)),
    `${2n ** 52n + BigInt(n)}.5${['', '0001'][n % 2]}`,
  ]);
  const rows = await read(`t_ns,value\n${cells.map((cell) => `1,${cell}\n`).join('')}`, {}, t.f64);
  expect(rows.map(([, value]) => value)).toEqual(cells.map(Number));
});

it.each([
  ['ns', 'time_ns', ['999999999', '1000000000', '1999999999', '10000000001', '9000000005']],
  ['s', 'time_s', ['-1.000000001', '0.999999999', '1.000000000', '1.000000020', '10.000000001']],
  [
    'iso',
    'time',
    ['59:58.000000001', '59:58.999999999', '59:59.000000000', '58:59.500000000'].map(
      (clock) => `2018-03-08T17:${clock}Z`,
    ),
  ],
])('keeps stamps as %s from one second to another', async (time, name, stamps) => {
  const text = `${name},value\n${stamps.map((stamp) => `${stamp},1\n`).join('')}`;
  expect(await copied(text, { time })).toBe(text);
});

it('reads the text that Papa Parse writes', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1é,;"# \n'), maxLength: 6 });
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  const property = fc.asyncProperty(rows, fc.constantFrom(...',;\t'), async (rows, delimiter) => {
    const table = [['t_ns', 'other', 'value'], ...rows.map((row, n) => [n, ...row])];
    const got = await read(`${Papa.unparse(table, { delimiter })}\r\n`, { delimiter }, t.string);
    expect(got).toEqual(rows.map(([, value], n) => [BigInt(n), value]));
  });
  await fc.assert(property, { numRuns: 30 });
});

/** Writes values with a sink, and gives the file. */
async function written(type, values, options = {}) {
  const graph = new Graph('write', { defaultClock: new SimulatedClock() });
  const path = freshPath();
  const from = graph.op(fromIterable(type, values, { rate: hz(10) }), 'from');
  graph.addFlow(from.out, graph.op(csvSink(type), 'to', { path, ...options }).in);
  expect(await run(compile(graph))).toBe(0);
  return path;
}

it('any text reads back the same, and no cell begins like a formula', async () => {
  const text = fc.string({
    unit: fc.constantFrom(...'a1é\uFFFD\'"=-@+,;|#% \t\r\n'),
    maxLength: 5,
  });
  const property = fc.asyncProperty(fc.array(text, { minLength: 1 }), async (texts) => {
    const path = await written(t.string, texts);
    expect((await rowsAt(path, {}, t.string)).map(([, value]) => value)).toEqual(texts);
    const { data } = Papa.parse(readFileSync(path, 'utf8'), { delimiter: ',', newline: '\n' });
    expect(data.flat().filter((cell) => /^\s*[-=+@]/.test(cell))).toEqual([]);
  });
  const examples = [[["'=1", 'a\n'.repeat(500), '\n1;2\n3;4\n']]];
  await fc.assert(property, { numRuns: 60, examples });
});

it('a field that is named like the stamps gets a name of its own, and reads back', async () => {
  const Row = t.struct('Row', { time_ns: t.u64 });
  const path = await written(Row, [{ time_ns: 7n }]);
  expect(readFileSync(path, 'utf8')).toBe('time_ns,value.time_ns\n0,7\n');
  expect(await rowsAt(path, {}, Row)).toEqual([[0n, { time_ns: 7n }]]);
  // As 0.1.0 wrote it.
  expect(await read('time_ns,time_ns\n0,7\n', {}, Row)).toEqual([[0n, { time_ns: 7n }]]);
  const columns = { time_ns: () => 1, 'value.time_ns': () => 2 };
  await expect(written(Row, [], { columns })).rejects.toThrow('two columns would be named');
});
