import {
  isFixedType,
  isTensorType,
  isVarying,
  type PackedType,
  type PayloadType,
} from '@hsdk/graph';
import type { Encoding } from './encoding.ts';
import { fixedEncoding } from './fixed.ts';
import { packedEncoding } from './packed.ts';
import { tensorEncoding } from './tensor.ts';
import { varyingEncoding } from './varying.ts';

/** The encoding of a payload that can be recorded. */
export function encodingOf(type: PayloadType): Encoding {
  if (isFixedType(type)) return isVarying(type.codec) ? varyingEncoding(type) : fixedEncoding(type);
  return isTensorType(type) ? tensorEncoding(type) : packedEncoding(type as PackedType);
}
