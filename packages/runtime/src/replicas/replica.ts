import { type Cell, createCellFor } from '@hsdk/graph/backend';
import type { Driver } from '../edges/driver-queue.ts';
import type { DropReason } from '../edges/input-counts.ts';
import type { Node } from '../kernel/node.ts';
import type { OutputPort } from '../kernel/output-port.ts';
import { OnEach } from '../kernel/triggers/on-each.ts';

/** Where the parts of a receipt lie. */
// biome-ignore lint/suspicious/noConstEnum: the hot path needs these inlined as literals
export const enum Receipt {
  DurationMs = 0,
  /** An index into {@link dropReasons}, or -1 if `compute()` had the sample. */
  Dropped = 1,
  /** 1 if the replica has completed. */
  IsLast = 2,
  /** From here on, how often it emitted on each output. */
  Emits = 3,
}

/** Why a replica may settle a sample without running. */
export const dropReasons: readonly DropReason[] = ['skipped', 'expired'];

/**
 * The trigger of a replica: a candidate for each sample with its job, and a receipt for each, however
 * that ended. Receipts go round the hooks, since they hold timings and no activation reads them.
 */
export class ReplicaTrigger extends OnEach {
  private readonly receipt: Cell;
  private readonly results: readonly OutputPort[];
  /** The emits on each output that earlier receipts have told of. */
  private readonly reported: number[];
  private startMs = Number.NaN;
  private isDelivered = false;
  private failures = 0;

  constructor(
    private readonly node: Node,
    sample: Driver,
    private readonly job: Driver,
    outputs: readonly OutputPort[],
  ) {
    super(node, sample);
    this.results = outputs.slice(0, -1);
    this.reported = this.results.map(() => 0);
    this.receipt = createCellFor(outputs[this.results.length].type);
    this.receipt.value = new Array(Receipt.Emits + this.results.length).fill(0.5);
  }

  override hasCandidate(): boolean {
    return this.job.hasNext() && this.driver.hasNext();
  }

  override take(): void {
    const { job, driver } = this;
    super.take();
    job.pickNext();
    // A ring numbers only the samples that it carries, and a recording needs the dispatcher's number.
    job.sequence = (job.selectedSample().unwrap().data as { index: number }).index;
    driver.sequence = job.sequence;
    this.isDelivered = false;
    this.startMs = performance.now();
  }

  override deliver(): void {
    super.deliver();
    this.job.deliver();
    this.isDelivered = true;
  }

  override settle(reason: DropReason): void {
    const { results, reported, node } = this;
    super.settle(reason);
    this.job.consume(reason);
    const receipt = this.receipt.value as number[];
    receipt[Receipt.DurationMs] = performance.now() - this.startMs;
    receipt[Receipt.Dropped] = this.isDelivered ? -1 : dropReasons.indexOf(reason);
    receipt[Receipt.IsLast] = Number(node.state.isEnding);
    for (let index = 0; index < results.length; index++) {
      receipt[Receipt.Emits + index] = results[index].emitted - reported[index];
      reported[index] = results[index].emitted;
    }
    if (node.completion.failures === this.failures) {
      this.send();
    } else {
      // Later results must not pass a failure that ends the run. By the next microtask, that is known.
      this.failures = node.completion.failures;
      queueMicrotask(this.send);
    }
  }

  override awaited(): Driver[][] {
    return [this.driver, this.job].filter((it) => !it.hasNext()).map((it) => [it]);
  }

  private readonly send = (): void => {
    const { state, outputs } = this.node;
    if (!state.isHalted) outputs[this.results.length].edges[0].accept(this.receipt);
  };
}
