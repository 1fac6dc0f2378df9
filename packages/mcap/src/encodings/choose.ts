import { isFixedType, isTensorType, type PackedType, type PayloadType } from '@hsdk/graph';
import type { Encoding } from './encoding.ts';
import { fixedEncoding } from './fixed.ts';
import { packedEncoding } from './packed.ts';
import { tensorEncoding } from './tensor.ts';

/** The encoding of a payload that can be recorded. */
export function encodingOf(type: PayloadType): Encoding {
  if (isFixedType(type)) return fixedEncoding(type);
  return isTensorType(type) ? tensorEncoding(type) : packedEncoding(type as PackedType);
}
