import type { Vector } from '../payloads.ts';

const MODULUS = 2 ** 31 - 1;

/** Gives vectors of standard normal noise: the same ones for the same positive seed. */
export function seededNoise(seed: number): () => Vector {
  let state = seed;
  const uniform = (): number => {
    state = (state * 48271) % MODULUS;
    return state / MODULUS;
  };
  const normal = (): number =>
    Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return () => ({ x: normal(), y: normal(), z: normal() });
}
