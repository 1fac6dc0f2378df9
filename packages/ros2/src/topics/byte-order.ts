// Cyclone marks every message as little-endian, but swaps only the fields that it has been told of.
// It also drops what does not fit those fields, where we cannot count it. So it is told of a type's
// fields only if the byte order cannot be found from the message itself.
import {
  type Definitions,
  type Field,
  fieldsOf,
  type MessageBytes,
  typeOf,
} from '@hsdk/rosmsg/backend';
import { opcodesOf, PASS_THROUGH } from '../dds/opcodes.ts';

/** A sequence does not count, since an empty one is the same in both orders. */
function alwaysHasString(fields: readonly Field[], definitions: Definitions): boolean {
  return fields.some((field) => {
    if (field.isArray && !field.arrayLength) return false;
    const type = typeOf(field);
    return type === 'string' || alwaysHasString(fieldsOf(definitions, type) ?? [], definitions);
  });
}

/** What Cyclone is told of a type that is to be read. */
export function readerOpcodes(definitions: Definitions | undefined): readonly number[] {
  if (!definitions || alwaysHasString(definitions.root, definitions)) return PASS_THROUGH;
  return opcodesOf(definitions);
}

/** Reads a message in whichever byte order it fits. A string's length is absurd in the wrong one. */
export function readEitherOrder<T>(message: MessageBytes, read: (message: MessageBytes) => T): T {
  try {
    return read(message);
  } catch (error) {
    const { view, start } = message;
    view.setUint8(start + 1, view.getUint8(start + 1) ^ 1);
    try {
      return read(message);
    } catch {
      throw error;
    }
  }
}
