// A client sends one request as JSON and closes its half of the socket. The run answers in the same way.

/** Asks a run for its parameters, after it has made the changes in `set`. */
export interface Request {
  /** Each is `operator.parameter` and the value's text. Those of one operator are applied together. */
  readonly set?: readonly (readonly [path: string, text: string])[];
}

/** One parameter of a run. */
export interface ParamState {
  /** As `operator.parameter`. */
  readonly path: string;
  /** The value in force, as a plan writes it; null if it has none, or is sensitive. */
  readonly value: string | null;
  readonly sensitive: boolean;
  readonly mutable: 'runtime' | 'restart' | null;
}

/** What a run answers. */
export interface Answer {
  readonly params: readonly ParamState[];
  /** Why a change was refused. */
  readonly error?: string;
}

/** A run that serves its parameters. */
export interface RunInfo {
  /** Its graph's name. */
  readonly name: string;
  readonly pid: number;
  readonly socket: string;
}

/** The longest request. */
export const MAX_REQUEST_BYTES = 2 ** 20;

/** A run's socket is `PID-RANDOM.run`. Its graph's name is in a file beside it, which can be read while it is busy. */
export const SOCKET_NAME = /^(\d+)-[0-9a-f]+\.run$/;

/** The file that holds the name of a socket's graph. */
export function nameFileOf(socket: string): string {
  return `${socket}.name`;
}
