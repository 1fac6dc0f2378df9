/** What each of the chain's kernels makes of an element `v`. */
const steps = ['v * 3u + 1u', 'v ^ (v >> 7u)', 'v + 11u'];

export const WORKGROUP = 256;

/** The chain's shaders, in order. */
export const shaders: readonly string[] = steps.map(
  (step) => `
    @group(0) @binding(0) var<storage, read> x: array<u32>;
    @group(0) @binding(1) var<storage, read_write> y: array<u32>;
    @compute @workgroup_size(${WORKGROUP})
    fn main(@builtin(global_invocation_id) id: vec3u) {
      if (id.x < arrayLength(&y)) { let v = x[id.x]; y[id.x] = ${step}; }
    }`,
);

/** The same steps on the host. */
export function throughChain(value: number): number {
  const first = value * 3 + 1;
  return (first ^ (first >>> 7)) + 11;
}

/** Marks both ends of a frame with its index. The rest is left as it is, by every contender. */
export function mark(frame: Uint32Array, index: number): void {
  frame[0] = index;
  frame[frame.length - 1] = index + 1;
}

/** What is checked of a frame that has come back. */
export function marksOf(frame: ArrayLike<number>): number {
  return frame[0] + frame[frame.length - 1];
}
