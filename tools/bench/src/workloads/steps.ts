/** Eight different functions of an integer. */
export const steps: readonly ((value: number) => number)[] = [
  (value) => value + 1,
  (value) => value ^ 5,
  (value) => value + 7,
  (value) => value & 0xffffff,
  (value) => value * 3,
  (value) => value - 11,
  (value) => value >> 1,
  (value) => value | 2,
];
