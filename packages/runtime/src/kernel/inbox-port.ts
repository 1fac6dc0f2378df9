import { fail, OK, type Result, RuntimeError } from '@hsdk/diagnostics';
import type { Inbox, Time } from '@hsdk/graph';
import type { InboxBinding } from '@hsdk/graph/backend';
import { DriverQueue } from '../edges/driver-queue.ts';
import type { Sender } from '../edges/edge.ts';
import { ReferenceStore } from '../edges/storage/reference-store.ts';
import { Gate } from './gate.ts';
import { MustCheck } from './must-check.ts';
import type { Node } from './node.ts';

/** Stands behind an `Inbox`: a driver's queue whose sender is the world outside the graph. */
export class InboxPort implements InboxBinding, Sender {
  time = Number.NaN;
  emitted = 0;
  readonly queue: DriverQueue;
  /** What `fail()` was given, until the operator has been failed with it. */
  failure: { readonly error: unknown } | undefined;
  private readonly full: RuntimeError;
  private readonly refusals: MustCheck = new MustCheck();

  constructor(
    private readonly node: Node,
    name: string,
    inbox: Inbox,
  ) {
    const path = `${node.path}.${name}`;
    const dropsOldest = inbox.onFull === 'dropOldest';
    const capacity = inbox.capacity + Number(dropsOldest);
    this.queue = new DriverQueue(node, new ReferenceStore(capacity), {
      path,
      id: undefined,
      depth: inbox.capacity,
      capacity,
      dropsOldest,
      rateHz: null,
      sender: this,
      producer: undefined,
      reserve: 0,
      refuses: true,
    });
    const advice = "raise its capacity, set onFull: 'dropOldest', or look at what push() gives";
    this.full = new RuntimeError('Backpressured', `${path} is full; ${advice}`);
  }

  push(value: unknown, captureTime: Time | undefined): Result {
    const { queue, node } = this;
    if (queue.closed || node.gate & (Gate.Ending | Gate.Halted)) return fail('Closed');
    if (captureTime !== undefined && !Number.isFinite(captureTime)) {
      const message = `${queue.spec.path} needs a time from ctx.clock, not ${String(captureTime)}`;
      return this.refuse(new RuntimeError('InvalidArgument', message));
    }
    if (!queue.canAccept()) return this.refuse(this.full);
    this.time = Math.round(captureTime ?? node.clock.now());
    queue.accept(value);
    // It may come from further down the operator's own segment, which has gone past it.
    node.wake();
    this.emitted++;
    return OK;
  }

  fail(error: unknown): void {
    if (this.queue.closed) return;
    this.failure = { error };
    this.close();
  }

  close(): void {
    this.queue.close();
  }

  receiveData(): Result<unknown> {
    return this.queue.receiveData();
  }

  wake(): void {}

  /** Takes values again, for an operator that is being restarted. */
  reopen(): void {
    this.failure = undefined;
    this.queue.closed = false;
  }

  private refuse(error: RuntimeError): Result {
    this.queue.tally.refused++;
    // The callback that pushed has returned by the time a microtask runs.
    if (this.refusals.isEmpty) queueMicrotask(this.audit);
    return this.refusals.issue(error);
  }

  private readonly audit = (): void => {
    const unseen = this.refusals.collect();
    if (unseen) this.node.report('RUNTIME_EMIT_UNCHECKED', { operation: 'push' }, unseen);
  };
}
