/** How long a callback may take once the run is stopping. */
export const GRACE_MS = 5000;

/** Limits how long a stopping run waits for each promise. There is no limit until `enforce()`. */
export class Deadline {
  private enforced = false;
  private timeout: ReturnType<typeof setTimeout> | undefined;
  private giveUp: (() => void) | undefined;

  constructor(private readonly onExpired: () => void) {}

  /** Applies the limit to the promise that is awaited now, and to every later one. */
  enforce(): void {
    this.enforced = true;
    if (this.giveUp) this.timeout ??= setTimeout(this.giveUp, GRACE_MS);
  }

  /** Restarts the grace period of the promise that is awaited now. */
  extend(): void {
    clearTimeout(this.timeout);
    this.timeout = undefined;
    if (this.enforced) this.enforce();
  }

  /** Awaits a promise, or gives undefined if its time runs out. */
  async guard<T>(promise: Promise<T>): Promise<T | undefined> {
    const late = new Promise<undefined>((resolve) => {
      this.giveUp = () => {
        this.onExpired();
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
