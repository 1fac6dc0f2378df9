import { FieldComparison, type FieldMismatches, type Mismatch } from './fields.ts';
import type {
  ComparisonReport,
  FieldDifference,
  PortComparison,
  SampleDifference,
  Tolerance,
} from './report.ts';
import { textOf, ValueSummary } from './values.ts';

/** A message's keys may be data, such as ids. Fields beyond these count as the whole value. */
const MAX_FIELDS = 1000;

type Place = Pick<SampleDifference, 'sequence' | 'captureTime'>;
type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Counts how the samples of one port differ. */
export class PortTally {
  compared = 0;
  uncompared = 0;
  private differing = 0;
  private checksumOnly = 0;
  private tolerated = 0;
  private first: SampleDifference | undefined;
  private readonly fields = new Map<string, Mutable<FieldDifference>>();

  constructor(
    readonly port: string,
    private readonly tolerance: Tolerance | undefined,
  ) {}

  /** Counts a pair of samples whose values or times may differ. If they do, gives the port's first difference. */
  addPair(
    place: Place,
    expected: unknown,
    actual: unknown,
    actualTime: number = place.captureTime,
  ): SampleDifference | undefined {
    const { fields, tolerated } = new FieldComparison(expected, actual, this.tolerance);
    this.compared++;
    const isSummary = expected instanceof ValueSummary || actual instanceof ValueSummary;
    if (isSummary && fields.size > 0) this.checksumOnly++;
    if (actualTime !== place.captureTime) {
      const error = Math.abs(actualTime - place.captureTime);
      const times = [`${place.captureTime} ns`, `${actualTime} ns`] as const;
      fields.set('capture time', described('capture time', ...times, error));
    }
    if (fields.size > 0) return this.add(place, fields);
    if (tolerated) this.tolerated++;
    return undefined;
  }

  /** Counts a difference that is not one of values: a missing sample, say. */
  addOther(place: Place, what: string, expected: string, actual: string): SampleDifference {
    return this.add(place, new Map([[what, described(what, expected, actual, Infinity)]]));
  }

  result(): PortComparison {
    const { port, compared, differing, checksumOnly, tolerated, uncompared } = this;
    const fields = [...this.fields.values()];
    return { port, compared, differing, checksumOnly, tolerated, uncompared, fields };
  }

  private add(place: Place, fields: ReadonlyMap<string, FieldMismatches>): SampleDifference {
    this.differing++;
    const counted = new Set<string>();
    for (const [name, { first, worst }] of fields) {
      const field = this.fields.has(name) || this.fields.size < MAX_FIELDS ? name : 'value';
      let known = this.fields.get(field);
      if (known === undefined) {
        known = { field, samples: 0, first: shown(place, first), worst: shown(place, worst) };
        this.fields.set(field, known);
      }
      if (!counted.has(field)) known.samples++;
      counted.add(field);
      if (place.captureTime < known.first.captureTime) known.first = shown(place, first);
      if (worst.error > (known.worst.error ?? Infinity)) known.worst = shown(place, worst);
    }
    const [{ first }] = fields.values();
    this.first ??= shown(place, first);
    return this.first;
  }
}

function described(what: string, expected: string, actual: string, error: number): FieldMismatches {
  const mismatch = {
    what,
    expected: new ValueSummary(expected),
    actual: new ValueSummary(actual),
    error,
  };
  return { first: mismatch, worst: mismatch };
}

function shown({ sequence, captureTime }: Place, mismatch: Mismatch): SampleDifference {
  const { what, expected, actual, error } = mismatch;
  const texts = { expected: textOf(expected), actual: textOf(actual) };
  return { sequence, captureTime, what, ...texts, ...(error < Infinity && { error }) };
}

/** A line for each port that has samples which could not be compared. */
export function uncomparedIn(ports: readonly PortComparison[]): string[] {
  return ports
    .filter(({ uncompared }) => uncompared > 0)
    .map(
      ({ port, uncompared }) =>
        `${uncompared} of the samples of ${port} could not be compared: they are not data, or came from a sample that is missing. Name the ports that matter with --port.`,
    );
}

/** Only a comparison that left nothing out can pass. */
export function outcomeOf(
  ports: readonly PortComparison[],
  unchecked: readonly string[],
): ComparisonReport['outcome'] {
  if (ports.some(({ differing }) => differing > 0)) return 'different';
  if (unchecked.length > 0) return 'incomplete';
  return ports.some(({ tolerated }) => tolerated > 0) ? 'withinTolerance' : 'identical';
}
