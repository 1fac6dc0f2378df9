/** Calls back once, at a moment of `performance.now()`. */
export interface Alarm {
  /** Replaces any earlier setting. A precise alarm may block the thread for up to a millisecond. */
  set(atMs: number, precise: boolean): void;
  clear(): void;
  /** From now on, it fires early instead of blocking the thread whenever this cell is not 0. */
  wakeOn(cell: Int32Array): void;
}

/** Writes `performance.now()` into an array. A number that it returned would be allocated. */
export type Stopwatch = (into: Float64Array, index: number) => void;

/** What a worker is started with. */
export interface ThreadOptions {
  readonly name: string;
  /** Its `workerData`. */
  readonly config: unknown;
  /** Further data that it needs from the start. Each item is cloned separately. */
  readonly attachments: readonly unknown[];
  readonly execArgv: readonly string[] | undefined;
  onMessage(message: unknown): void;
  /** Called when the worker has ended, with the error if it threw one. */
  onExit(reason: unknown): void;
}

/** A worker that has been started. */
export interface Thread {
  send(message: unknown): void;
  end(): Promise<void>;
}

/** Worker threads that share memory. */
export interface Threads {
  spawn(options: ThreadOptions): Thread;
  /** The monotonic clock that all threads share, minus this thread's `performance.now()`. */
  offsetMs(): number;
  /** Whether a value arrives on another thread just as it is. */
  canSend(value: unknown): boolean;
}

/** The signals that stop a run. */
export type StopSignal = 'SIGINT' | 'SIGTERM';

/** Access to the process's signals. */
export interface SignalSource {
  /** Starts to listen, and returns the function that stops listening. */
  listen(listener: (signal: StopSignal) => void): () => void;
  /** Sends a signal to this process. */
  raise(signal: StopSignal): void;
}

/** What the runtime needs that differs between Node and a browser. */
export interface Platform {
  /** Calls back after the event loop has had a turn. */
  nextTurn(callback: () => void): void;
  /** Makes a reader of `performance.now()` that is cheap enough to call for every message. */
  createStopwatch(): Stopwatch;
  /** While `isListening`, the alarm blocks the thread only briefly between turns of the event loop. */
  createAlarm(onAlarm: () => void, isListening: () => boolean): Alarm;
  /** The absolute URL of a module that is given by URL or by path. */
  moduleUrl(specifier: string): string;
  /** Calls back if the program has nothing left to wait for. Returns the function that cancels it. */
  whenStalled(callback: () => void): () => void;
  /** Undefined where partitions cannot have threads. */
  readonly threads: Threads | undefined;
  /** Undefined where signals do not arrive. */
  readonly signals: SignalSource | undefined;
}

/** The longest delay that `setTimeout` honours; it treats a longer one as none. */
export const MAX_TIMEOUT_MS = 2 ** 31 - 1;
