import { csvSink, csvSource } from '@hsdk/csv';
import { Graph, t } from '@hsdk/graph';
import { expect, test } from 'vitest';

const path = 'log.csv';

test.each([
  [csvSource, { path, colums: 2 }, `no option "colums"; did you mean 'columns'`],
  [csvSource, { path, time: { units: 'ms' } }, `time has no option "units"; did you mean 'unit'`],
  [csvSource, { path, time: 'stamp' }, 'the options of time must be an object'],
  [csvSource, { path, columns: { name: 'gyro', unit: { 'deg/s': 2 } } }, `did you mean 'units'`],
  [csvSource, undefined, 'must be an object, not undefined'],
  [csvSink, { path, overwite: true }, `did you mean 'overwrite'`],
  [csvSink, { path, columns: ['x'] }, 'columns are functions by name'],
])('an option that would have no effect is refused: %#', (factory, options, message) => {
  expect(() => new Graph().op(factory(t.f64), 'file', options)).toThrow(message);
});
