import type { Host } from '../kernel/host.ts';

let serial = 0;

/**
 * Tells whether the running code is awaited by one session's callbacks. Each promise of theirs is
 * awaited in a function named for the session, and V8 lists awaiting functions in a stack trace. So
 * this costs nothing until it is asked, where async-local storage would slow every promise.
 */
export class CallbackTrace {
  readonly follow: Host['follow'];
  private readonly marker = `hsdkCallback${serial++}_`;
  private readonly pending = { count: 0 };

  constructor() {
    const { pending } = this;
    const named: Record<string, Host['follow']> = {
      async [this.marker](promise, resolved, rejected) {
        let value: unknown;
        pending.count++;
        try {
          value = await promise;
        } catch (error) {
          return rejected(error);
        } finally {
          pending.count--;
        }
        resolved(value);
      },
    };
    this.follow = named[this.marker];
  }

  isInsideCallback(): boolean {
    if (this.pending.count === 0) return false;
    const limit = Error.stackTraceLimit;
    Error.stackTraceLimit = 200;
    const { stack } = new Error();
    Error.stackTraceLimit = limit;
    return String(stack).includes(this.marker);
  }
}
