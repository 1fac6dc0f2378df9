import type { Severity } from '../tokens/entry.ts';
import type { Token } from '../tokens/registry.ts';

/** What a record is about. Each dense id indexes the array of that name in `plan.graph()`. */
export interface DiagnosticSource {
  /** The id of the operator. */
  readonly operator?: number;
  /** The id of the input. */
  readonly input?: number;
  /** The id of the output. */
  readonly output?: number;
  /** The id of the flow. */
  readonly flow?: number;
  /** The id of the thread. */
  readonly partition?: number;
  /** The id of the clock. */
  readonly clock?: number;
}

/** A place in the user's source. */
export interface SourceLocation {
  /** The file that holds the call. */
  readonly file: string;
  /** The line, from 1. */
  readonly line: number;
  /** The column, from 1. */
  readonly column?: number;
}

/** Something that was thrown, as plain data. */
export interface ThrownError {
  /** The name of its class, such as `TypeError`; absent when what was thrown has none. */
  readonly name?: string;
  /** An `ErrorCode` of hsdk, or another library's code, such as `ENOENT`. */
  readonly code?: string;
  /** Its token, if it is an error of hsdk that has one. */
  readonly token?: Token;
  /** Its message, or the thrown value as text. */
  readonly message: string;
  /** Its stack trace, if it has one. */
  readonly stack?: string;
}

/** One way in which a refused tensor differs from its port's spec. */
export interface TensorMismatch {
  /** The name of the port. */
  readonly port: string;
  /** What differs, such as `dtype` or `shape[0]`. */
  readonly field: string;
  /** What the tensor has. */
  readonly provided: string | number;
  /** What the spec asks for. */
  readonly required: string | number;
}

/** The part that an error plays in a failed run. */
export type DiagnosticRole = 'primary' | 'rollback' | 'restoration' | 'teardown';

/** The particulars of a record. They outlive the graph, and are no part of a plan's digest. */
export interface DiagnosticDetail {
  /** One sentence on what happened here. */
  readonly message?: string;
  /** The path of the operator concerned. */
  readonly operatorPath?: string;
  /** The name of the port concerned. */
  readonly port?: string;
  /** What the operator was doing, such as `compute`. */
  readonly operation?: string;
  /** The lifecycle stage, such as `allocate`. */
  readonly stage?: string;
  /** The part of the run, such as `startup`. */
  readonly phase?: string;
  /** What was thrown or returned. */
  readonly error?: ThrownError;
  /** What `error` wraps, outermost first; at most four. */
  readonly causes?: readonly ThrownError[];
  /** Whether this is the run's first failure, or one that followed it. */
  readonly role?: DiagnosticRole;
  /** Where in `session.diagnostics()` the first failure is. */
  readonly primaryDiagnosticIndex?: number;
  /** The restart that the record belongs to. */
  readonly transactionId?: number | string;
  /** How a refused tensor differs from its port's spec. */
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
  /** The name of the cause. It never changes, so a program may branch on it. */
  readonly token: Token;
  /** How serious it is. */
  readonly severity: Severity;
  /** The operator, port or flow that it is about. */
  readonly source: DiagnosticSource;
  /** For a mismatch or a limit: what was needed. */
  readonly required?: string | number;
  /** For a mismatch or a limit: what was there. */
  readonly provided?: string | number;
  /** The registry id of the underlying token. */
  readonly causeId?: number;
  /** The other end of an edge. */
  readonly related?: DiagnosticSource;
  /** The message, and whatever else is known. */
  readonly detail?: DiagnosticDetail;
}
