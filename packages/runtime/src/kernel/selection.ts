import { throwIfFailure } from '@hsdk/diagnostics';
import { formatDuration } from '@hsdk/graph';
import type { SideQueue } from '../edges/side-queue.ts';
import type { SkipReason } from './hooks.ts';
import type { Node } from './node.ts';

/** Picks an operator's side inputs for each candidate, and decides whether that candidate runs. */
export class Selection {
  degraded = false;
  /** The candidates that did not run, and those of them that the predicate turned down. */
  skipped = 0;
  declined = 0;
  /** Whether the last candidate did not run. */
  isSkipping = false;
  private wasTrue = false;
  private hasReportedDelay = false;

  constructor(
    private readonly node: Node,
    readonly sides: readonly SideQueue[],
    private readonly predicate: (() => boolean) | undefined,
  ) {}

  /** Selects for the candidate that has been taken. False if it is settled without running. */
  select(): boolean {
    const { node, sides } = this;
    let isFound = true;
    if (sides.length > 0) node.readTime();
    for (let index = 0; index < sides.length; index++) {
      const side = sides[index];
      if (!side.select()) isFound = false;
      if (side.degrades) this.degraded = true;
    }
    // A report of a lost sample may have failed the run.
    if (!isFound || !node.state.isIdle) return this.skip('missing');
    if (this.predicate && !this.callPredicate(this.predicate)) return this.skip('declined');
    if (node.plan.maxStartDelay && !this.isInTime(node.plan.maxStartDelay)) {
      return this.skip('expired');
    }
    if (this.degraded) for (const side of sides) side.countLoss();
    if (!node.state.isIdle) return this.skip('missing');
    for (let index = 0; index < sides.length; index++) sides[index].deliver();
    this.isSkipping = false;
    return true;
  }

  /** Lets go of what `select` picked. */
  release(): void {
    const { sides } = this;
    this.degraded = false;
    for (let index = 0; index < sides.length; index++) sides[index].release();
  }

  private skip(why: SkipReason): false {
    this.skipped++;
    this.isSkipping = true;
    this.node.hooks?.skipped?.(why);
    this.node.release(why === 'expired' ? 'expired' : 'skipped');
    return false;
  }

  private callPredicate(predicate: () => boolean): boolean {
    const { node, wasTrue } = this;
    node.state.enterPredicate();
    try {
      this.wasTrue = Boolean(throwIfFailure(predicate()));
    } catch (error) {
      node.report('RUNTIME_COMPUTE_DISPATCH_FAILED', { operation: 'predicate' }, error);
    }
    node.state.leave();
    const fires = this.wasTrue && !(wasTrue && node.plan.predicate === 'risingEdge');
    if (!fires) this.declined++;
    return fires && node.state.isIdle;
  }

  private isInTime({ limitNs, policy }: NonNullable<Node['plan']['maxStartDelay']>): boolean {
    const { node } = this;
    node.readTime();
    const delayNs = node.clock.now() - node.moment.time;
    if (delayNs <= limitNs) return true;
    if (policy === 'safeDefault') this.degraded = true;
    if (!this.hasReportedDelay) {
      this.hasReportedDelay = true;
      node.reportWith('MAX_START_DELAY_MISS', {
        severity: policy === 'failRun' ? 'error' : 'warning',
        required: formatDuration(limitNs),
        provided: formatDuration(delayNs),
        detail: { message: `compute() was due to start ${formatDuration(delayNs)} late.` },
      });
    }
    return policy === 'safeDefault' || policy === 'emitWitness';
  }
}
