import type { Severity } from '../tokens/entry.ts';
import type { Token } from '../tokens/registry.ts';

/** What a record is about. Each dense id indexes the array of that name in `plan.graph()`. */
export interface DiagnosticSource {
  readonly operator?: number;
  readonly input?: number;
  readonly output?: number;
  readonly flow?: number;
  readonly partition?: number;
  readonly clock?: number;
}

/** A place in the user's source. */
export interface SourceLocation {
  readonly file: string;
  readonly line: number;
  readonly column?: number;
}

/** Something that was thrown, as plain data. */
export interface ThrownError {
  /** The name of its class, such as `TypeError`; absent when what was thrown has none. */
  readonly name?: string;
  /** An `ErrorCode` of hsdk, or another library's code, such as `ENOENT`. */
  readonly code?: string;
  readonly token?: Token;
  readonly message: string;
  readonly stack?: string;
}

/** One way in which a refused tensor differs from its port's spec. */
export interface TensorMismatch {
  readonly port: string;
  readonly field: string;
  readonly provided: string | number;
  readonly required: string | number;
}

/** The part that an error plays in a failed run. */
export type DiagnosticRole = 'primary' | 'rollback' | 'restoration' | 'teardown';

/** The particulars of a record. They outlive the graph, and are no part of a plan's digest. */
export interface DiagnosticDetail {
  /** One sentence on what happened here. */
  readonly message?: string;
  readonly operatorPath?: string;
  readonly port?: string;
  /** What the operator was doing, such as `compute`. */
  readonly operation?: string;
  /** The lifecycle stage, such as `allocate`. */
  readonly stage?: string;
  /** The part of the run, such as `startup`. */
  readonly phase?: string;
  readonly error?: ThrownError;
  /** What `error` wraps, outermost first; at most four. */
  readonly causes?: readonly ThrownError[];
  readonly role?: DiagnosticRole;
  /** Where in `session.diagnostics()` the first failure is. */
  readonly primaryDiagnosticIndex?: number;
  /** The restart that the record belongs to. */
  readonly transactionId?: number | string;
  readonly mismatches?: readonly TensorMismatch[];
  /** The authoring call. */
  readonly location?: SourceLocation;
  /** Set when something was cut or left out to keep the detail within its bounds. */
  readonly truncated?: boolean;
}

/** One problem found by the compiler or during a run: plain, deeply frozen data. */
export interface Diagnostic {
  /** The registry id of `token`. */
  readonly id: number;
  readonly token: Token;
  readonly severity: Severity;
  readonly source: DiagnosticSource;
  readonly required?: string | number;
  readonly provided?: string | number;
  /** The registry id of the underlying token. */
  readonly causeId?: number;
  /** The other end of an edge. */
  readonly related?: DiagnosticSource;
  readonly detail?: DiagnosticDetail;
}
