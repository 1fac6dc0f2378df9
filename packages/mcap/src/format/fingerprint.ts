import { crc32 } from 'node:zlib';
import type { PayloadType } from '@hsdk/graph';
import { isRecordable, lengthOf, type Pack, packerOf } from './packing.ts';

/** A fingerprint is nothing at all, the value's encoding, or the length and CRC-32 of that. */
export const Form = { Unknown: 0, Whole: 1, Checksum: 2 } as const;

/** Values up to this size are kept whole, so that a difference can show them. */
export const WHOLE_BYTES = 256;

/** Reduces one output's values to what a replay compares them by. */
export class Fingerprinter {
  form: number = Form.Unknown;
  private readonly pack: Pack | undefined;
  private readonly checksum = new Uint32Array(2);
  private readonly checksumParts = [new Uint8Array(this.checksum.buffer)];

  constructor(type: PayloadType) {
    this.pack = isRecordable(type) ? packerOf(type) : undefined;
  }

  /** Sets `form`, and gives the fingerprint's bytes, which last until the next call. */
  take(value: unknown): readonly Uint8Array[] {
    const parts = this.tryPack(value);
    this.form = parts === undefined ? Form.Unknown : Form.Whole;
    if (parts === undefined) return [];
    const length = lengthOf(parts);
    if (length <= WHOLE_BYTES) return parts;
    this.form = Form.Checksum;
    this.checksum[0] = length;
    this.checksum[1] = parts.reduce((crc, part) => crc32(part, crc), 0);
    return this.checksumParts;
  }

  /** A message that stays on its thread may hold a function, say. Recording it must not fail the run. */
  private tryPack(value: unknown): readonly Uint8Array[] | undefined {
    try {
      return this.pack?.(value);
    } catch {
      return undefined;
    }
  }
}
