import { deserialize, serialize } from 'node:v8';
import { openRecording, recorder } from '@hsdk/mcap';
import { nsEach } from '../../harness/meters.ts';
import type { Row } from '../../harness/row.ts';
import { Produce } from '../payloads/operators.ts';
import { type Carrier, payloadRow } from '../payloads/row.ts';
import { type PayloadName, payloadNamed } from '../payloads/table.ts';
import { pipeline } from '../pipeline.ts';
import { readWithLibrary, writeWithLibrary } from './library.ts';
import { withFile } from './streams.ts';

/** A way to keep a payload's values in a file. `read` gives how many it found in their places. */
interface Keeper {
  write(file: string, name: PayloadName, count: number): Promise<unknown>;
  read(file: string, name: PayloadName): Promise<number>;
}

const hsdk: Keeper = {
  write: (file, name, count) =>
    pipeline((graph) => graph.op(Produce, 'sensor', name, count), undefined, {
      observers: [recorder(file)],
    })(),
  async read(file, name) {
    const { indexOf } = payloadNamed(name);
    let found = 0;
    for (const { data } of openRecording(file).samples()) if (indexOf(data) === found) found++;
    return found;
  },
};

const utf8 = new TextDecoder();

/** JSON, which viewers can show, or V8's own format for what JSON would not carry. */
const library: Keeper = {
  write(file, name, count) {
    const { make, binary } = payloadNamed(name);
    return writeWithLibrary(file, count, (index) =>
      binary ? serialize(make(index)) : Buffer.from(JSON.stringify(make(index))),
    );
  },
  async read(file, name) {
    const { indexOf, binary } = payloadNamed(name);
    let found = 0;
    await readWithLibrary(file, (data) => {
      if (indexOf(binary ? deserialize(data) : JSON.parse(utf8.decode(data))) === found) found++;
    });
    return found;
  },
};

/** The row that times one half of keeping each payload. */
export function keepingRow(half: 'write' | 'read', work: string): Row {
  const timed =
    (keeper: Keeper): Carrier =>
    (name, count) =>
      withFile(async (file) => {
        const write = await nsEach(count, () => keeper.write(file, name, count));
        const read = await nsEach(count, () => keeper.read(file, name));
        return { figure: { write, read }[half].figure, result: read.result === count };
      });
  return payloadRow({
    work,
    size: { full: 200_000, quick: 40_000 },
    own: timed(hsdk),
    peerName: '@mcap/core and JSON',
    peer: timed(library),
    peerShare: 1 / 4,
  });
}
