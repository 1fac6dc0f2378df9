/** An error rejects the plan or fails the run; a warning never changes the outcome. */
export type Severity = 'warning' | 'error';

/** When a token arises: while a graph is built, while it is compiled, or in a run. */
export type Phase = 'compose' | 'compile' | 'run';

/** What the registry says of one token. */
export interface TokenEntry {
  /** Stable for ever, and never reused. */
  readonly id: number;
  /** The severity of a record that does not give its own. */
  readonly severity: Severity;
  /** What the token means, in one sentence. */
  readonly meaning: string;
  /** What to do about it. */
  readonly remedy: string;
}
