import type { PlanGraph, PlannedInput } from '@hsdk/compile';
import { formatDuration } from '@hsdk/graph';
import type { InputQueue } from '../edges/input-queue.ts';
import { MemberQueue } from '../edges/member-queue.ts';
import type { Node } from '../kernel/node.ts';
import { Timer } from '../time/timer-queue.ts';
import { WARN_AFTER_NS } from './held-source.ts';
import { waitsOf } from './waits.ts';

/** Why an operator does not run, and the ids of the inputs involved. */
interface Cause {
  readonly input?: number;
  readonly other?: number;
  readonly text: string;
}

/** Notices an operator that keeps receiving samples and does not run, and says why. */
export class StarvationWatch {
  private readonly timer: Timer;
  private readonly warnAfterNs: number;
  // The counts at the start of the current period.
  private runs = 0;
  private skips = 0;
  private readonly arrivals: Float64Array;

  constructor(
    private readonly graph: PlanGraph,
    private readonly node: Node,
  ) {
    const { trigger, id, inputs } = node.plan;
    const waitNs = trigger.kind === 'onWindow' ? trigger.maxWaitNs : 0;
    const drivers = inputs.map((it) => graph.inputs[it]).filter(({ role }) => role !== 'side');
    // A driver that is declared to be slow, or a long window, is no reason to warn.
    const warnAfter = ({ evidence }: PlannedInput): number =>
      2 * (1e9 / (evidence.rateHz ?? Number.POSITIVE_INFINITY) + waitNs);
    this.warnAfterNs = Math.max(WARN_AFTER_NS, ...drivers.map(warnAfter));
    this.arrivals = new Float64Array(inputs.length);
    this.timer = new Timer(id, () => this.check());
    node.awaitArrival(this.begin);
  }

  private readonly begin = (): void => {
    const { node, timer } = this;
    this.runs = this.countRuns();
    this.skips = node.selection?.skipped ?? 0;
    for (let index = 0; index < node.inputs.length; index++) {
      this.arrivals[index] = node.inputs[index].counts.accepted;
    }
    timer.time = node.clock.now() + Math.ceil(this.warnAfterNs);
    node.clock.backgroundTimers.set(timer);
    node.scheduler.schedule();
  };

  private countRuns(): number {
    return this.node.activations + (this.node.selection?.declined ?? 0);
  }

  private check(): void {
    const { node } = this;
    const idle = node.state.isIdle && this.countRuns() === this.runs;
    const active = idle && node.inputs.find((input) => this.hasNewSamples(input));
    const cause = active ? this.findCause(active) : undefined;
    if (cause === undefined) {
      node.awaitArrival(this.begin);
      return;
    }
    const { input, other, text } = cause;
    const related = this.graph.inputs[other ?? -1];
    node.reportWith('RUNTIME_OPERATOR_STARVED', {
      source: { input },
      related: related && { operator: related.operator, input: related.id },
      detail: {
        message: `${node.path} keeps receiving samples and has not run for ${formatDuration(this.warnAfterNs)}: ${text}.`,
      },
    });
  }

  private findCause(active: InputQueue): Cause | undefined {
    const { node } = this;
    const { selection, inputs } = node;
    const { heldBy, awaited } = waitsOf(node);
    if (node.backpressure.isHeld && heldBy.length > 0) {
      const { id, path } = this.graph.inputs[heldBy[0]];
      return { other: id, text: `it is held by ${path}, which is full` };
    }
    const hasSkipped = (selection?.skipped ?? 0) > this.skips;
    const missing = hasSkipped && selection?.sides.find((side) => side.skipping);
    if (missing) {
      const effect = 'every activation is skipped, as ';
      if (!this.hasNewSamples(missing)) return silentInputCause(missing, active, effect);
      const driver = inputs.find(({ isSide }) => !isSide);
      const offsetNs = missing.lastTime - node.moment.time;
      const offset = describeOffset(offsetNs, driver?.spec.path ?? 'its clock');
      const text = `${effect}${missing.spec.path} is ${missing.lastReason}`;
      const whole = offset ? `${text}; it is ${offset}` : text;
      return { input: missing.input, other: driver?.input, text: whole };
    }
    if (awaited.length === 0) return undefined;
    const empty = inputs.filter(({ input }) => awaited.some((group) => group.includes(input)));
    const silent = empty.find((driver) => !this.hasNewSamples(driver));
    if (silent) return hasSkipped ? undefined : silentInputCause(silent, active);
    const members = inputs.filter((input) => input instanceof MemberQueue);
    members.sort((a, b) => a.lastTime - b.lastTime);
    const [behind, ahead] = [members[0], members.at(-1)];
    if (ahead === undefined) return undefined;
    const offset = describeOffset(ahead.lastTime - behind.lastTime, behind.spec.path);
    const text = `nothing aligns, as ${ahead.spec.path} is ${offset}`;
    return { input: ahead.input, other: behind.input, text };
  }

  /** Whether an input has had a sample in the current period. */
  private hasNewSamples(input: InputQueue): boolean {
    return input.counts.accepted > this.arrivals[this.node.inputs.indexOf(input)];
  }
}

function silentInputCause(queue: InputQueue, other: InputQueue, effect = ''): Cause {
  const state = queue.closed
    ? 'has ended'
    : queue.counts.accepted > 0
      ? 'has paused'
      : 'gets nothing';
  return {
    input: queue.input,
    other: other.input,
    text: `${effect}${queue.spec.path} ${state}, while ${other.spec.path} goes on`,
  };
}

function describeOffset(offsetNs: number, other: string): string | undefined {
  if (Number.isNaN(offsetNs)) return undefined;
  const relation = offsetNs < 0 ? 'behind' : 'ahead of';
  return `stamped ${formatDuration(Math.abs(offsetNs))} ${relation} ${other}`;
}
