import { pbkdf2Sync } from 'node:crypto';

/** The shape of a 1080p RGB frame. */
export const frameShape = [1080, 1920, 3] as const;

/** How long a sleeping stage takes over a sample. */
export const SLEEP_MS = 20;

/** From one to seven units of hashing, of under a millisecond each, by no pattern that turns could follow. */
export function churn(seed: number): number {
  const units = 1 + ((Math.imul(seed, 0x9e3779b1) >>> 16) % 7);
  return pbkdf2Sync(String(seed), 'stage', 3000 * units, 4, 'sha256').readInt32LE();
}

/** Next to no work. */
export function increment(value: number): number {
  return value + 1;
}

/** Marks both ends of a frame. */
export function mark(frame: Uint8Array, index: number): void {
  frame[0] = index;
  frame[frame.length - 1] = index >> 8;
}

/** Reads those marks. */
export function markOf(frame: Uint8Array): number {
  return frame[0] + 256 * frame[frame.length - 1];
}
