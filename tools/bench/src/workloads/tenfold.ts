import type { Contender, Row } from '../harness/row.ts';
import { within } from '../harness/targets.ts';

/** Work of some size, which gives that size as its result, and its share of the row's own size. */
export type Shape = readonly [share: number, work: Contender];

/** A row that does each work, and ten times as much. Linear time makes that cost ten times as much. */
export function tenfold(shapes: Record<string, Shape>): Omit<Row, 'work' | 'size'> {
  const scaled =
    ([share, work]: Shape, times: number): Contender =>
    async (size) => {
      const amount = Math.ceil(size * share) * times;
      const trial = await work(amount);
      return 'skipped' in trial ? trial : { ...trial, result: trial.result === amount };
    };
  return {
    unit: 'ms',
    repeats: { full: 3, quick: 1 },
    contenders: Object.fromEntries(
      Object.entries(shapes).flatMap(([name, shape]) => [
        [name, scaled(shape, 1)],
        [`${name} × 10`, scaled(shape, 10)],
      ]),
    ),
    expected: () => true,
    targets: Object.keys(shapes).map((name) => within(`${name} × 10`, 15, name)),
  };
}
