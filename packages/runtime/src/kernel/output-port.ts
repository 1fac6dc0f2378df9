import type { PlannedOutput } from '@hsdk/compile';
import { type Failure, fail, OK, type Result, RuntimeError } from '@hsdk/diagnostics';
import type { PayloadType, Time } from '@hsdk/graph';
import type { OutputBinding } from '@hsdk/graph/backend';
import type { Edge, Receiver, Sender } from '../edges/edge.ts';
import { FanOut, receiverOf } from './fan-out.ts';
import { Gate } from './gate.ts';
import type { Node } from './node.ts';
import type { OutputSet } from './output-set.ts';

/** What one output has done. */
export interface OutputStats {
  readonly emitted: number;
  /** Emits that gave a failure. */
  readonly refused: number;
  /** The slots of its tensor pool, and how many of them are free. */
  readonly pool?: { readonly slots: number; readonly available: number };
}

// V8 folds a module's own constants, but loads an imported one afresh each time.
const EMITTED = OK;

/** Stands behind an `Output`. */
export class OutputPort implements OutputBinding, OutputSet, Sender {
  /** Infinite when an emit was given no valid time; NaN when the clock has yet to be read. */
  time = Number.NaN;
  emitted = 0;
  // Written once, by connect(), so that V8 can treat them as constants.
  declare edges: readonly Edge[];
  declare private receiver: Receiver;
  declare private accept: Receiver['accept'];
  /** The emits that this activation may still make. */
  protected left = 0;
  private refused = 0;
  private readonly budget: number;
  private readonly holds: boolean;
  /** Whether each activation has its time from the start. */
  private readonly isTriggerTimed: boolean;
  private backpressured: RuntimeError | undefined = undefined;

  constructor(
    readonly node: Node,
    readonly plan: PlannedOutput,
    protected readonly type: PayloadType,
  ) {
    this.budget = plan.maxEmitsPerCompute;
    this.holds = plan.onFull === 'hold';
    this.isTriggerTimed = node.plan.trigger.kind !== 'onReady';
  }

  connect(edges: readonly Edge[]): void {
    this.edges = edges;
    this.receiver = receiverOf(edges, this.type.kind);
    this.accept = this.receiver.accept;
  }

  /** Takes generated code, now that its operator is busy. */
  specialize(): void {
    if (this.receiver instanceof FanOut) this.receiver.specialize();
  }

  emit(value: unknown, captureTime: Time | undefined): Result {
    // Rounded here and not in a helper, which V8 would box the time to call.
    let timed = this.isTriggerTimed;
    if (captureTime === undefined) {
      this.time = this.node.time;
    } else {
      timed = Number.isFinite(captureTime);
      this.time = timed ? Math.round(captureTime) : 1 / 0;
    }
    return this.publish(value, timed);
  }

  allocateTensor(_shape: readonly number[] | undefined): Result<unknown> {
    return fail('NotSupported', `${this.plan.path} carries ${this.type.name}, not tensors`);
  }

  hasRoom(): boolean {
    return this.receiver.hasRoom();
  }

  open(): void {
    this.left = this.budget;
  }

  shut(): void {}

  wake(): void {
    this.node.wake();
  }

  /** Ends the stream. */
  close(): void {
    for (const edge of this.edges) edge.close();
  }

  stats(): OutputStats {
    return { emitted: this.emitted, refused: this.refused };
  }

  /** `timed` says that `time` is known to be valid. */
  protected publish(value: unknown, timed: boolean): Result {
    // The value goes to no call that is usually made, since V8 would then have to allocate it.
    if (!this.type.accepts(value)) return this.refuseValue(value);
    if (!timed || !this.isRoutine()) {
      const failure = this.vetEmit();
      if (failure !== undefined) return failure;
    }
    this.send(this.type.seal(value));
    return EMITTED;
  }

  /** Whether an emit of a valid value and time can go ahead with no closer look. */
  protected isRoutine(): boolean {
    return (
      (this.node.gate & (Gate.Writable | Gate.Pending)) === Gate.Writable &&
      this.left > 0 &&
      this.holds
    );
  }

  protected send(value: unknown): void {
    // V8 sees through `call` only where the port is a constant, so shared code stays short.
    this.accept.call(this.receiver, value);
    this.left--;
    this.emitted++;
  }

  /** Gives the reason that an emit cannot go ahead, if there is one. */
  protected vet(value: unknown): Failure | undefined {
    return this.type.accepts(value) ? this.vetEmit() : this.refuseValue(value);
  }

  private refuseValue(value: unknown): Failure {
    if ((this.node.gate & Gate.Writable) === 0) return this.refuseOutsideActivation();
    const message = this.type.explain(value, this.plan.path);
    return this.refuse(new RuntimeError('InvalidArgument', message));
  }

  private vetEmit(): Failure | undefined {
    const { node } = this;
    const { path } = this.plan;
    if ((node.gate & Gate.Writable) === 0) return this.refuseOutsideActivation();
    if (node.gate & Gate.Pending) {
      // Outside its own step, so nothing is about to run the receivers in its segment.
      node.wake();
      // And inside another operator's, whose chain may have gone past the other receivers already.
      if (node.scheduler.sweeping) node.hold.wakeReceivers();
    }
    if (Number.isNaN(this.time)) {
      node.readTime();
      this.time = node.time;
    }
    if (!Number.isFinite(this.time)) {
      const message = `the capture time on ${path} must be a finite number of nanoseconds; convert a bigint stamp with ctx.clock.fromEpochNs()`;
      return this.refuse(new RuntimeError('InvalidArgument', message));
    }
    if (this.left === 0) {
      const message = `${path} may emit ${this.budget} per activation; raise its maxEmitsPerCompute`;
      return this.refuse(new RuntimeError('ResourceExhausted', message));
    }
    if (this.holds || this.edges.every(canAccept)) return undefined;
    this.backpressured ??= new RuntimeError('Backpressured', `a receiver of ${path} is full`);
    return this.refuse(this.backpressured);
  }

  protected refuse(error: RuntimeError): Failure {
    this.refused++;
    this.node.gate |= Gate.Refused;
    return this.node.refusals.issue(error);
  }

  private refuseOutsideActivation(): Failure {
    const { node, plan } = this;
    this.refused++;
    if (node.gate & Gate.Halted && node.gate & Gate.Pending) return fail('Closed');
    const message = `${plan.path} was emitted on outside compute() and finish(); push into an Inbox instead.`;
    node.report('RUNTIME_EMIT_OUTSIDE_ACTIVATION', { message, port: plan.name });
    return fail('NotReady');
  }
}

function canAccept(edge: Edge): boolean {
  return edge.canAccept();
}
