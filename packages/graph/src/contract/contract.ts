import type { PayloadType, Received } from '../payload/payload-type.ts';
import type { Input } from '../ports/input.ts';
import type { Duration } from '../time/units.ts';
import type { MissingPolicy } from './missing.ts';
import type { Selector } from './selectors.ts';
import type { Trigger } from './triggers.ts';

/** What happens to an activation that would start too late. */
export type StartDelayPolicy = 'safeDefault' | 'emitWitness' | 'drop' | 'failRun';

/** How an operator is restarted after a failed `compute()` or startup hook. */
export interface RestartPolicy {
  /** How many restarts may follow one another with no successful `compute()` between them; may be `Infinity`. */
  readonly attempts: number;
  /** The wait before the first restart, doubled for each further one; 100 ms unless given. */
  readonly backoff?: Duration;
  /** The longest wait; 10 s unless given. */
  readonly maxBackoff?: Duration;
}

/** One call on a {@link Contract}, as it was made. */
export type ContractClause =
  | { readonly kind: 'trigger'; readonly trigger: Trigger }
  | { readonly kind: 'input'; readonly port: Input; readonly selector: Selector<unknown> }
  | { readonly kind: 'onMissing'; readonly port: Input; readonly policy: MissingPolicy<unknown> }
  | { readonly kind: 'maxStartDelay'; readonly limit: Duration; readonly policy: StartDelayPolicy }
  | { readonly kind: 'resetAfter'; readonly step: Duration }
  | { readonly kind: 'completeAfter'; readonly calls: number }
  | { readonly kind: 'restartOnFailure'; readonly policy: RestartPolicy };

/** When an operator runs, and on which samples. It only records: `compile()` checks it. */
export class Contract {
  readonly #clauses: ContractClause[] = [];

  /** Every call made so far, in order. */
  get clauses(): readonly ContractClause[] {
    return this.#clauses;
  }

  /** Says when the operator runs, as in `.trigger(onEach(this.frame))`. */
  trigger(trigger: Trigger): this {
    return this.#add({ kind: 'trigger', trigger });
  }

  /** Says which samples of an input an activation gets, as in `.input(this.imu, drainAll())`. */
  input<P extends PayloadType>(port: Input<P>, selector: Selector<NoInfer<Received<P>>>): this {
    return this.#add({ kind: 'input', port, selector });
  }

  /**
   * Says what happens when an input's selector finds nothing, as in `.onMissing(this.imu, skip())`.
   */
  onMissing<P extends PayloadType>(
    port: Input<P>,
    policy: MissingPolicy<NoInfer<Received<P>>>,
  ): this {
    return this.#add({ kind: 'onMissing', port, policy });
  }

  /** Says what happens when `compute()` would start more than `limit` after its reference time. */
  maxStartDelay(limit: Duration, policy: StartDelayPolicy): this {
    return this.#add({ kind: 'maxStartDelay', limit, policy });
  }

  /** Says how far stamps may step back before that is a clock reset; one second unless given. */
  resetAfter(step: Duration): this {
    return this.#add({ kind: 'resetAfter', step });
  }

  /** Finishes the operator after this many successful calls of `compute()`, emitting or not. */
  completeAfter(calls: number): this {
    return this.#add({ kind: 'completeAfter', calls });
  }

  /** Restarts the operator after a failed `compute()` or startup hook, where the run would otherwise fail. */
  restartOnFailure(policy: RestartPolicy): this {
    return this.#add({ kind: 'restartOnFailure', policy });
  }

  #add(clause: ContractClause): this {
    this.#clauses.push(clause);
    return this;
  }
}
