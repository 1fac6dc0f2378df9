import { formatDuration } from '@hsdk/graph';
import { Starvation } from '../diagnose/starvation.ts';
import type { DropReason } from '../edges/tally.ts';
import { Gate } from './gate.ts';
import { Node, type NodeParts } from './node.ts';
import { SideSet } from './side-set.ts';
import { Turn } from './turn.ts';

/** An operator whose candidates may have to wait their turn, select side inputs, or not run at all. */
export class SelectingNode extends Node {
  /** Undefined for an operator with one input and no clock, to which order makes no difference. */
  turn: Turn | undefined = undefined;
  /** The candidates that its predicate turned down. */
  declined = 0;
  /** Whether the next arrival is to start a watch for starvation. */
  unwatched = false;
  private starvation: Starvation | undefined = undefined;
  // Written once, by prepare(), so that V8 can treat it as a constant.
  declare private sideSet: SideSet | null;
  private wasTrue = false;
  private lateReported = false;

  constructor(
    parts: NodeParts,
    private readonly predicate: (() => boolean) | undefined,
  ) {
    super(parts);
  }

  /** Completes it, once its inputs are wired. An `ordered` one waits for what is upstream. */
  prepare(ordered: boolean): void {
    this.sideSet = this.sides.length > 0 ? new SideSet(this.sides) : null;
    if (!ordered) return;
    this.turn = new Turn(this);
    this.starvation = new Starvation(this);
    this.unwatched = true;
  }

  override get selecting(): SelectingNode {
    return this;
  }

  /** Whether `select` has anything to decide. */
  get hasChoices(): boolean {
    return (
      this.sideSet !== null || this.predicate !== undefined || this.plan.maxStartDelay !== null
    );
  }

  override specialize(): void {
    super.specialize();
    this.sideSet?.specialize();
  }

  /** Selects for the candidate that has been taken. False if it is settled without running. */
  select(): boolean {
    const { sideSet } = this;
    if (sideSet !== null) {
      this.readTime();
      if (!sideSet.select.run(null)) return this.pass('skipped');
    }
    if (this.predicate && !this.consult(this.predicate)) return this.pass('skipped');
    if (this.plan.maxStartDelay && !this.isInTime(this.plan.maxStartDelay))
      return this.pass('expired');
    sideSet?.deliver.run(null);
    return true;
  }

  /** Lets go of what `select` picked. */
  unselect(): void {
    this.degraded = false;
    this.sideSet?.release.run(null);
  }

  override noteArrival(): void {
    if (this.unwatched) this.starvation?.watch();
  }

  private pass(reason: DropReason): false {
    this.skipped++;
    this.release(reason);
    return false;
  }

  private consult(predicate: () => boolean): boolean {
    const wasTrue = this.wasTrue;
    this.gate = Gate.Readable;
    try {
      this.wasTrue = Boolean(predicate());
    } catch (error) {
      this.report('RUNTIME_COMPUTE_DISPATCH_FAILED', { operation: 'predicate' }, error);
    }
    this.gate &= ~Gate.Readable;
    const fires = this.wasTrue && !(wasTrue && this.plan.predicate === 'risingEdge');
    if (!fires) this.declined++;
    return fires && this.gate === 0;
  }

  private isInTime({ limitNs, policy }: NonNullable<Node['plan']['maxStartDelay']>): boolean {
    const time = this.activationTime();
    const delayNs = this.clock.now() - time;
    if (delayNs <= limitNs) return true;
    if (policy === 'safeDefault') this.degraded = true;
    if (!this.lateReported) {
      this.lateReported = true;
      this.reportWith('MAX_START_DELAY_MISS', {
        severity: policy === 'failRun' ? 'error' : 'warning',
        required: formatDuration(limitNs),
        provided: formatDuration(delayNs),
        detail: { message: `compute() was due to start ${formatDuration(delayNs)} late.` },
      });
    }
    return (policy === 'safeDefault' || policy === 'emitWitness') && this.gate === 0;
  }
}
