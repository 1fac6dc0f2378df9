import type { PlanGraph, PlannedFlow, PlannedOutput } from '@hsdk/compile';
import { type ClockSource, isPackedType, type PayloadType, type TensorType } from '@hsdk/graph';
import type { Node } from '../kernel/node.ts';
import type { OutputPort } from '../kernel/output-port.ts';
import type { OtherThreads, Scheduler } from '../kernel/scheduler.ts';
import type { Step } from '../kernel/step.ts';
import { mayYield } from '../session/partition/queues.ts';
import type { Rebuilt } from '../session/partition/rebuild.ts';
import type { RunClock } from '../time/run-clock.ts';
import { Lookout } from './lookout.ts';
import { Bell } from './rings/bell.ts';
import { EncodingOutput } from './rings/encoding-output.ts';
import { createInlet, createOutlet, type RingSite } from './rings/ends.ts';
import { awaitedOperators, Herald } from './rings/herald.ts';
import type { Inlet } from './rings/inlet.ts';
import type { Outlet } from './rings/outlet.ts';
import type { RingMemory } from './rings/records.ts';
import { SharedPools } from './rings/shared-pools.ts';
import { Sleeper } from './rings/sleeper.ts';
import { SharedClock } from './shared-clock.ts';
import type { Commons } from './shared-memory.ts';

/** What a link is made from. */
export interface LinkParts {
  readonly graph: PlanGraph;
  readonly partition: number;
  readonly commons: Commons;
  /** The process's monotonic clock, less this thread's `performance.now()`. */
  readonly offsetMs: number;
  readonly strict: boolean;
  /** Asks the caller's thread to look for a deadlock across all threads. */
  askForSurvey(): void;
}

/** All that joins one thread's operators to those of the others. */
export class Link implements OtherThreads {
  readonly partition: number;
  readonly pools: SharedPools;
  readonly lookout: Lookout;
  readonly clocks: SharedClock[] = [];
  private readonly inlets: Inlet[] = [];
  private readonly outlets: Outlet[] = [];
  private readonly judged: Inlet[] = [];
  private readonly heralds: Herald[] = [];
  private readonly awaited: ReadonlySet<number>;
  private readonly bells: readonly Bell[];
  private readonly types: PayloadType[] = [];
  declare private sleeper: Sleeper;

  constructor(private readonly parts: LinkParts) {
    this.partition = parts.partition;
    this.pools = new SharedPools(parts.strict);
    this.lookout = new Lookout(this.outlets, parts.askForSurvey);
    this.awaited = awaitedOperators(parts.graph);
    this.bells = parts.commons.bells.map((cell) => new Bell(cell));
  }

  /** Has the scheduler poll it, and sleep on its bell. */
  attach(scheduler: Scheduler): void {
    const bell = this.bells[this.partition];
    this.sleeper = new Sleeper(bell, this, scheduler);
    scheduler.others = this;
    scheduler.time.alarm.heed(bell.cell);
  }

  createClock(source: ClockSource, epochKeeper: number, scheduler: Scheduler): RunClock {
    const { commons, offsetMs } = this.parts;
    const originMs = commons.originMs - offsetMs;
    const clock = new SharedClock(source, scheduler, epochKeeper, { ...commons, originMs });
    this.clocks.push(clock);
    return clock;
  }

  /** Reads every output's payload type, and opens the shared pools that reach this thread. */
  learn(operators: readonly Rebuilt[]): void {
    const { graph, commons } = this.parts;
    for (const { built } of operators)
      this.types.push(...built.outputs.map((it) => it.member.type));
    for (const output of graph.outputs) {
      const memory = commons.pools[output.id];
      if (!memory || !output.pool?.sharedBy?.includes(this.partition)) continue;
      this.pools.add(output, (this.types[output.id] as TensorType).spec, memory);
    }
  }

  /** The class of an output that must encode what it sends; undefined for any other. */
  portFor({ id, flows }: PlannedOutput): typeof OutputPort | undefined {
    const crosses = flows.some((flow) => this.parts.graph.flows[flow].ring);
    return crosses && isPackedType(this.types[id]) ? EncodingOutput : undefined;
  }

  inletFor(flow: PlannedFlow): Inlet {
    const { inputs, outputs } = this.parts.graph;
    const input = inputs[flow.input];
    const inlet = createInlet(this.siteOf(flow, outputs[flow.output].operator));
    // Drivers come first, so that a side sample sent before a driver's is seen along with it.
    if (input.role === 'side') this.inlets.push(inlet);
    else this.inlets.unshift(inlet);
    if (flow.policy === 'blocking' && mayYield(input)) this.judged.push(inlet);
    return inlet;
  }

  outletFor(flow: PlannedFlow, output: OutputPort): Outlet {
    const { operator, role } = this.parts.graph.inputs[flow.input];
    const outlet = createOutlet(this.siteOf(flow, operator), output);
    this.outlets.push(outlet);
    if (role !== 'side' && this.awaited.has(operator)) this.heralds.push(new Herald(outlet));
    return outlet;
  }

  /** Adds to an operator's step what the other threads call for; often that is nothing. */
  surround(node: Node, step: Step): Step {
    const { id } = node.plan;
    const announced =
      this.heralds.length > 0 && this.awaited.has(id) ? this.announcing(step) : step;
    const fed = pulling(node, this.inlets, announced);
    if (this.partition === 0) return fed;
    // A worker that never returns cannot be asked who is to blame.
    const stepping = this.parts.commons.stepping[this.partition];
    return () => {
      stepping[0] = id + 1;
      fed();
      stepping[0] = 0;
    };
  }

  poll(): void {
    const { inlets, outlets, judged } = this;
    for (let index = 0; index < inlets.length; index++) inlets[index].poll();
    for (let index = 0; index < outlets.length; index++) outlets[index].poll();
    for (let index = 0; index < judged.length; index++) judged[index].judge();
    this.lookout.poll();
    this.announce();
  }

  rest(): boolean {
    return this.sleeper.rest();
  }

  hasNews(): boolean {
    const { inlets, outlets } = this;
    for (let index = 0; index < inlets.length; index++) if (inlets[index].hasNews()) return true;
    for (let index = 0; index < outlets.length; index++) if (outlets[index].hasNews()) return true;
    return false;
  }

  expectsNews(): boolean {
    const { inlets, outlets } = this;
    for (let index = 0; index < inlets.length; index++)
      if (!inlets[index].queue.closed) return true;
    for (let index = 0; index < outlets.length; index++) if (outlets[index].blocked) return true;
    return false;
  }

  beforeSleep(): void {
    for (const { writer, blocked } of this.outlets) writer.setHeld(blocked);
  }

  /** Once every thread has halted: takes in what is left in the rings, so that it is counted. */
  dispose(): void {
    for (const inlet of this.inlets) inlet.pull();
    this.sleeper.stop();
    this.lookout.stop();
  }

  private announce(): void {
    const { heralds } = this;
    for (let index = 0; index < heralds.length; index++) heralds[index].announce();
  }

  /** The step may take long, and until it ends this thread can tell the others nothing. */
  private announcing(step: Step): Step {
    return () => {
      this.announce();
      step();
      this.announce();
    };
  }

  private siteOf(flow: PlannedFlow, peerOperator: number): RingSite {
    const { graph, commons } = this.parts;
    const peer = this.bells[graph.operators[peerOperator].partition];
    const memory = commons.rings[flow.id] as RingMemory;
    return { graph, flow, type: this.types[flow.output], memory, pools: this.pools, peer };
  }
}

/** An operator that chooses among samples must see all that have arrived; any other can wait for a poll. */
function pulling(node: Node, all: readonly Inlet[], step: Step): Step {
  const inlets = all.filter(({ queue }) => queue.node === node);
  const chooses = node.inputs.length > 1 || node.sides.length > 0;
  if (!inlets.some(({ queue }) => chooses || queue.spec.dropsOldest)) return step;
  return () => {
    for (let index = 0; index < inlets.length; index++) inlets[index].pull();
    step();
  };
}
