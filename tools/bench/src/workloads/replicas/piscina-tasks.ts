import { move, transferableSymbol, valueSymbol } from 'piscina';
import { markOf } from './work.ts';

export { increment } from './work.ts';

/** What comes back for a frame. */
export interface Marked {
  readonly value: number;
  readonly frame: Uint8Array<ArrayBuffer>;
}

/** Reads a frame, and hands its buffer back to be used again. */
export function readMark(frame: Uint8Array<ArrayBuffer>): unknown {
  const marked: Marked = { value: markOf(frame), frame };
  return move({ [transferableSymbol]: [frame.buffer], [valueSymbol]: marked } as never);
}
