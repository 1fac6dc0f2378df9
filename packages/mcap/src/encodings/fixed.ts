import type { ArrayType, FixedType, StructType } from '@hsdk/graph';
import { CDR_HEADER_BYTES } from '@hsdk/rosmsg/backend';
import { ByteList } from '../format/byte-list.ts';
import { beginCdr } from './cdr-fields.ts';
import type { Encoding } from './encoding.ts';
import { rosSchemaOf } from './ros-schema.ts';

const PADDING = new DataView(new ArrayBuffer(8));

/** Bytes that lie together both in the payload codec's form and in CDR. */
interface Run {
  readonly packed: number;
  readonly padded: number;
  length: number;
}

/** Scalars, arrays and structs as CDR, which differs from their own encoding only by its padding. */
export function fixedEncoding(type: FixedType): Encoding {
  const { codec } = type;
  const packed = new ByteList();
  // Found only once a message bears the type's size out, since a file may claim any type.
  let runs: readonly Run[] | undefined;
  return {
    kind: (names) => rosSchemaOf(type, names),
    encode(from, start, _end, to) {
      runs ??= runsOf(type);
      const origin = beginCdr(to);
      for (let index = 0; index < runs.length; index++) {
        const run = runs[index];
        if (index > 0) to.addRange(PADDING, 0, origin + run.padded - to.length);
        to.addRange(from, start + run.packed, run.length);
      }
    },
    decode(from, start, end) {
      if (end - start > codec.bytes) runs ??= runsOf(type);
      const last = runs?.[runs.length - 1];
      if (!runs || !last || end - start !== last.padded + last.length) {
        throw new Error(`${end - start} bytes are no ${type.name}`);
      }
      if (runs.length === 1) return codec.read(from, start + CDR_HEADER_BYTES);
      packed.length = 0;
      for (const run of runs) packed.addRange(from, start + run.padded, run.length);
      return codec.read(packed.view, 0);
    },
  };
}

function runsOf(root: FixedType): Run[] {
  const runs: Run[] = [{ packed: 0, padded: CDR_HEADER_BYTES, length: 0 }];
  const visit = (type: FixedType, count: number): void => {
    if (type.kind === 'struct') {
      const fields = Object.values((type as StructType).fields);
      for (let index = 0; index < count; index++) for (const field of fields) visit(field, 1);
    } else if (type.kind === 'array') {
      visit((type as ArrayType).element, count * (type as ArrayType).length);
    } else {
      const length = count * type.codec.bytes;
      const run = runs[runs.length - 1];
      const end = run.padded + run.length;
      const padding = (CDR_HEADER_BYTES - end) & (type.codec.bytes - 1);
      if (padding === 0) run.length += length;
      else runs.push({ packed: run.packed + run.length, padded: end + padding, length });
    }
  };
  visit(root, 1);
  return runs;
}
