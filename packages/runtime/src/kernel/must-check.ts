import type { Failure, RuntimeError } from '@hsdk/diagnostics';

class WatchedFailure implements Failure {
  #error: RuntimeError;
  #seen = false;

  constructor(error: RuntimeError) {
    this.#error = error;
  }

  get ok(): false {
    this.#seen = true;
    return false;
  }

  get error(): RuntimeError {
    this.#seen = true;
    return this.#error;
  }

  unwrap(): never {
    throw this.error;
  }

  static reuse(failure: WatchedFailure | undefined, error: RuntimeError): WatchedFailure {
    if (failure === undefined || failure.#error !== error) return new WatchedFailure(error);
    failure.#seen = false;
    return failure;
  }

  static unseenError(failure: WatchedFailure): RuntimeError | undefined {
    return failure.#seen ? undefined : failure.#error;
  }
}

/** Issues failures that know whether anyone looked at them, so that none loses data in silence. */
export class MustCheck {
  /** Kept and reused, so that an operator which sheds load allocates nothing to do so. */
  private readonly issued: WatchedFailure[] = [];
  private count = 0;

  get isEmpty(): boolean {
    return this.count === 0;
  }

  issue(error: RuntimeError): Failure {
    const failure = WatchedFailure.reuse(this.issued[this.count], error);
    this.issued[this.count++] = failure;
    return failure;
  }

  /** The error of the first failure that nobody looked at. It then starts afresh. */
  collect(): RuntimeError | undefined {
    let unseen: RuntimeError | undefined;
    for (; this.count > 0; this.count--) {
      unseen = WatchedFailure.unseenError(this.issued[this.count - 1]) ?? unseen;
    }
    return unseen;
  }
}
