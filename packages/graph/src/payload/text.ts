import { describeValue } from '@hsdk/diagnostics';
import { checkSize, refusePayload } from './checks.ts';
import { type FixedType, unchanged, type VaryingCodec } from './payload-type.ts';
import { sizeOfText, writeText } from './text-cache.ts';
import { readUtf8, utf8Length } from './utf8.ts';
import { COUNT_BYTES, cursor, refuseCount, varyingCodec } from './varying.ts';

/** A string of up to `maxBytes` bytes of UTF-8. */
export interface TextType<N extends number = number> extends FixedType<string, { text: N }> {
  /** Tells it from other payload types. */
  readonly kind: 'text';
  /** The most bytes of UTF-8 that a value may take. */
  readonly maxBytes: N;
}

/** A short string, such as a label, of up to `maxBytes` bytes as UTF-8. A longer one is refused. */
export function text<N extends number>(maxBytes: N): TextType<N> {
  if (!Number.isInteger(maxBytes) || maxBytes < 1) {
    refusePayload(`a text's maxBytes must be a positive integer, not ${describeValue(maxBytes)}`);
  }
  const name = `text<=${maxBytes}`;
  const bytes = COUNT_BYTES + maxBytes;
  checkSize(bytes, name);

  function read(view: DataView, at: number): string {
    const length = view.getUint32(at, true);
    if (length > maxBytes) refuseCount(length, maxBytes, 'bytes of text');
    cursor.at = at + COUNT_BYTES + length;
    return readUtf8(view, at + COUNT_BYTES, length);
  }

  return Object.freeze({
    kind: 'text',
    name,
    identity: name,
    maxBytes,
    seal: unchanged,
    accepts: (value: unknown): boolean =>
      typeof value === 'string' && value.length <= maxBytes && sizeOfText(value) <= bytes,
    explain(value: unknown, where: string): string {
      if (typeof value !== 'string') {
        return `${where} is ${describeValue(value)}, but ${name} holds a string`;
      }
      const length = utf8Length(value);
      return Number.isFinite(length)
        ? `${where} takes ${length} bytes as UTF-8, but ${name} holds ${maxBytes} at most; shorten it, or raise maxBytes`
        : `${where} has half of a surrogate pair, which UTF-8 cannot hold; mend it with toWellFormed()`;
    },
    codec: varyingCodec(bytes, {
      write: writeText as VaryingCodec['write'],
      sizeOf: sizeOfText as VaryingCodec['sizeOf'],
      read,
      readInto: read,
      copyInto: unchanged,
      clone: unchanged,
    }),
  });
}
