import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readCsv } from '@hsdk/csv';
import { type PayloadType, t } from '@hsdk/graph';
import { nsEach } from '../../harness/meters.ts';
import type { Row, Trial } from '../../harness/row.ts';
import { withFolder } from '../../workloads/folder.ts';
import { tenfold } from '../../workloads/tenfold.ts';

/** Reads a file, and gives the sum of the lengths of its values, divided by `per`. */
function read(text: string, type: PayloadType, per = 1): Promise<Trial> {
  return withFolder(async (folder) => {
    const path = join(folder, 'log.csv');
    await writeFile(path, text);
    return nsEach(1e6, async () => {
      let length = 0;
      for await (const { value } of readCsv(type, { path })) length += (value as string).length;
      return Math.round(length / per);
    });
  });
}

const ROWS = 20;

const wide = (cell: string) => (width: number) => {
  const header = `time_ns,${Array.from({ length: width }, (_, column) => column)}\n`;
  return read(header + `1${`,${cell}`.repeat(width)}\n`.repeat(ROWS), t.array(t.f64, width), ROWS);
};

const texts = (cell: string) =>
  read(`time_ns,value\n${`1,${cell}\n`.repeat(ROWS)}`, t.string, ROWS);

export default {
  work: 'reading a CSV file, and one that is ten times as large in one way',
  size: { full: 20_000, quick: 5000 },
  ...tenfold({
    rows: [1, (rows) => read(`time_ns,0\n${'1,0.5\n'.repeat(rows)}`, t.array(t.f64, 1))],
    columns: [1 / 20, wide('0.5')],
    'columns to split': [1 / 20, wide(' "0.5"')],
    'a long cell': [4, (length) => texts('a'.repeat(length))],
    'a cell of many lines': [
      4,
      (length) => texts(`"${'a'.repeat(length).replace(/(?<=a)a(a{4000})/g, '\n$1')}"`),
    ],
    comments: [
      1 / 4,
      (n) => read(`${'# a note\n'.repeat(n)}time_ns,value\n1,a\n`, t.string, 1 / n),
    ],
  }),
} satisfies Row;
