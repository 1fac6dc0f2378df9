import type { ArrayType, FixedType, StructType } from '@hsdk/graph';
import type { Encoding } from './encoding.ts';
import { rosSchemaOf } from './ros-schema.ts';

/** What begins a message in little-endian CDR. Alignment is counted from its end. */
const CDR_HEADER = Uint8Array.of(0, 1, 0, 0);
const PADDING = new DataView(new ArrayBuffer(8));

/** Bytes that lie together both in the payload codec's form and in CDR. */
interface Run {
  readonly packed: number;
  readonly padded: number;
  length: number;
}

/** Scalars, arrays and structs as CDR, which differs from their own encoding only by its padding. */
export function fixedEncoding(type: FixedType): Encoding {
  const runs = runsOf(type);
  const packed = new Uint8Array(type.codec.bytes);
  const view = new DataView(packed.buffer);
  return {
    ...rosSchemaOf(type),
    encode(from, start, _end, to) {
      const origin = to.length;
      to.add(CDR_HEADER);
      for (const run of runs) {
        to.addRange(PADDING, 0, origin + run.padded - to.length);
        to.addRange(from, start + run.packed, run.length);
      }
    },
    decode(message) {
      for (const run of runs) {
        for (let at = 0; at < run.length; at++) packed[run.packed + at] = message[run.padded + at];
      }
      return type.codec.read(view, 0);
    },
  };
}

function runsOf(root: FixedType): Run[] {
  const runs: Run[] = [{ packed: 0, padded: CDR_HEADER.length, length: 0 }];
  const visit = (type: FixedType): void => {
    if (type.kind === 'struct') {
      for (const field of Object.values((type as StructType).fields)) visit(field);
    } else if (type.kind === 'array') {
      const { element, length } = type as ArrayType;
      for (let index = 0; index < length; index++) visit(element);
    } else {
      const { bytes } = type.codec;
      const run = runs[runs.length - 1];
      const end = run.padded + run.length;
      const padding = (CDR_HEADER.length - end) & (bytes - 1);
      if (padding === 0) run.length += bytes;
      else runs.push({ packed: run.packed + run.length, padded: end + padding, length: bytes });
    }
  };
  visit(root);
  return runs;
}
