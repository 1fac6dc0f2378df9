import { inspect } from 'node:util';
import type { PayloadType } from '@hsdk/graph';
import { decodePayload } from '@hsdk/graph/codec';
import { isTensor } from '@hsdk/tensor';
import { Form } from '../format/fingerprint.ts';

/** Stands for a value that is known only by a description, such as its checksum. */
export class ValueSummary {
  constructor(readonly text: string) {}
}

/** The value that a fingerprint holds, or else a `ValueSummary`. */
export function fromFingerprint(
  type: PayloadType | undefined,
  form: number,
  bytes: Uint8Array,
): unknown {
  if (form === Form.Unknown) return new ValueSummary('a value that is not data');
  if (form === Form.Checksum) {
    const [length, crc] = new Uint32Array(new Uint8Array(bytes).buffer);
    return new ValueSummary(`${length} bytes with CRC-32 ${crc.toString(16).padStart(8, '0')}`);
  }
  try {
    // A recorded value need not pass the present schema.
    if (type) return decodePayload({ ...type, accepts: () => true }, bytes);
  } catch {
    // The bytes are of another type, and are shown as they are.
  }
  return new ValueSummary(`the bytes ${Buffer.from(bytes).toString('hex')}`);
}

/** A value on one short line. */
export function textOf(value: unknown): string {
  if (value instanceof ValueSummary) return value.text;
  if (isTensor(value)) return `${value.dtype}[${value.shape}]`;
  return inspect(value, {
    breakLength: Number.POSITIVE_INFINITY,
    maxArrayLength: 16,
    maxStringLength: 200,
  });
}
