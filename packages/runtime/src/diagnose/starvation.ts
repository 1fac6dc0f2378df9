import { formatDuration } from '@hsdk/graph';
import type { InputQueue } from '../edges/input-queue.ts';
import { MemberQueue } from '../edges/member-queue.ts';
import { PATIENCE_NS } from '../kernel/hold.ts';
import type { SelectingNode } from '../kernel/selecting-node.ts';
import { Timer } from '../time/timer-queue.ts';
import { holdingQueue } from './stream-reports.ts';

/** Why an operator does not run, and the inputs that tell of it. */
interface Cause {
  readonly queue?: InputQueue;
  readonly other?: InputQueue;
  readonly text: string;
}

/** Notices an operator that keeps receiving samples and does not run, and says why. */
export class Starvation {
  private readonly timer: Timer;
  private readonly patienceNs: number;
  // As they stood when the watch began.
  private runs = 0;
  private skips = 0;
  private readonly arrivals: Float64Array;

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
    this.arrivals = new Float64Array(node.inputs.length);
    this.timer = new Timer(id, () => this.check());
  }

  /** A sample has arrived, and no watch is running. */
  watch(): void {
    const { node, timer } = this;
    node.unwatched = false;
    this.runs = node.activations + node.declined;
    this.skips = node.skipped;
    for (let index = 0; index < node.inputs.length; index++)
      this.arrivals[index] = node.inputs[index].tally.accepted;
    timer.time = node.clock.now() + Math.ceil(this.patienceNs);
    node.clock.watches.set(timer);
    node.scheduler.schedule();
  }

  private check(): void {
    const { node } = this;
    const idle = node.gate === 0 && node.activations + node.declined === this.runs;
    const flowing = idle && node.inputs.find((input) => this.flows(input));
    const cause = flowing ? this.findCause(flowing) : undefined;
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

  private findCause(flowing: InputQueue): Cause | undefined {
    const { node } = this;
    const full = node.hold.isHeld ? holdingQueue(node) : undefined;
    if (full) return { other: full, text: `it is held by ${full.spec.path}, which is full` };
    const missing = node.skipped > this.skips && node.sides.find((side) => side.skipping);
    if (missing) {
      if (!this.flows(missing))
        return silenceOf(missing, flowing, 'every candidate is skipped, as ');
      const [driver] = node.drivers;
      const offset = describeOffset(missing.lastTime - node.time, driver?.spec.path ?? 'its clock');
      const text = `every candidate is skipped, as ${missing.spec.path} is ${missing.lastReason}`;
      return { queue: missing, other: driver, text: offset ? `${text}; it is ${offset}` : text };
    }
    const members = node.drivers.filter((driver) => driver instanceof MemberQueue);
    members.sort((a, b) => a.lastTime - b.lastTime);
    const [behind, ahead] = [members[0], members.at(-1)];
    const empty = node.drivers.filter((driver) => !driver.hasNext() && !driver.closed);
    if (empty.length === 0 || node.trigger.hasCandidate()) return undefined;
    const silent = empty.find((driver) => !this.flows(driver));
    if (silent) return node.skipped > this.skips ? undefined : silenceOf(silent, flowing);
    if (ahead === undefined) return undefined;
    const offset = describeOffset(ahead.lastTime - behind.lastTime, behind.spec.path);
    const text = `nothing aligns, as ${ahead.spec.path} is ${offset}`;
    return { queue: ahead, other: behind, text };
  }

  /** Whether an input has had a sample since the watch began. */
  private flows(input: InputQueue): boolean {
    return input.tally.accepted > this.arrivals[this.node.inputs.indexOf(input)];
  }
}

function silenceOf(queue: InputQueue, other: InputQueue, effect = ''): Cause {
  const state = queue.closed
    ? 'has ended'
    : queue.tally.accepted > 0
      ? 'has paused'
      : 'gets nothing';
  return {
    queue,
    other,
    text: `${effect}${queue.spec.path} ${state}, while ${other.spec.path} goes on`,
  };
}

function describeOffset(offsetNs: number, other: string): string | undefined {
  if (Number.isNaN(offsetNs)) return undefined;
  const relation = offsetNs < 0 ? 'behind' : 'ahead of';
  return `stamped ${formatDuration(Math.abs(offsetNs))} ${relation} ${other}`;
}
