import { type ExecutionPlan, inputFilesOf } from '@hsdk/compile';

/** What an operator's `ctx` tells of the run as a whole. */
export class RunStatus {
  /** Whether the run has been asked to stop, or has failed. */
  stopping = false;
  #inputFiles: readonly string[] | undefined;

  /** Threads share `cutShortFlag`, so that it is set before any hears of the stream that it ends. */
  constructor(
    private readonly plan: ExecutionPlan,
    private readonly cutShortFlag: Int32Array = new Int32Array(1),
  ) {}

  /** Whether a stop has ended a finite source before its own end. */
  get cutShort(): boolean {
    return Atomics.load(this.cutShortFlag, 0) === 1;
  }

  get inputFiles(): readonly string[] {
    this.#inputFiles ??= inputFilesOf(this.plan);
    return this.#inputFiles;
  }

  noteCutShort(): void {
    Atomics.store(this.cutShortFlag, 0, 1);
  }
}
