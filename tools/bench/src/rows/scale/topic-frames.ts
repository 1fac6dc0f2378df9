import { once } from 'node:events';
import { createServer } from 'node:net';
import { t } from '@hsdk/graph';
import { encodeValue } from '@hsdk/graph/codec';
import { ipc } from '@hsdk/ipc';
import { nats } from '@hsdk/nats';
import { publish, subscribe } from '@hsdk/runtime/topics';
import type { Row, Trial } from '../../harness/row.ts';
import { type Shape, tenfold } from '../../workloads/tenfold.ts';
import { inPlace } from '../../workloads/topics/harness.ts';
import { served } from '../../workloads/topics/served.ts';

const Bytes = t.message<Uint8Array>('Bytes', { maxBytes: 2 ** 27 });
const sample = [0, encodeValue(new Uint8Array(1))];

function onSocket(value: unknown): Buffer {
  const message = Buffer.concat([Buffer.alloc(4), encodeValue(value)]);
  message.writeUInt32LE(message.length - 4);
  return message;
}

const frame = (sequence: number, samples: unknown): Buffer =>
  onSocket([1, 'bench', Bytes.identity, sequence, samples]);

async function timeReading(samples: AsyncIterable<{ data: Uint8Array }>): Promise<Trial> {
  const beganMs = performance.now();
  let bytes = 0;
  for await (const { data } of samples) bytes += data.length;
  return { figure: performance.now() - beganMs, result: bytes };
}

/** Another program writes all of its frames at once, without waiting for acknowledgements. */
function overSocket(frames: readonly Buffer[], count: number): Promise<Trial> {
  const all = Buffer.concat([frame(0, []), onSocket(0), ...frames, frame(count, null)]);
  return inPlace(async ({ uri, directory }) => {
    const samples = await subscribe(uri, Bytes, { transports: [ipc({ directory })] });
    const server = createServer((socket) => {
      server.close();
      socket.resume().write(all);
    });
    server.listen(`${directory}/hsdk-${process.getuid?.()}/bench.sock`);
    await once(server, 'connection');
    return timeReading(samples);
  });
}

async function inPieces(bytes: number, uri: string): Promise<Trial> {
  const options = { transports: [nats()] };
  const [samples, topic] = [
    await subscribe(uri, Bytes, options),
    await publish(uri, Bytes, options),
  ];
  const sending = topic.send(new Uint8Array(bytes)).then(() => topic.end());
  return (await Promise.all([timeReading(samples), sending]))[0];
}

/** Each carries so many bytes of data, after its share of the row's size. */
const shapes: Record<string, Shape> = {
  'many frames': [
    1,
    (n) =>
      overSocket(
        Array.from({ length: n }, (_, at) => frame(at, sample)),
        n,
      ),
  ],
  'a frame of many samples': [1, (n) => overSocket([frame(0, Array(n).fill(sample).flat())], n)],
  'a large sample': [200, (n) => overSocket([frame(0, [0, encodeValue(new Uint8Array(n))])], 1)],
  'a frame in NATS pieces': [200, served(inPieces)],
};

export default {
  work: "reading a topic's frames, and ten times as much",
  size: { full: 20_000, quick: 4000 },
  ...tenfold(shapes),
} satisfies Row;
