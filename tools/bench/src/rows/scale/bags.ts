import { openBag } from '@hsdk/mcap';
import { nsEach } from '../../harness/meters.ts';
import type { Row, Trial } from '../../harness/row.ts';
import { type BagContents, withBag } from '../../workloads/bags/files.ts';
import { tenfold } from '../../workloads/tenfold.ts';

const cdr = (bytes: number): Uint8Array => new Uint8Array(4 + bytes).fill(1, 1, 2);
const each = (count: number, text: (index: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => text(index));

/** Opens a bag, sums it up and decodes it. Gives how many fields its messages have together. */
function read(contents: Partial<BagContents>, per = 1): Promise<Trial> {
  const data = cdr(1);
  const usual = {
    ...{ type: 'p/msg/A', definition: 'int8 a', topics: ['/a'], count: 1 },
    messageAt: (index: number) => ({ logTime: BigInt(index), data }),
  };
  return withBag({ ...usual, ...contents }, (path) =>
    nsEach(1e6, async () => {
      const bag = await openBag(path);
      let fields = 0;
      for (const it of bag.read()) fields += Object.keys(it.decode() as object).length;
      return bag.info().faults.length > 0 ? 0 : fields / per;
    }),
  );
}

/** Each chunk has 20 messages, of which the first is earlier than any chunk's second. */
function overlapping(chunks: number): Promise<Trial> {
  const data = cdr(1000);
  const messageAt = (index: number) => ({ logTime: BigInt(index % 20), data });
  return read({ count: 20 * chunks, messageAt, chunkSize: 20_000 }, 20);
}

function fields(count: number): Promise<Trial> {
  const definition = each(count, (index) => `int8 a${index}`).join('\n');
  return read({ definition, messageAt: () => ({ logTime: 0n, data: cdr(count) }) });
}

export default {
  work: 'opening, summing up and decoding a bag, and one that is ten times as large in one way',
  size: { full: 10_000, quick: 3000 },
  ...tenfold({
    messages: [1, (count) => read({ count })],
    chunks: [1 / 20, (count) => read({ count, chunkSize: 1 })],
    'overlapping chunks': [1 / 50, overlapping],
    'channels, each with a chunk': [
      1 / 20,
      (count) => read({ count, chunkSize: 1, topics: each(count, (index) => `/t${index}`) }),
    ],
    'fields of a definition': [1 / 4, fields],
  }),
} satisfies Row;
