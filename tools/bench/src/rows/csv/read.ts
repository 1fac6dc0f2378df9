import { createReadStream } from 'node:fs';
import Papa from 'papaparse';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { readImuLog, type Seen, withImuLog } from '../../workloads/imu-log.ts';

/** Only splits: of all the cells it converts one, to show that it read the same file. */
function split(path: string): Promise<Seen> {
  let rows = -1;
  let last: string[] = [];
  return new Promise((resolve, error) => {
    Papa.parse<string[]>(createReadStream(path, 'utf8'), {
      delimiter: ',',
      chunk({ data }): void {
        rows += data.length;
        last = data.at(-1) ?? last;
      },
      complete: () => resolve({ rows, lastStamp: last[0], lastValue: Number(last[6]) }),
      error,
    });
  });
}

function reading(read: (path: string) => Promise<Seen>, quote = ''): Contender {
  return (size) => withImuLog(size, quote, (path) => nsEach(size, () => read(path)));
}

export default {
  work: 'an IMU log as typed, exactly stamped samples through a graph, beside only splitting it',
  unit: 'ns a row',
  size: { full: 500_000, quick: 100_000 },
  contenders: {
    hsdk: reading(readImuLog),
    'Papa Parse': reading(split),
    'hsdk, all quoted': reading(readImuLog, '"'),
    'Papa Parse, all quoted': reading(split, '"'),
  },
  targets: [
    within('hsdk', 1.25, 'Papa Parse'),
    within('hsdk, all quoted', 1.25, 'Papa Parse, all quoted'),
  ],
} satisfies Row;
