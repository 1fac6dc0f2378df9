import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import fc, { type Arbitrary } from 'fast-check';
import { Fault } from './model/fault.ts';
import { type Case, cases } from './trial/cases.ts';
import { Coverage } from './trial/coverage.ts';
import { describeCase } from './trial/describe.ts';
import { trial } from './trial/trial.ts';

/** What came of a series of cases. */
export interface Outcome {
  /** How many were run, up to and including the first that failed. */
  readonly cases: number;
  /** What the first failure shrank to, as text. */
  readonly failure: string | undefined;
}

/** Runs the first `count` cases of a seed, or up to the first that fails. */
export async function simulate(
  seed: number,
  count: number,
  coverage: Coverage = new Coverage(),
  from: Arbitrary<Case> = cases,
): Promise<Outcome> {
  setAutomaticDiagnosticLoggingEnabled(false);
  const property = fc.asyncProperty(from, async (test) => coverage.add(test, await trial(test)));
  const result = await fc.check(property, { seed, numRuns: count });
  if (result.counterexample === null) return { cases: result.numRuns, failure: undefined };
  const error = result.errorInstance;
  const why = error instanceof Fault ? `${error.story()}\n\n${error.message}` : error;
  const heading = `Case ${result.numRuns} of seed ${seed} fails. It shrinks to:`;
  const failure = `${heading}\n\n${describeCase(result.counterexample[0])}\n\n${why}`;
  return { cases: result.numRuns, failure };
}
