import type { Diagnostic } from '@hsdk/diagnostics';
import type { ContractSketch } from '@hsdk/testing';
import { check } from './fault.ts';
import type { Label } from './labels.ts';
import { MS, type Run } from './run.ts';

/** The token by which a run says that it dropped a sample that was needed. */
export const TOO_SHORT = 'TEMPORAL_HISTORY_TOO_SHORT';

/** What a model knows of one input, once the run has ended. */
export interface JoinInput {
  readonly path: string;
  readonly depth: number;
  readonly label: Label;
  readonly blocks: boolean;
  /** Whether it is a side input or an aligned member. */
  readonly joins: boolean;
  /** Whether an activation saw that it lacked a sample. */
  readonly lacked: boolean;
  /** Whether it can have dropped a sample at all. */
  readonly mayHaveDropped: boolean;
}

/** Whether a candidate's time lies so far back that its driver's clock was reset. No depth helps then. */
export function isAfterReset(contract: ContractSketch, time: number, highestTime: number): boolean {
  return time < highestTime - (contract.resetAfterMs ?? 1000) * MS;
}

/** What a run has said of the needed samples that one input dropped. */
export function reportsOn({ diagnostics, inputs }: Run, path: string): Diagnostic[] {
  return diagnostics.filter(
    ({ token, source }) => token === TOO_SHORT && inputs[source?.input ?? -1]?.path === path,
  );
}

/** Checks that each loss is counted and reported, and fails the run just where the rules say so. */
export function checkLosses(inputs: readonly JoinInput[], run: Run): void {
  for (const { path, depth, label, blocks, joins, lacked, mayHaveDropped } of inputs) {
    const { lost, dropped } = run.stats.inputs[path];
    const reports = reportsOn(run, path);
    // A `dropOldest` flow asked to lose samples.
    const isReported = reports.length > 0 || !blocks;
    const expect = (holds: boolean, what: string): void =>
      check(holds, () => `${path} ${what}; it counts ${JSON.stringify(run.stats.inputs[path])}`);
    expect(!lacked || (lost > 0 && isReported), 'lacked a sample in silence');
    expect(reports.length === 0 || (lost > 0 && mayHaveDropped), 'reports a loss without cause');
    const certain = dropped.expired + (joins ? 0 : dropped.overflow);
    expect(lost >= certain, 'leaves a loss uncounted');
    const explained = dropped.expired + dropped.overflow + dropped.reset;
    expect(
      lost <= explained || isReported || run.state !== 'completed',
      'counts a loss that it does not report',
    );
    for (const { severity, required } of reports) {
      expect((severity === 'error') === label.lossless, `has a loss of severity ${severity}`);
      expect(!label.lossless || Number(required) > depth, `is advised a depth of ${required}`);
    }
  }
}
