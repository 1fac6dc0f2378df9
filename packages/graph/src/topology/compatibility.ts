import { describeMismatches, specMismatches } from '@hsdk/tensor';
import { isTensorType, type PayloadType } from '../payload/payload-type.ts';
import { refusal } from '../refusal.ts';

/** A port's name and payload. */
interface End {
  readonly path: string;
  readonly type: PayloadType;
}

/** Refuses to let `to` receive what `from` gives, unless every such sample suits it. */
export function checkCompatible(from: End, to: End): void {
  if (from.type === to.type) return;
  const both = `${from.path} gives ${from.type.identity}, but ${to.path} takes ${to.type.identity}`;
  if (isTensorType(from.type) && isTensorType(to.type)) {
    const mismatches = specMismatches(from.type.spec, to.type.spec);
    if (mismatches.length === 0) return;
    const message = `${both}: ${describeMismatches(mismatches)}; convert between them`;
    throw refusal('Incompatible', 'GRAPH_TENSOR_LAYOUT_EDGE_CONFLICT', message);
  }
  if (from.type.identity === to.type.identity) return;
  throw refusal('Incompatible', 'GRAPH_PORT_TYPE_MISMATCH', `${both}; convert between them`);
}
