import type { Target } from './targets.ts';

/** One repeat of one contender. */
export interface Trial {
  /** The measurement, in the row's unit. */
  readonly figure: number;
  /** What was computed. It must be equal in every repeat of every contender. */
  readonly result: unknown;
  /** Further measurements, such as `{ 'p99 µs': 41 }`. The median of each is reported. */
  readonly metrics?: Readonly<Record<string, number>>;
}

/** Says why a contender cannot run here, such as a program that is not installed. */
export interface Skipped {
  readonly skipped: string;
}

/** Does a row's work once, at a size, and measures it. */
export type Contender = (size: number) => Promise<Trial | Skipped>;

/** A value for the full run and one for `--quick`. */
export interface PerMode {
  readonly full: number;
  readonly quick: number;
}

/** One comparison: the default export of a file under `rows/`. */
export interface Row {
  /** The work, in a line. */
  readonly work: string;
  /** What a figure counts, such as `'ns a message'`. */
  readonly unit: string;
  readonly size: PerMode;
  /** How many trials follow the warm-up; 5, or 3 when quick, unless given. */
  readonly repeats?: PerMode;
  /** Flags for each contender's Node process. */
  readonly execArgv?: readonly string[];
  readonly contenders: Readonly<Record<string, Contender>>;
  /** The right result, worked out apart from the contenders. For rows that have no peer. */
  readonly expected?: (size: number) => unknown;
  readonly targets: readonly Target[];
}

/** Imports a row's module. */
export async function loadRow(url: string): Promise<Row> {
  return (await import(url)).default;
}
