import type { ContractSketch } from '@hsdk/testing';
import { MS } from './run.ts';

/** What an operator's restart policy makes of its failures. */
export class Attempts {
  /** Whether it has thrown and was not to be restarted. */
  fatal = false;
  /** How long the restart for its last failure must wait. */
  backoff = 0;
  successes = 0;
  private inARow = 0;

  constructor(private readonly policy: ContractSketch['restartOnFailure']) {}

  /** A call of `compute()` has returned. */
  succeed(): void {
    this.successes++;
    this.inARow = 0;
  }

  /** A call of `compute()` has thrown. */
  fail(): void {
    const { attempts = 0, backoffMs = 0 } = this.policy ?? {};
    this.backoff = Math.min(backoffMs * 2 ** this.inARow, 10_000) * MS;
    this.fatal = this.inARow++ >= attempts;
  }
}
