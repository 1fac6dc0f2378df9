import { type DiagnosticDetail, describeThrown } from '@hsdk/diagnostics';
import { MustCheck } from './must-check.ts';
import type { Node } from './node.ts';
import { checkOutcome, describeFailure, isPromise } from './outcome.ts';

/** The unusual ends of a callback (a promise, a failure), and the end of the operator itself. */
export class Completion {
  /** Given a failed `compute()`, says whether a restart policy has dealt with it. */
  recover: ((detail: DiagnosticDetail) => boolean) | undefined = undefined;
  /** Whether a restart has stopped the operator and not started it again; `finish` is then left out. */
  down = false;
  /** The calls of `compute()` that failed. */
  failures = 0;
  /** Those of them that a stop or a restart did not cause. */
  ownFailures = 0;
  /** The callback that is running, or last ran. */
  operation: 'compute' | 'finish' = 'compute';
  /** The emits that the present callback had refused, and why its first refused tensor was. */
  readonly refusals: MustCheck = new MustCheck();
  mismatches: DiagnosticDetail['mismatches'] = undefined;
  /** The count of activations at which it completes; -1 if there is none. */
  private lastActivation: number;
  private whenSettled: (() => void)[] = [];

  constructor(private readonly node: Node) {
    this.lastActivation = node.plan.completeAfter ?? -1;
  }

  /** How many more activations it has until it completes; negative if there is no such count. */
  get activationsLeft(): number {
    return this.lastActivation - this.node.activations;
  }

  /** Resolves once no `compute()` or `finish()` is running. */
  settled(): Promise<void> {
    if (!this.node.state.isBusy) return Promise.resolve();
    return new Promise((resolve) => this.whenSettled.push(resolve));
  }

  /** Completes the operator if it has had its `completeAfter` activations. */
  checkCount(): void {
    const { node } = this;
    if (node.activations !== this.lastActivation) return;
    node.state.end();
    node.wake();
  }

  readonly returned = (outcome: unknown): void => {
    try {
      if (isPromise(outcome)) {
        this.suspend(outcome);
        return;
      }
      checkOutcome(outcome);
    } catch (error) {
      this.threw(error);
      return;
    }
    this.node.hooks?.ended?.();
    this.leave();
    this.reportIgnoredFailures();
    if (this.operation === 'finish') this.close();
    else this.checkCount();
  };

  readonly threw = (error: unknown): void => {
    const { node, operation, mismatches } = this;
    const stoppedMeanwhile = !node.state.isWriting;
    node.hooks?.ended?.({ error });
    // Counted first, since a ring asks as the sample is let go.
    this.failures++;
    this.leave();
    if (this.lastActivation > 0) this.lastActivation++;
    const thrown = describeFailure(error);
    const detail = { ...thrown, operation, mismatches };
    if (node.calls.isAbort(thrown.error)) {
      this.reportIgnoredFailures();
      if (operation === 'finish') this.close();
    } else if (stoppedMeanwhile && thrown.error.code === 'Closed' && !thrown.error.token) {
      node.report('RUNTIME_OPERATOR_PUBLICATION_STOPPED', { operation });
    } else {
      if (operation === 'compute') this.ownFailures++;
      if (operation === 'compute' && this.recover?.(detail)) this.reportIgnoredFailures();
      else node.report('RUNTIME_OPERATOR_CALLBACK_FAILED', detail);
    }
  };

  /** The trigger will give no more candidates. */
  exhaust(): void {
    const { node } = this;
    const failure = node.inbox?.failure;
    if (failure === undefined) {
      node.state.end();
      return;
    }
    const detail = { ...describeThrown(failure.error), operation: 'inbox' };
    if (!this.recover?.(detail)) node.report('RUNTIME_OPERATOR_CALLBACK_FAILED', detail);
  }

  /** Calls `finish()` once there is room, and then closes the outputs. */
  finish(): void {
    const { node } = this;
    const { instance } = node.built;
    node.interrupt();
    node.trigger.cancel();
    for (const input of node.inputs) input.abandon();
    node.inbox?.queue.abandon();
    if (typeof instance.finish !== 'function' || this.down) {
      this.close();
      return;
    }
    if (!node.backpressure.allowsRun()) return;
    this.operation = 'finish';
    node.readTime();
    node.state.enterFinish();
    node.beginOutputs();
    node.hooks?.began?.('finish');
    let outcome: unknown;
    try {
      outcome = instance.finish(node.context);
    } catch (error) {
      this.threw(error);
      return;
    }
    this.returned(outcome);
  }

  private suspend(promise: PromiseLike<unknown>): void {
    this.node.state.suspend();
    this.node.calls.begin();
    // Each wakes the operator. The sweep follows a microtask later, so promises that settle together share it.
    Promise.resolve(promise).then(this.returned, this.threw);
  }

  private leave(): void {
    const { node } = this;
    if (node.state.isPending) node.calls.end();
    node.state.leave();
    this.mismatches = undefined;
    if (this.operation === 'compute') node.release();
    else node.endOutputs();
    node.wake();
    if (this.whenSettled.length === 0) return;
    for (const resolve of this.whenSettled) resolve();
    this.whenSettled = [];
  }

  private reportIgnoredFailures(): void {
    const unseen = this.refusals.collect();
    if (unseen) this.node.report('RUNTIME_EMIT_UNCHECKED', { operation: this.operation }, unseen);
  }

  private close(): void {
    const { node } = this;
    node.state.finish();
    for (const output of node.outputs) output.close();
    node.scheduler.noteFinished();
  }
}
