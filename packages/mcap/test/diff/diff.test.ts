import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { compile } from '@hsdk/compile';
import { t } from '@hsdk/graph';
import { diffRecordings, recorder, replay, withRecordedSources } from '@hsdk/mcap';
import { run } from '@hsdk/runtime';
import { describe, expect, test } from 'vitest';
import { newFile, newGraph, record, source, stage } from '../scratch.ts';

const Pose = t.struct('Pose', { x: t.f64, y: t.f64, id: t.i64 });
const Scan = t.array(t.f64, 100);
const Points = t.list(t.struct('Point', { x: t.f32 }), 4);

/** 1 to 5, made into values of `type`, or into nothing, and then copied. */
function rig(type, make) {
  const graph = newGraph();
  const numbers = source(graph, 'numbers', t.f64, [1, 2, 3, 4, 5]);
  const made = stage(graph, 'make', numbers, [t.f64, type], (x, out) => {
    const value = make(x, out);
    return value === undefined ? undefined : out.emit(value);
  });
  stage(graph, 'copy', made, [type, t.u8], (_, out) => out.emit(1));
  return graph;
}

const pose = (x, y = 0) => ({ x, y, id: 2n ** 60n });
const scan = (x) => Array.from({ length: 100 }, () => x);
const portOf = ({ ports }, name = 'make.out') => ports.find(({ port }) => port === name);

const ways = {
  replay: (file, graph, options) => replay(file, compile(graph), { all: true, ...options }),
  async diff(file, graph, options, ports) {
    const fresh = newFile();
    await run(withRecordedSources(file, compile(graph)), {
      observers: [recorder(fresh, { ports })],
    });
    return diffRecordings(file, fresh, options);
  },
};

describe.each(Object.entries(ways))('%s', (way, compareWith) => {
  async function compare(type, before, after, options = {}, ports = undefined) {
    const { file } = await record(rig(type, before), { ports });
    return compareWith(file, rig(type, after), options, ports);
  }

  test('counts each field to the end, with its first and its worst', async () => {
    const changed = (x) => pose(x + 1e-12, [0, 0.5, 0, 2, 1][x - 1]);
    const report = await compare(Pose, (x) => pose(x), changed, { tolerance: { absolute: 1e-9 } });
    expect(report.outcome).toBe('different');
    expect(portOf(report)).toMatchObject({ compared: 5, differing: 3, tolerated: 2 });
    expect(portOf(report).fields).toEqual([
      {
        field: 'value.y',
        samples: 3,
        first: {
          sequence: 1,
          captureTime: 1e6,
          what: 'value.y',
          expected: '0',
          actual: '0.5',
          error: 0.5,
        },
        worst: expect.objectContaining({ sequence: 3, error: 2 }),
      },
    ]);
  });

  test('a relative tolerance grows with the value, and none covers a NaN', async () => {
    const tolerance = { relative: 1e-3 };
    const large = (x) => 1e6 * x;
    const near = await compare(t.f64, large, (x) => large(x) + 900, { tolerance });
    expect(near.outcome).toBe('withinTolerance');
    const far = await compare(t.f64, large, (x) => (x === 4 ? NaN : large(x) + 1500), {
      tolerance,
    });
    expect(portOf(far).fields).toMatchObject([{ samples: 2, worst: { actual: 'NaN' } }]);
  });

  test('a large value needs its port recorded', async () => {
    const nudged = (x) => scan(x).with(17, x + 1e-12);
    const options = { tolerance: { absolute: 1e-9 } };
    const blind = await compare(Scan, scan, nudged, options);
    expect([blind.outcome, portOf(blind).checksumOnly]).toEqual(['different', 5]);
    const ports = ['numbers.out', 'make.out'];
    expect((await compare(Scan, scan, nudged, options, ports)).outcome).toBe('withinTolerance');
    expect(portOf(await compare(Scan, scan, nudged, {}, ports)).fields).toMatchObject([
      { field: 'value[]', samples: 5, first: { what: 'value[17]' } },
    ]);
  });

  test("a tensor's elements and a list's fields have a tolerance, and a length has none", async () => {
    const Image = t.tensor({ dtype: 'u8', shape: [20, 20] });
    const image = (offset) => (x, out) => {
      const tensor = out.allocateTensor().unwrap();
      tensor.data.fill(x + offset);
      return tensor;
    };
    const options = { tolerance: { absolute: 1 } };
    const images = await compare(Image, image(0), image(1), options, ['numbers.out', 'make.out']);
    expect(images.outcome).toBe('withinTolerance');
    const changed = (x) => (x === 1 ? [] : [{ x: x * 1.25 }]);
    expect(portOf(await compare(Points, (x) => [{ x }], changed, options)).fields).toMatchObject([
      { field: 'value.length', samples: 1 },
      { field: 'value[].x', samples: 1 },
    ]);
  });

  test("a tensor's first and worst elements are found among lesser differences", async () => {
    const Depth = t.tensor({ dtype: 'f32', shape: [8] });
    const depth = (values) => (_, out) => {
      const tensor = out.allocateTensor().unwrap();
      tensor.data.set(values);
      return tensor;
    };
    const [before, after] = [depth([]), depth([0, 1, 0.5, 2, 2, 5, 5, 1])];
    const options = { tolerance: { absolute: 1 } };
    const report = await compare(Depth, before, after, options, ['numbers.out', 'make.out']);
    expect(portOf(report).fields).toMatchObject([
      { first: { what: 'value.data[3]' }, worst: { what: 'value.data[5]', error: 5 } },
    ]);
  });

  test('a missing and an extra sample do not put the rest out of step', async () => {
    const without = (skipped) => (x) => (x === skipped ? undefined : x);
    expect(portOf(await compare(t.f64, without(4), without(2)))).toMatchObject({
      compared: 3,
      fields: [{ field: 'presence', samples: 2, first: { expected: 'a sample', sequence: 1 } }],
    });
  });

  test('what is not data never passes, unless other ports are named', async () => {
    const Thing = t.local('Thing');
    const thing = (x) => ({ x });
    const report = await compare(Thing, thing, thing);
    expect([report.outcome, portOf(report).uncompared]).toEqual(['incomplete', 5]);
    const named = await compare(Thing, thing, thing, { ports: ['copy.out'] });
    expect(named).toMatchObject({ outcome: 'identical', compared: 5 });
  });

  test.runIf(way === 'replay')('goes on after a failure, with what can still run', async () => {
    const failing = (x) => (x === 2 ? JSON.parse('') : scan(x));
    const report = await compare(Scan, scan, failing);
    expect(portOf(report, 'make').fields).toMatchObject([{ field: 'outcome', samples: 1 }]);
    expect(portOf(report, 'copy.out')).toMatchObject({ compared: 4, uncompared: 1 });
  });
});

test('a cut file, or a port that one file lacks, does not pass', async () => {
  const { file } = await record(rig(t.f64, (x) => x));
  expect(diffRecordings(file, file)).toMatchObject({ outcome: 'identical', compared: 15 });
  const [cut, bytes] = [newFile(), readFileSync(file)];
  writeFileSync(cut, bytes.subarray(0, Number(bytes.readBigUInt64LE(bytes.length - 28)) - 14));
  expect(diffRecordings(file, cut).outcome).toBe('incomplete');
  const other = await record(
    rig(t.f64, (x) => x),
    { ports: ['make.out'] },
  );
  expect(diffRecordings(file, other.file).unchecked).toEqual([
    expect.stringContaining('numbers.out is not in'),
  ]);
  expect(() => diffRecordings(file, file, { ports: ['make.ot'] })).toThrow('make.out');
  expect(() => diffRecordings(file, file, { tolerance: { absolute: -1 } })).toThrow('from 0 up');
});

test('a recording of format 1 can be compared', async () => {
  const old = fileURLToPath(new URL('../fixtures/version-1.mcap', import.meta.url));
  expect(diffRecordings(old, old).outcome).toBe('identical');
});
