import { Detections, iou, TrackDetections } from '@hsdk/video';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adding, detection, through, timed } from './detecting.ts';

const at = (left, classId = 0) => detection([left, 0, left + 0.2, 1], { classId });

test.each([
  [
    'boxes that move keep their ids, in any order',
    [
      [0, 0.5],
      [0.55, 0.05],
    ],
    undefined,
    [
      [1, 2],
      [2, 1],
    ],
  ],
  ['the best overlap wins, not the first box', [[0.1], [0.15, 0.11]], undefined, [[1], [2, 1]]],
  ['a box that jumps is new', [[0], [0.15]], undefined, [[1], [2]]],
  ['a track outlives a few misses', [[0], [], [], [0]], undefined, [[1], [], [], [1]]],
  ['but not maxAge', [[0], [], [], [0]], [0, 400, 800, 1200], [[1], [], [], [2]]],
  ['a slow stream is tracked', [[0], [0], [0]], [0, 5000, 10_000], [[1], [1], [1]]],
  ['a break ends every track', [[0], [0], [0]], [0, 100, 60_000], [[1], [1], [2]]],
  [
    'a lost track takes no box from a current one',
    [[0, 0.08], [0.06], [0.01]],
    undefined,
    [[1, 2], [2], [2]],
  ],
])('%s', async (_, lefts, times, ids) => {
  const frames = lefts.map((frame) => frame.map((left) => at(left)));
  const { results } = await through(TrackDetections, {}, { in: timed(Detections, frames, times) });
  expect(results.map((frame) => frame.map((it) => it.trackId))).toEqual(ids);
});

test('a track keeps to its class, and all else passes unchanged', async () => {
  const second = detection([0, 0, 0.25, 1], { classId: 3, label: 'dog', score: 0.5 });
  const frames = timed(Detections, [[at(0)], [second]]);
  const { results } = await through(TrackDetections, {}, { in: frames });
  expect(results[1]).toEqual([{ ...second, trackId: 2 }]);
});

test('a crowd is paired as by taking the best overlap again and again', async () => {
  const place = fc.integer({ min: 0, max: 12 }).map((it) => it / 16);
  const box = fc.tuple(place, place).map(([x, y]) => detection([x, y, x + 0.25, y + 0.25]));
  const crowd = fc.array(box, { maxLength: 40, size: 'max' });
  const property = fc.asyncProperty(crowd, crowd, async (before, after) => {
    const pairs = after
      .flatMap((it, i) => before.map((old, j) => ({ i, id: j + 1, shared: iou(old.box, it.box) })))
      .filter(({ shared }) => shared > 0.3)
      .sort((a, b) => b.shared - a.shared);
    const ids = after.map(() => 0);
    for (const { i, id } of pairs) if (ids[i] === 0 && !ids.includes(id)) ids[i] = id;
    let lastId = before.length;
    const frames = timed(Detections, [before, after]);
    const { results } = await through(TrackDetections, {}, { in: frames });
    expect(results[1].map((it) => it.trackId)).toEqual(ids.map((id) => id || ++lastId));
  });
  await fc.assert(property, { numRuns: 25 });
});

test('a bare number is no maxAge', () => {
  expect(adding(TrackDetections, { maxAge: 500 })).toThrow('maxAge is 500 ns');
});
