import type { PlanGraph, PlannedInput } from '@hsdk/compile';
import { formatDuration } from '@hsdk/graph';
import type { InputQueue } from '../edges/input-queue.ts';
import { MemberQueue } from '../edges/member-queue.ts';
import type { Node } from '../kernel/node.ts';
import { Timer } from '../time/timer-queue.ts';
import { PATIENCE_NS } from './held-source.ts';
import { waitsOf } from './waits.ts';

/** Why an operator does not run, and the ids of the inputs that tell of it. */
interface Cause {
  readonly input?: number;
  readonly other?: number;
  readonly text: string;
}

/** Notices an operator that keeps receiving samples and does not run, and says why. */
export class StarvationWatch {
  private readonly timer: Timer;
  private readonly patienceNs: number;
  // As they stood when the watch began.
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
    // A driver that is declared to be slow, or a long window, is no cause for alarm.
    const patienceFor = ({ evidence }: PlannedInput): number =>
      2 * (1e9 / (evidence.rateHz ?? Number.POSITIVE_INFINITY) + waitNs);
    this.patienceNs = Math.max(PATIENCE_NS, ...drivers.map(patienceFor));
    this.arrivals = new Float64Array(inputs.length);
    this.timer = new Timer(id, () => this.check());
    node.awaitArrival(this.begin);
  }

  private readonly begin = (): void => {
    const { node, timer } = this;
    this.runs = this.countRuns();
    this.skips = node.selection?.skipped ?? 0;
    for (let index = 0; index < node.inputs.length; index++) {
      this.arrivals[index] = node.inputs[index].tally.accepted;
    }
    timer.time = node.clock.now() + Math.ceil(this.patienceNs);
    node.clock.watches.set(timer);
    node.scheduler.schedule();
  };

  private countRuns(): number {
    return this.node.activations + (this.node.selection?.declined ?? 0);
  }

  private check(): void {
    const { node } = this;
    const idle = node.state.isIdle && this.countRuns() === this.runs;
    const flowing = idle && node.inputs.find((input) => this.flows(input));
    const cause = flowing ? this.findCause(flowing) : undefined;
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
        message: `${node.path} keeps receiving samples and has not run for ${formatDuration(this.patienceNs)}: ${text}.`,
      },
    });
  }

  private findCause(flowing: InputQueue): Cause | undefined {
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
      const effect = 'every candidate is skipped, as ';
      if (!this.flows(missing)) return silenceOf(missing, flowing, effect);
      const driver = inputs.find(({ isSide }) => !isSide);
      const offsetNs = missing.lastTime - node.moment.time;
      const offset = describeOffset(offsetNs, driver?.spec.path ?? 'its clock');
      const text = `${effect}${missing.spec.path} is ${missing.lastReason}`;
      const whole = offset ? `${text}; it is ${offset}` : text;
      return { input: missing.input, other: driver?.input, text: whole };
    }
    if (awaited.length === 0) return undefined;
    const empty = inputs.filter(({ input }) => awaited.some((group) => group.includes(input)));
    const silent = empty.find((driver) => !this.flows(driver));
    if (silent) return hasSkipped ? undefined : silenceOf(silent, flowing);
    const members = inputs.filter((input) => input instanceof MemberQueue);
    members.sort((a, b) => a.lastTime - b.lastTime);
    const [behind, ahead] = [members[0], members.at(-1)];
    if (ahead === undefined) return undefined;
    const offset = describeOffset(ahead.lastTime - behind.lastTime, behind.spec.path);
    const text = `nothing aligns, as ${ahead.spec.path} is ${offset}`;
    return { input: ahead.input, other: behind.input, text };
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
