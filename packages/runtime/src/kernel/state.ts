// biome-ignore lint/suspicious/noConstEnum: the hot path needs these inlined as literals
const enum Bit {
  /** Its inputs may be read. */
  Reading = 1,
  /** Its outputs may be written. */
  Writing = 2,
  Computing = Reading | Writing,
  /** A callback's promise has not settled. */
  Pending = 4,
  /** An emit failed in this callback. */
  Refused = 8,
  /** It takes no more candidates, and `finish` is next. */
  Ending = 16,
  Finished = 32,
  /** It is starting or restarting. */
  Paused = 64,
  /** The run admits no more callbacks. */
  Halted = 128,
}

/**
 * What an operator is doing. The bits are one number, so that each end of an activation makes one
 * comparison: `isIdle` before it, and `isRoutine` after it.
 */
export class OperatorState {
  private bits: number = Bit.Paused;

  /** Whether it may take a candidate. */
  get isIdle(): boolean {
    return this.bits === 0;
  }

  /** Whether `compute()` is running, and nothing unusual has happened in it. */
  get isRoutine(): boolean {
    return this.bits === Bit.Computing;
  }

  /** Whether nothing but its `finish` is left, and that may be called. */
  get isReadyToFinish(): boolean {
    return this.bits === Bit.Ending;
  }

  get isReading(): boolean {
    return (this.bits & Bit.Reading) !== 0;
  }

  get isWriting(): boolean {
    return (this.bits & Bit.Writing) !== 0;
  }

  /** Whether a callback is running, or its promise has not settled. */
  get isBusy(): boolean {
    return (this.bits & (Bit.Computing | Bit.Pending)) !== 0;
  }

  get isPending(): boolean {
    return (this.bits & Bit.Pending) !== 0;
  }

  get isPaused(): boolean {
    return (this.bits & Bit.Paused) !== 0;
  }

  get isEnding(): boolean {
    return (this.bits & Bit.Ending) !== 0;
  }

  get isFinished(): boolean {
    return (this.bits & Bit.Finished) !== 0;
  }

  get isHalted(): boolean {
    return (this.bits & Bit.Halted) !== 0;
  }

  /** Whether it will never take another candidate. */
  get isOver(): boolean {
    return (this.bits & (Bit.Ending | Bit.Halted)) !== 0;
  }

  enterPredicate(): void {
    this.bits |= Bit.Reading;
  }

  enterCompute(): void {
    this.bits |= Bit.Computing;
  }

  enterFinish(): void {
    this.bits |= Bit.Writing;
  }

  /** The callback has given a promise. After a halt, it may emit no more. */
  suspend(): void {
    this.bits |= Bit.Pending;
    if (this.isHalted) this.bits &= ~Bit.Writing;
  }

  leave(): void {
    this.bits &= ~(Bit.Computing | Bit.Pending | Bit.Refused);
  }

  noteRefusal(): void {
    this.bits |= Bit.Refused;
  }

  pause(): void {
    this.bits |= Bit.Paused;
  }

  resume(): void {
    this.bits &= ~Bit.Paused;
  }

  end(): void {
    this.bits |= Bit.Ending;
  }

  finish(): void {
    this.bits |= Bit.Finished;
  }

  halt(): void {
    this.bits |= Bit.Halted;
    if (this.isPending) this.bits &= ~Bit.Writing;
  }
}
