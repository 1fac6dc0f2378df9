import { formatDuration } from '@hsdk/graph';
import type { SelectingNode } from '../activation/selecting-node.ts';
import { Timer } from '../clocks/timer-queue.ts';
import type { InputQueue } from '../queues/input-queue.ts';
import { MemberQueue } from '../queues/member-queue.ts';
import { PATIENCE_NS } from '../scheduling/hold.ts';
import { holdingQueue } from './stream-reports.ts';

/** Notices an operator that keeps receiving samples and does not run, and says why. */
export class Starvation {
  private readonly timer: Timer;
  private readonly patienceNs: number;
  // As they stood when the watch began.
  private runs = 0;
  private skips = 0;
  private arrivals = 0;

  constructor(private readonly node: SelectingNode) {
    const { trigger, id } = node.plan;
    const waitNs = trigger.kind === 'onWindow' ? trigger.maxWaitNs : 0;
    const periodsNs = node.drivers.map(
      ({ spec }) => 1e9 / (spec.rateHz ?? Number.POSITIVE_INFINITY),
    );
    // A driver that is declared to be slow, or a long window, is no cause for alarm.
    this.patienceNs = periodsNs.reduce(
      (longest, periodNs) => Math.max(longest, 2 * (periodNs + waitNs)),
      PATIENCE_NS,
    );
    this.timer = new Timer(id, () => this.check());
  }

  /** A sample has arrived, and no watch is running. */
  watch(): void {
    const { node, timer } = this;
    node.unwatched = false;
    this.runs = node.activations + node.declined;
    this.skips = node.skipped;
    this.arrivals = this.countArrivals();
    timer.time = node.clock.now() + Math.ceil(this.patienceNs);
    node.clock.watches.set(timer);
    node.scheduler.schedule();
  }

  private check(): void {
    const { node } = this;
    const idle = node.gate === 0 && node.activations + node.declined === this.runs;
    const cause = idle && this.countArrivals() > this.arrivals ? this.findCause() : undefined;
    if (cause === undefined) {
      node.unwatched = true;
      return;
    }
    const { queue, other, text } = cause;
    node.reportWith('RUNTIME_OPERATOR_STARVED', {
      source: { input: queue?.spec.id },
      related: other && { operator: other.node.plan.id, input: other.spec.id },
      detail: {
        message: `${node.path} keeps receiving samples and has not run for ${formatDuration(this.patienceNs)}: ${text}.`,
      },
    });
  }

  private findCause(): { queue?: InputQueue; other?: InputQueue; text: string } | undefined {
    const { node } = this;
    const full = node.hold.isHeld ? holdingQueue(node) : undefined;
    if (full) return { other: full, text: `it is held by ${full.spec.path}, which is full` };
    const missing = node.skipped > this.skips && node.sides.find((side) => side.skipping);
    if (missing) {
      const [driver] = node.drivers;
      const offset = describeOffset(missing.lastTime - node.time, driver?.spec.path ?? 'its clock');
      const text = `every candidate is skipped, as ${missing.spec.path} is ${missing.lastReason}`;
      return { queue: missing, other: driver, text: offset ? `${text}; it is ${offset}` : text };
    }
    const members = node.drivers.filter((driver) => driver instanceof MemberQueue);
    members.sort((a, b) => a.lastTime - b.lastTime);
    const [behind, ahead] = [members[0], members.at(-1)];
    const silent = node.drivers.find((driver) => !driver.hasNext() && !driver.closed);
    if (silent === undefined || node.trigger.hasCandidate()) return undefined;
    if (ahead && members.every(({ tally }) => tally.accepted > 0)) {
      const offset = describeOffset(ahead.lastTime - behind.lastTime, behind.spec.path);
      const text = `nothing aligns, as ${ahead.spec.path} is ${offset}`;
      return { queue: ahead, other: behind, text };
    }
    const lacking = node.drivers.find(({ tally }) => tally.accepted === 0) ?? silent;
    const flowing = node.inputs.find((input) => input !== lacking && input.tally.accepted > 0);
    const text = `${lacking.spec.path} gets nothing, while ${flowing?.spec.path} does`;
    return node.skipped > this.skips ? undefined : { queue: lacking, other: flowing, text };
  }

  private countArrivals(): number {
    let count = 0;
    for (const input of this.node.inputs) count += input.tally.accepted;
    return count;
  }
}

function describeOffset(offsetNs: number, other: string): string | undefined {
  if (Number.isNaN(offsetNs)) return undefined;
  const relation = offsetNs < 0 ? 'behind' : 'ahead of';
  return `stamped ${formatDuration(Math.abs(offsetNs))} ${relation} ${other}`;
}
