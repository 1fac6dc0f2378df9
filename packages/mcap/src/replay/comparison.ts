import { inspect, isDeepStrictEqual } from 'node:util';
import { isFixedType, isTensorType, type PayloadType } from '@hsdk/graph';
import { decodePayload } from '@hsdk/graph/codec';
import { isTensor, type Tensor } from '@hsdk/tensor';
import { bytesOf } from '../format/cdr.ts';
import { MOMENT_BYTES } from '../format/entries.ts';
import { Fingerprinter, Form } from '../format/fingerprint.ts';
import type { Body } from './picks.ts';

/** How a value differs from the recorded one, as text for people. */
export interface Unlike {
  /** Where in the value, as `.pose.x` or `[3]`; empty for the value as a whole. */
  readonly within: string;
  readonly recorded: string;
  readonly replayed: string;
}

/** Compares one output's values with their recorded fingerprints. */
export class Comparison {
  private readonly fingerprinter: Fingerprinter;

  constructor(private readonly type: PayloadType) {
    this.fingerprinter = new Fingerprinter(type);
  }

  /** Takes the body of the `Emitted` that has the fingerprint. */
  compare(value: unknown, form: number, { view, at, end }: Body): Unlike | undefined {
    const parts = this.fingerprinter.take(value);
    const bytes = parts.length === 1 ? parts[0] : Buffer.concat(parts);
    const start = at + MOMENT_BYTES;
    let isEqual = this.fingerprinter.form === form && bytes.length === end - start;
    for (let index = 0; isEqual && index < bytes.length; index++) {
      isEqual = bytes[index] === view.getUint8(start + index);
    }
    if (isEqual) return undefined;
    const fingerprint = bytesOf({ view, start, end });
    const [recorded, replayed] = [
      this.show(form, fingerprint),
      this.show(this.fingerprinter.form, bytes),
    ];
    // Equal values can differ as bytes: in the bits of a NaN, or the order of an object's keys.
    return isDeepStrictEqual(recorded, replayed) ? undefined : firstUnlike(recorded, replayed, '');
  }

  /** A copy of an emitted value, as a receiver's queue would have made it. */
  keep(value: unknown): unknown {
    const { type } = this;
    if (isTensorType(type)) return (value as Tensor).clone();
    if (!isFixedType(type) || typeof value !== 'object') return value;
    const view = new DataView(new ArrayBuffer(type.codec.bytes));
    type.codec.write(view, 0, value);
    return type.codec.read(view, 0);
  }

  private show(form: number, bytes: Uint8Array): unknown {
    if (form === Form.Unknown) return new Summary('a value that is not data');
    if (form === Form.Checksum) {
      const [length, crc] = new Uint32Array(new Uint8Array(bytes).buffer);
      return new Summary(`${length} bytes with CRC-32 ${crc.toString(16).padStart(8, '0')}`);
    }
    // Today's schema has no say over yesterday's value.
    const value = decodePayload({ ...this.type, accepts: () => true }, bytes);
    return isTensor(value)
      ? { dtype: value.dtype, shape: value.shape, data: [...value.data] }
      : value;
  }
}

class Summary {
  constructor(readonly text: string) {}
}

function firstUnlike(recorded: unknown, replayed: unknown, within: string): Unlike {
  if (
    isNested(recorded) &&
    isNested(replayed) &&
    isDeepStrictEqual(Object.keys(recorded), Object.keys(replayed))
  ) {
    const key = Object.keys(recorded).find((it) => !isDeepStrictEqual(recorded[it], replayed[it]));
    const step = Array.isArray(recorded) ? `[${key}]` : `.${key}`;
    if (key !== undefined) return firstUnlike(recorded[key], replayed[key], within + step);
  }
  return { within, recorded: textOf(recorded), replayed: textOf(replayed) };
}

function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !(value instanceof Summary);
}

export function textOf(value: unknown): string {
  if (value instanceof Summary) return value.text;
  if (isTensor(value)) return `${value.dtype}[${value.shape}]`;
  return inspect(value, {
    breakLength: Number.POSITIVE_INFINITY,
    maxArrayLength: 16,
    maxStringLength: 200,
  });
}
