import { array } from './array.ts';
import { list } from './list.ts';
import { local, message, string } from './message.ts';
import * as scalars from './scalars.ts';
import { struct } from './struct.ts';
import { tensor } from './tensor.ts';
import { text } from './text.ts';

/** The payload types: `t.f64`, `t.struct('Pose', { x: t.f64 })`, `t.tensor({ dtype: 'u8' })`, … */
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
