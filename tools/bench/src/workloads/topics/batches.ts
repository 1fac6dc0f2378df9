// What a careful programmer does by hand: many samples in each message.
import { type PayloadName, payloadNamed } from '../payloads/table.ts';
import { Sample, scratchSample } from '../threads/sample.ts';

const { codec } = Sample;
/** As many as fill one of hsdk's frames. */
const STRUCTS_PER_BATCH = 1024;
const SMALL_VALUES_PER_BATCH = 256;

/** Numbered values of a payload, in arrays that stay under a NATS server's limit on a message. */
export function* valueBatches(
  payload: PayloadName | undefined,
  count: number,
): Iterable<unknown[]> {
  const { make, share } = payloadNamed(payload);
  const size = Math.ceil(share * SMALL_VALUES_PER_BATCH);
  for (let first = 0; first < count; first += size) {
    const batch: unknown[] = [];
    for (let index = first; index < Math.min(first + size, count); index++) batch.push(make(index));
    yield batch;
  }
}

/** Numbered structs, packed one after another. */
export function* structBatches(count: number): Iterable<Uint8Array> {
  const sample = scratchSample();
  for (let index = 0; index < count; ) {
    const bytes = Buffer.allocUnsafe(codec.bytes * Math.min(STRUCTS_PER_BATCH, count - index));
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    for (let at = 0; at < bytes.length; at += codec.bytes) {
      sample.index = index++;
      codec.write(view, at, sample);
    }
    yield bytes;
  }
}

/** Gives what takes packed structs, in chunks that may end anywhere. */
export function unpacker(take: (sample: Sample) => void): (chunk: Uint8Array) => void {
  const sample = scratchSample();
  let rest: Uint8Array = new Uint8Array(0);
  return (chunk) => {
    const bytes = rest.length === 0 ? chunk : Buffer.concat([rest, chunk]);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    let at = 0;
    for (; at + codec.bytes <= bytes.length; at += codec.bytes)
      take(codec.readInto(view, at, sample) as Sample);
    rest = bytes.subarray(at);
  };
}
