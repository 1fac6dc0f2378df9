import type { Box } from '@hsdk/video';

/** The box of one of many people, as fractions of a frame. They are spread evenly, and in no order. */
export function boxOf(person: number): Box {
  const left = Math.fround(((person * 0.754_877_666) % 1) * 0.95);
  const top = Math.fround(((person * 0.569_840_291) % 1) * 0.95);
  return { left, top, right: Math.fround(left + 0.04), bottom: Math.fround(top + 0.04) };
}
