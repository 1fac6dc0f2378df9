import { type DiagnosticDetail, describeThrown } from '@hsdk/diagnostics';
import { Gate } from './gate.ts';
import type { Node } from './node.ts';
import { describeFailure, isPromise, raiseFailure } from './outcome.ts';

/** The unusual ends of a callback (a promise, a failure), and the end of the operator itself. */
export class Completion {
  /** Given a failed `compute()`, says whether a restart policy has dealt with it. */
  recover: ((detail: DiagnosticDetail) => boolean) | undefined;
  /** Whether a restart has stopped the operator and not started it again; `finish` is then left out. */
  down = false;
  /** The calls of `compute()` that failed. */
  failures = 0;
  /** The callback that is running, or last ran. */
  operation: 'compute' | 'finish' = 'compute';
  private whenSettled: (() => void)[] = [];

  constructor(private readonly node: Node) {}

  /** Resolves once no `compute()` or `finish()` is running. */
  settled(): Promise<void> {
    if ((this.node.gate & (Gate.Writable | Gate.Pending)) === 0) return Promise.resolve();
    return new Promise((resolve) => this.whenSettled.push(resolve));
  }

  /** With no candidate to settle, sees whether it is time to finish. */
  rest(): void {
    const { node } = this;
    if (node.gate === 0 && node.trigger.exhausted()) this.exhaust();
    if (node.gate === Gate.Ending) this.finish();
  }

  returned(outcome: unknown): void {
    try {
      if (isPromise(outcome)) {
        this.suspend(outcome);
        return;
      }
      raiseFailure(outcome);
    } catch (error) {
      this.threw(error);
      return;
    }
    const { node } = this;
    this.leave();
    this.audit();
    if (this.operation === 'finish') this.close();
    else if (node.activations === node.lastActivation) node.complete();
  }

  threw(error: unknown): void {
    const { node, operation } = this;
    const { mismatches } = node;
    const stoppedMeanwhile = (node.gate & Gate.Writable) === 0;
    // Counted first, since an inlet asks as the sample is let go.
    this.failures++;
    this.leave();
    if (node.lastActivation > 0) node.lastActivation++;
    const thrown = describeFailure(error);
    const detail = { ...thrown, operation, mismatches };
    if (node.waits.isAbort(thrown.error)) {
      this.audit();
      if (operation === 'finish') this.close();
    } else if (stoppedMeanwhile && thrown.error.code === 'Closed' && !thrown.error.token) {
      node.report('RUNTIME_OPERATOR_PUBLICATION_STOPPED', { operation });
    } else if (operation === 'compute' && this.recover?.(detail)) {
      this.audit();
    } else {
      node.report('RUNTIME_OPERATOR_CALLBACK_FAILED', detail);
    }
  }

  private suspend(promise: PromiseLike<unknown>): void {
    const { node } = this;
    node.gate |= Gate.Pending;
    if (node.gate & Gate.Halted) node.gate &= ~Gate.Writable;
    node.waits.begin();
    node.host.follow(promise, this.resolved, this.rejected);
  }

  // Each wakes the operator. The sweep follows a microtask later, so promises that settle together share it.
  private readonly resolved = (outcome: unknown): void => this.returned(outcome);
  private readonly rejected = (error: unknown): void => this.threw(error);

  private leave(): void {
    const { node } = this;
    if (node.gate & Gate.Pending) node.waits.end();
    node.gate &= ~(Gate.Active | Gate.Pending | Gate.Refused);
    node.mismatches = undefined;
    if (this.operation === 'compute') node.release();
    else node.outputSet.shut();
    node.wake();
    if (this.whenSettled.length === 0) return;
    for (const resolve of this.whenSettled) resolve();
    this.whenSettled = [];
  }

  private audit(): void {
    const unseen = this.node.refusals.collect();
    if (unseen) this.node.report('RUNTIME_EMIT_UNCHECKED', { operation: this.operation }, unseen);
  }

  private exhaust(): void {
    const { node } = this;
    const failure = node.inbox?.failure;
    if (failure === undefined) {
      node.gate |= Gate.Ending;
      return;
    }
    const detail = { ...describeThrown(failure.error), operation: 'inbox' };
    if (!this.recover?.(detail)) node.report('RUNTIME_OPERATOR_CALLBACK_FAILED', detail);
  }

  private finish(): void {
    const { node } = this;
    const { instance } = node.built;
    node.trigger.cancel();
    for (const input of node.inputs) input.abandon();
    node.inbox?.queue.abandon();
    if (typeof instance.finish !== 'function' || this.down) {
      this.close();
      return;
    }
    if (!node.outputSet.hasRoom() && !node.hold.isWaived()) return;
    this.operation = 'finish';
    node.readTime();
    node.gate |= Gate.Writable;
    node.outputSet.open();
    let outcome: unknown;
    try {
      outcome = instance.finish(node.context);
    } catch (error) {
      this.threw(error);
      return;
    }
    this.returned(outcome);
  }

  private close(): void {
    const { node } = this;
    node.gate |= Gate.Finished;
    for (const output of node.outputs) output.close();
    node.scheduler.noteFinished();
  }
}
