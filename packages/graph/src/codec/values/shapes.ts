import { generate } from '../../generate.ts';

/** A map with more keys, or with a longer key, is taken for a dictionary, and is not remembered. */
export const MAX_KEYS = 64;
const MAX_KEY_BYTES = 64;
/** All shapes are forgotten at this many, so that ever new keys take no more memory. */
const MAX_SHAPES = 4096;
/** How many objects a shape builds before it is worth code of its own. */
const BUSY = 64;

type Build = (values: readonly unknown[], start: number) => object;

let count = 0;

/**
 * The keys that a map has had so far. A stream repeats a few shapes, so the decoder compares bytes
 * with the key that came next last time, in place of making a string and looking it up.
 */
export class Shape {
  /** The shape that followed this one last. */
  likely: Shape | undefined = undefined;
  private readonly following = new Map<string, Shape>();
  private unrolled: Build | undefined = undefined;
  private built = 0;

  constructor(
    readonly keys: readonly string[],
    /** The last key, as it was encoded. */
    readonly bytes: Uint8Array,
  ) {}

  /** The shape with one key more. */
  with(key: string, bytes: Uint8Array): Shape {
    let next = this.following.get(key);
    if (next === undefined) {
      next = new Shape([...this.keys, key], new Uint8Array(bytes));
      if (bytes.length > MAX_KEY_BYTES) return next;
      if (++count > MAX_SHAPES) forgetShapes();
      this.following.set(key, next);
    }
    this.likely = next;
    return next;
  }

  /** Makes an object of the values from `start` on. */
  build(values: readonly unknown[], start: number): object {
    if (this.unrolled !== undefined) return this.unrolled(values, start);
    if (++this.built === BUSY) {
      const fields = this.keys.map((key, i) => `${JSON.stringify(key)}: values[start + ${i}]`);
      this.unrolled = generate({}, `return (values, start) => ({ ${fields} });`);
    }
    const record: Record<string, unknown> = {};
    for (let i = 0; i < this.keys.length; i++) record[this.keys[i]] = values[start + i];
    return record;
  }
}

/** The shape without keys, for each count of keys: a map says that first, and it tells most apart. */
const roots: Shape[] = [];

function forgetShapes(): void {
  count = 0;
  for (let size = 0; size <= MAX_KEYS; size++) roots[size] = new Shape([], new Uint8Array());
}

forgetShapes();

/** Where a map of so many keys begins. */
export function rootShape(size: number): Shape {
  return roots[size];
}
