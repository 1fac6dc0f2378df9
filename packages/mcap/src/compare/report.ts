import type { Time } from '@hsdk/graph';

/** How far a number may be from the expected one: `absolute + relative × |expected|`. */
export interface Tolerance {
  /** The error allowed in any number; 0 unless given. */
  readonly absolute?: number;
  /** The error allowed as a share of the expected number; 0 unless given. */
  readonly relative?: number;
}

/** What is compared, and how closely. */
export interface CompareOptions {
  /** Applies to every number in a value, and never to a capture time. */
  readonly tolerance?: Tolerance;
  /** The outputs to compare, as `operator.port`. Unless given, all. */
  readonly ports?: readonly string[];
}

/** How one sample differs. What is expected is that of the recording, or of the first of two. */
export interface SampleDifference {
  /** The sample's place on its port, or for an `'outcome'` the activation's. */
  readonly sequence: number;
  /** When the sample was captured. */
  readonly captureTime: Time;
  /** The field with its indexes, as `'value.ranges[17]'`. */
  readonly what: string;
  /** The expected value, as text. */
  readonly expected: string;
  /** The value that was found, as text. */
  readonly actual: string;
  /** How far apart two finite numbers are. */
  readonly error?: number;
}

/** The samples of one port that differ in one field. */
export interface FieldDifference {
  /** `'presence'`, `'capture time'`, `'outcome'`, or `'value'` with a place in it, as `'value.ranges[]'`. */
  readonly field: string;
  /** How many samples differ in it. */
  readonly samples: number;
  /** The first of them. */
  readonly first: SampleDifference;
  /** The one with the largest error. A difference that has no size, as that of a NaN, is the worst. */
  readonly worst: SampleDifference;
}

/** What came of comparing one output. An operator that failed in only one run is listed by its own path. */
export interface PortComparison {
  /** The output's path, such as `fusion.pose`. */
  readonly port: string;
  /** The samples of which both values were known. */
  readonly compared: number;
  /** The samples that differ, with the missing and the extra ones. */
  readonly differing: number;
  /** Those of them that were known only by a checksum, to which no tolerance can apply. */
  readonly checksumOnly: number;
  /** The samples that are not equal, but are within the tolerance. */
  readonly tolerated: number;
  /** The samples of which nothing can be said. */
  readonly uncompared: number;
  /** The fields in which samples differ. */
  readonly fields: readonly FieldDifference[];
}

/** What came of comparing two runs. */
export interface ComparisonReport {
  /** `'incomplete'` if nothing differs, but something is `unchecked`. */
  readonly outcome: 'identical' | 'withinTolerance' | 'different' | 'incomplete';
  /** The samples whose values were compared. */
  readonly compared: number;
  /** What was found on each output. */
  readonly ports: readonly PortComparison[];
  /** What could not be compared, a line each. */
  readonly unchecked: readonly string[];
}
