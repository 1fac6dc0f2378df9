import {
  isFixedType,
  isPackedType,
  isTensorType,
  type PackedType,
  type PayloadType,
} from '@hsdk/graph';
import { rosType } from '@hsdk/rosmsg';
import { type Layout, typeOf } from '../format/layout.ts';
import { RECORDING_VERSION } from '../format/version.ts';
import type { Encoding, View } from './encoding.ts';
import { fixedEncoding } from './fixed.ts';
import { JsonView } from './json-view.ts';
import { packedEncoding } from './packed.ts';
import { rosView } from './ros-view.ts';
import { tensorEncoding } from './tensor.ts';

/** The encoding of a payload that can be recorded. Only the present version's can be written. */
export function encodingOf(type: PayloadType, version: number = RECORDING_VERSION): Encoding {
  if (isFixedType(type)) return fixedEncoding(type);
  if (isTensorType(type)) return tensorEncoding(type, version);
  return packedEncoding(type as PackedType, version);
}

/** What a viewer is given. Except for a string or a message, that is the payload's encoding. */
export function viewerEncodingOf(layout: Layout): View {
  if (typeof layout === 'object' && 'message' in layout && layout.ros !== undefined) {
    return rosView(rosType(layout.message, layout.ros));
  }
  const type = typeOf(layout);
  return isPackedType(type) ? new JsonView(type) : encodingOf(type);
}
