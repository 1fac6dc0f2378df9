import { readCsv } from '@hsdk/csv';
import { t } from '@hsdk/graph';
import { expect, test } from 'vitest';
import { fileOf, read } from './files.ts';

test('files that are open at once keep their own rows, whatever was read before', async () => {
  await read(`time_ms,x,y\n${'9,9,9\n'.repeat(100)}`);
  const readers = [1, 2].map((n) =>
    readCsv(t.u8, { path: fileOf(`time_ms,value\n0,${n}\n1,${n}0`) }),
  );
  const values = [];
  for (const reader of [...readers, ...readers, ...readers])
    values.push((await reader.next()).value?.value);
  expect(values).toEqual([1, 2, 10, 20, undefined, undefined]);
});
