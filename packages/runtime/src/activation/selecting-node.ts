import { formatDuration } from '@hsdk/graph';
import type { DropReason } from '../queues/tally.ts';
import { Turn } from '../scheduling/turn.ts';
import { Starvation } from '../silence/starvation.ts';
import { Gate } from './gate.ts';
import { Node, type NodeParts } from './node.ts';

/** An operator whose candidates may have to wait their turn, select side inputs, or not run at all. */
export class SelectingNode extends Node {
  /** Undefined for an operator with one input and no clock, to which order makes no difference. */
  turn: Turn | undefined = undefined;
  /** The candidates that its predicate turned down. */
  declined = 0;
  /** Whether the next arrival is to start a watch for starvation. */
  unwatched = false;
  private starvation: Starvation | undefined = undefined;
  private wasTrue = false;
  private lateReported = false;

  constructor(
    parts: NodeParts,
    private readonly predicate: (() => boolean) | undefined,
  ) {
    super(parts);
  }

  /** Makes it wait for what is upstream, once its inputs are wired. */
  keepOrder(): void {
    this.turn = new Turn(this);
    this.starvation = new Starvation(this);
    this.unwatched = true;
  }

  override get selecting(): SelectingNode {
    return this;
  }

  /** Selects for the candidate that has been taken. False if it is settled without running. */
  select(): boolean {
    const { sides } = this;
    let runs = true;
    if (sides.length > 0) this.activationTime();
    for (let index = 0; index < sides.length; index++) {
      if (!sides[index].select()) runs = false;
    }
    if (!runs || (this.predicate && !this.consult(this.predicate))) return this.pass('skipped');
    if (this.plan.maxStartDelay && !this.isInTime(this.plan.maxStartDelay))
      return this.pass('expired');
    for (let index = 0; index < sides.length; index++) sides[index].deliver();
    return true;
  }

  override release(reason: DropReason = 'skipped'): void {
    const { sides } = this;
    this.degraded = false;
    this.outputSet.shut();
    for (let index = 0; index < sides.length; index++) sides[index].release();
    this.trigger.settle(reason);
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
