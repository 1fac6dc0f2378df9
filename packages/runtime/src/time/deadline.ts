/** How long a callback may take once the run is stopping. */
export const GRACE_MS = 5000;

/** Gives up on what is awaited during a stop, after a grace period for each thing awaited. */
export class Deadline {
  private enforced = false;
  private timeout: ReturnType<typeof setTimeout> | undefined;
  private giveUp: (() => void) | undefined;

  constructor(private readonly expired: () => void) {}

  /** Begins to count, for what is being awaited now and for all that follows. */
  enforce(): void {
    this.enforced = true;
    if (this.giveUp) this.timeout ??= setTimeout(this.giveUp, GRACE_MS);
  }

  /** Gives what is being awaited its whole grace period again. */
  extend(): void {
    clearTimeout(this.timeout);
    this.timeout = undefined;
    if (this.enforced) this.enforce();
  }

  /** Awaits a promise, or gives undefined if its time runs out. */
  async guard<T>(promise: Promise<T>): Promise<T | undefined> {
    const late = new Promise<undefined>((resolve) => {
      this.giveUp = () => {
        this.expired();
        resolve(undefined);
      };
    });
    if (this.enforced) this.enforce();
    const value = await Promise.race([promise, late]);
    clearTimeout(this.timeout);
    this.timeout = undefined;
    this.giveUp = undefined;
    return value;
  }
}
