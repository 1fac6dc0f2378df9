import { ReusableSuccess } from '@hsdk/diagnostics';
import {
  type FixedType,
  isFixedType,
  type PayloadKind,
  type PayloadType,
} from '../payload/payload-type.ts';
import { zeroOf } from '../payload/varying.ts';

/** What a {@link Cell} holds. */
// biome-ignore lint/suspicious/noConstEnum: the hot path needs these inlined as literals
export const enum CellState {
  Closed = 0,
  /** An emit may fill it. */
  Open = 1,
  /** A value, whose capture time is that of the activation. */
  Full = 2,
  /** A value, and in `time` the capture time that the emit gave. */
  Stamped = 3,
}

/** One pass of a sample down a chain of operators: its capture time so far, and the number of the pass. */
export class Pass {
  time = Number.NaN;
  count = 0;
}

const NO_PASS = new Pass();

/**
 * One sample on its way from an output to an input, and also the `Result` that `receiveData()` gives.
 * Samples travel in cells because V8 allocates a double to pass it to a call that it has not inlined.
 */
export class Cell extends ReusableSuccess<unknown> {
  state: CellState = CellState.Closed;
  time = Number.NaN;
  sequence = Number.NaN;
  /** In a chain, these give the sample's time and its sequence, which is the pass's count less `offset`. */
  pass: Pass = NO_PASS;
  offset = 0;
}

// V8 chooses how to hold a field class by class. These only ever see numbers, and hold them unboxed.
class IntegerCell extends Cell {}
class FloatCell extends Cell {}

const integers: readonly PayloadKind[] = ['u8', 'i8', 'u16', 'i16', 'u32', 'i32'];

/** Makes an empty cell for a kind of payload. */
export function createCell(kind: PayloadKind): Cell {
  if (kind === 'f32' || kind === 'f64') return new FloatCell(Number.NaN);
  return integers.includes(kind) ? new IntegerCell(0) : new Cell(undefined);
}

/** Above this size, a struct or an array is not worth copying twice on its way to a queue. A ROS Imu has 296. */
const MAX_COPIED_BYTES = 512;

/** Whether an emit copies a value into its cell, which otherwise only refers to it. */
export function isCopied(type: PayloadType): type is FixedType {
  return isFixedType(type) && type.codec.bytes <= MAX_COPIED_BYTES;
}

/** Whether a payload is a struct, an array or a list. */
export function isAggregate({ kind }: PayloadType): boolean {
  return kind === 'struct' || kind === 'array' || kind === 'list';
}

/** Makes a cell for emits. A struct or an array that is copied gets a value to be copied over. */
export function createCellFor(type: PayloadType): Cell {
  const cell = createCell(type.kind);
  if (isCopied(type) && isAggregate(type)) cell.value = zeroOf(type);
  return cell;
}
