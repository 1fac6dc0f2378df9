import { deserialize, serialize } from 'node:v8';
import { decodeValue, encodeValue, ValueEncoder } from '@hsdk/graph/codec';
import { Decoder, Encoder } from '@msgpack/msgpack';
import { pack, unpack } from 'msgpackr';
import { nsEach } from '../harness/meters.ts';
import type { Contender, PerMode, Row } from '../harness/row.ts';
import { faster } from '../harness/targets.ts';

const VARIETY = 64;

/** The row for one kind of message, which `make` gives for each of a run of indices. */
export function codecRow(what: string, size: PerMode, make: (index: number) => unknown): Row {
  const values = Array.from({ length: VARIETY }, (_, index) => make(index));
  const roundTrip =
    (encode: (value: unknown) => Uint8Array, decode: (bytes: Buffer) => unknown): Contender =>
    async (count) => {
      const encoded = values.map((value) => Buffer.from(encode(value)));
      let bytes = 0;
      const encoding = await nsEach(count, () => {
        for (let i = 0; i < count; i++) bytes += encode(values[i % VARIETY]).length;
      });
      const decoded = new Array(VARIETY);
      const decoding = await nsEach(count, () => {
        for (let i = 0; i < count; i++) decoded[i % VARIETY] = decode(encoded[i % VARIETY]);
      });
      const metrics = {
        encoding: encoding.figure,
        decoding: decoding.figure,
        bytes: bytes / count,
      };
      return { figure: encoding.figure + decoding.figure, result: decoded, metrics };
    };
  const own = new ValueEncoder();
  const [encoder, decoder] = [new Encoder(), new Decoder()];
  const peers = {
    '@msgpack/msgpack': roundTrip(
      (value) => encoder.encodeSharedRef(value),
      (bytes) => decoder.decode(bytes),
    ),
    msgpackr: roundTrip((value) => pack(value), unpack),
    'v8.serialize': roundTrip(serialize, deserialize),
    JSON: roundTrip(
      (value) => Buffer.from(JSON.stringify(value)),
      (bytes) => JSON.parse(bytes.toString()),
    ),
  };
  return {
    work: `${what}, to bytes and back`,
    unit: 'ns a message',
    size,
    repeats: { full: 5, quick: 1 },
    contenders: {
      hsdk: roundTrip((value) => own.encode(value), decodeValue),
      'hsdk, into fresh bytes': roundTrip(encodeValue, decodeValue),
      ...peers,
    },
    expected: () => values,
    targets: Object.keys(peers).map((peer) => faster(peer, 2)),
  };
}
