import { array } from './array.ts';
import { list } from './list.ts';
import { local, message, string } from './message.ts';
import * as scalars from './scalars.ts';
import { struct } from './struct.ts';
import { tensor } from './tensor.ts';
import { text } from './text.ts';

/**
 * The payload types, which say what a port carries.
 *
 * - `t.bool`, `t.u8` to `t.u64`, `t.i8` to `t.i64`, `t.f32` and `t.f64` are scalars. The 64-bit
 *   integers are `bigint`s.
 * - `t.struct('Pose', { x: t.f64 })` is a plain object with these fields.
 * - `t.array(t.f32, 3)` has exactly three elements, and `t.list(t.f32, 3)` at most three.
 * - `t.text(32)` is a string of up to 32 bytes, which a struct can hold. `t.string` is a longer one.
 * - `t.tensor({ dtype: 'u8' })` is a block of elements that receivers share without a copy.
 * - `t.message<T>(name)` is any data, frozen when it is emitted.
 * - `t.local<T>(name)` is anything at all, and cannot leave its thread.
 */
export const t = Object.freeze({
  ...scalars,
  array,
  list,
  text,
  struct,
  string,
  message,
  tensor,
  local,
});
