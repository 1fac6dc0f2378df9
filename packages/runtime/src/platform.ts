/** Calls back once, at a moment of `performance.now()`. */
export interface Alarm {
  /** Replaces any earlier setting. A precise alarm may hold the thread for up to a millisecond. */
  set(atMs: number, precise: boolean): void;
  clear(): void;
}

/** The signals that stop a run. */
export type StopSignal = 'SIGINT' | 'SIGTERM';

/** Access to the process's signals. */
export interface SignalSource {
  /** Starts to listen, and gives the function that stops it. */
  listen(listener: (signal: StopSignal) => void): () => void;
  /** Sends a signal to this process. */
  raise(signal: StopSignal): void;
}

/** What the runtime needs that differs between Node and a browser. */
export interface Platform {
  /** Calls back after the event loop has had a turn. */
  nextTurn(callback: () => void): void;
  createAlarm(ring: () => void): Alarm;
  /** The absolute URL of a module that is given by URL or by path. */
  moduleUrl(specifier: string): string;
  /** Undefined where signals do not arrive. */
  readonly signals: SignalSource | undefined;
}

/** The longest delay that `setTimeout` honours; it treats a longer one as none. */
export const MAX_TIMEOUT_MS = 2 ** 31 - 1;
