import type { Diagnostic } from '@hsdk/diagnostics';
import type { Time } from '@hsdk/graph';
import type { ComparisonReport } from '../../compare/report.ts';

/** The first thing that an operator did differently from the recorded run. */
export interface Difference {
  /** The operator's path. */
  readonly operator: string;
  /** How many of that operator's activations came before. */
  readonly activation: number;
  /** The reference time of the activation that differs. */
  readonly activationTime: Time;
  /** The output; absent when it is the `'outcome'` that differs. */
  readonly port?: string;
  /** The sample's sequence on that output. */
  readonly sequence?: number;
  /** `'presence'`, `'capture time'`, `'outcome'`, or `'value'` with a place in it, as `'value.pose.x'`. */
  readonly what: string;
  /** What the recording holds, as text. */
  readonly recorded: string;
  /** What the replay gave, as text. */
  readonly replayed: string;
}

/** What came of a replay. */
export interface ReplayReport extends Omit<ComparisonReport, 'outcome'> {
  /**
   * `'incomplete'` if nothing differs, but something is `unchecked`; `'failed'` if an operator could
   * not be built or a hook failed; `'stopped'` by the signal.
   */
  readonly outcome: ComparisonReport['outcome'] | 'failed' | 'stopped';
  /** The operators that ran. */
  readonly operators: readonly string[];
  /** How many activations were replayed. */
  readonly activations: number;
  /** The first difference, if there is one. */
  readonly difference: Difference | undefined;
  /** How the plan differs from the recorded one, a line each. */
  readonly planChanges: readonly string[];
  /** The names of the arguments that the recorded pipeline was loaded with. */
  readonly recordedArgs: readonly string[];
  /** Warnings and errors, with an operator's last failure, whether it is new or came again. */
  readonly diagnostics: readonly Diagnostic[];
}
