import { fail, OK, type Result, RuntimeError } from '@hsdk/diagnostics';
import type { Inbox, Time } from '@hsdk/graph';
import type { InboxBinding } from '@hsdk/graph/backend';
import { createCell } from '@hsdk/graph/backend';
import { DriverQueue } from '../edges/driver-queue.ts';
import type { Producer } from '../edges/edge.ts';
import { ReferenceStore } from '../edges/storage/reference-store.ts';
import { MustCheck } from './must-check.ts';
import type { Node } from './node.ts';

/** Stands behind an `Inbox`: a driver's queue whose producer is the world outside the graph. */
export class InboxPort implements InboxBinding, Producer {
  readonly queue: DriverQueue;
  /** What `fail()` was given, until the operator has been failed with it. */
  failure: { readonly error: unknown } | undefined;
  /** Whether it was closed or failed for a reason other than the operator's being stopped. */
  hasEnded = false;
  private readonly cell = createCell('local');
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
      id: -1,
      depth: inbox.capacity,
      capacity,
      backlog: null,
      dropsOldest,
      pacing: 'live',
      lossless: false,
      producer: this,
      reserve: 0,
      refuses: true,
      feedback: false,
    });
    const advice = "raise its capacity, set onFull: 'dropOldest', or look at what push() gives";
    this.full = new RuntimeError('Backpressured', `${path} is full; ${advice}`);
  }

  push(value: unknown, captureTime: Time | undefined): Result {
    const { queue, node, cell } = this;
    if (queue.closed || node.state.isOver) return fail('Closed');
    if (captureTime !== undefined && !Number.isFinite(captureTime)) {
      const message = `${queue.spec.path} needs a time from ctx.clock, not ${String(captureTime)}`;
      return this.refuse(new RuntimeError('InvalidArgument', message));
    }
    if (!queue.canAccept()) return this.refuse(this.full);
    cell.value = value;
    cell.time = Math.round(captureTime ?? node.clock.now());
    cell.sequence = queue.counts.accepted;
    queue.accept(cell);
    return OK;
  }

  fail(error: unknown): void {
    if (this.queue.closed) return;
    this.failure = { error };
    this.close();
  }

  close(): void {
    if (!this.node.calls.aborted) this.hasEnded = true;
    this.queue.close();
  }

  receiveData(): Result<unknown> {
    return this.queue.receiveData();
  }

  wake(): void {}

  /** Takes values again, for an operator that is being restarted. */
  reopen(): void {
    this.failure = undefined;
    this.hasEnded = false;
    this.queue.closed = false;
  }

  private refuse(error: RuntimeError): Result {
    this.queue.counts.refused++;
    // The callback that pushed has returned by the time a microtask runs.
    if (this.refusals.isEmpty) queueMicrotask(this.reportIgnoredFailures);
    return this.refusals.issue(error);
  }

  private readonly reportIgnoredFailures = (): void => {
    const unseen = this.refusals.collect();
    if (unseen) this.node.report('RUNTIME_EMIT_UNCHECKED', { operation: 'push' }, unseen);
  };
}
