import type { ArrayType, FixedType, StructType } from '@hsdk/graph';
import { copyBytes } from '../format/copy-bytes.ts';
import { CDR_HEADER, type Encoding } from './encoding.ts';
import { rosSchemaOf } from './ros-schema.ts';

/** Bytes that lie together both in the payload codec's form and in CDR. */
interface Run {
  readonly packed: number;
  readonly padded: number;
  length: number;
}

/** Scalars, arrays and structs as CDR, which differs from their own encoding only by its padding. */
export function fixedEncoding(type: FixedType): Encoding {
  const runs = runsOf(type);
  const last = runs[runs.length - 1];
  const message = new Uint8Array(last.padded + last.length);
  const packed = new Uint8Array(type.codec.bytes);
  const view = new DataView(packed.buffer);
  message.set(CDR_HEADER);
  return {
    ...rosSchemaOf(type),
    encode(payload) {
      for (const run of runs) copy(payload, run.packed, message, run.padded, run.length);
      return message;
    },
    decode(bytes) {
      for (const run of runs) copy(bytes, run.padded, packed, run.packed, run.length);
      return type.codec.read(view, 0);
    },
  };
}

/** For a short run, making the view that `set` needs costs more than the loop. */
function copy(from: Uint8Array, start: number, to: Uint8Array, at: number, length: number): void {
  if (length > 64) copyBytes(from.subarray(start, start + length), to, at);
  else for (let index = 0; index < length; index++) to[at + index] = from[start + index];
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
