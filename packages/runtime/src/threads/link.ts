import type { PlanGraph, PlannedFlow, PlannedOutput } from '@hsdk/compile';
import type { ClockSource, PayloadType, TensorType } from '@hsdk/graph';
import type { ThreadMonitor } from '../diagnose/monitor.ts';
import type { Node } from '../kernel/node.ts';
import type { OutputPort } from '../kernel/output-port.ts';
import type { OtherThreads, Scheduler } from '../kernel/scheduler.ts';
import type { Rebuilt } from '../lifecycle/rebuild.ts';
import type { RunClock } from '../time/run-clock.ts';
import { DeadlockWatch, type ThreadWaits } from './deadlock-watch.ts';
import { Bell } from './rings/bell.ts';
import { EncodingOutput } from './rings/encoding-output.ts';
import { createInlet, createOutlet, type RingSite } from './rings/ends.ts';
import type { Inlet } from './rings/inlet.ts';
import type { Outlet } from './rings/outlet.ts';
import type { RingMemory } from './rings/records.ts';
import { SharedPools } from './rings/shared-pools.ts';
import { Sleeper } from './rings/sleeper.ts';
import { SharedClock } from './shared-clock.ts';
import type { SharedMemory } from './shared-memory.ts';

/** What a link is made from. */
export interface LinkParts {
  readonly graph: PlanGraph;
  readonly partition: number;
  readonly shared: SharedMemory;
  /** The process's monotonic clock, less this thread's `performance.now()`. */
  readonly offsetMs: number;
  readonly strict: boolean;
  /** Asks the caller's thread to look for a cycle of waits across all threads. */
  askForCycleCheck(): void;
}

/** All that joins one thread's operators to those of the others. */
export class Link implements OtherThreads {
  readonly partition: number;
  readonly running: Int32Array | undefined;
  readonly pools: SharedPools;
  readonly clocks: SharedClock[] = [];
  private readonly inlets: Inlet[] = [];
  private readonly outlets: Outlet[] = [];
  private readonly bells: readonly Bell[];
  private readonly types: PayloadType[] = [];
  private watch: DeadlockWatch | undefined = undefined;
  declare private sleeper: Sleeper;

  constructor(private readonly parts: LinkParts) {
    const { partition, shared } = parts;
    this.partition = partition;
    this.running = partition === 0 ? undefined : shared.running[partition];
    this.pools = new SharedPools(parts.strict);
    this.bells = shared.bells.map((cell) => new Bell(cell));
  }

  /** Has the scheduler poll it, and sleep on its bell. */
  attach(scheduler: Scheduler): void {
    const bell = this.bells[this.partition];
    this.sleeper = new Sleeper(bell, this, scheduler);
    scheduler.others = this;
    scheduler.time.alarm.wakeOn(bell.cell);
  }

  /** Begins to watch for cycles of waits, once the operators are wired. */
  watchWaits({ tasks }: Scheduler, monitor: ThreadMonitor): void {
    const nodes = tasks.map(({ node }) => node);
    this.watch = new DeadlockWatch(nodes, monitor, this.parts.askForCycleCheck);
  }

  createClock(source: ClockSource, epochOwner: number, scheduler: Scheduler): RunClock {
    const { shared, offsetMs } = this.parts;
    const originMs = shared.originMs - offsetMs;
    const clock = new SharedClock(source, scheduler, epochOwner, { ...shared, originMs });
    this.clocks.push(clock);
    return clock;
  }

  /** Reads every output's payload type, and opens the shared pools that reach this thread. */
  learn(operators: readonly Rebuilt[]): void {
    const { graph, shared } = this.parts;
    for (const { built } of operators) {
      this.types.push(...built.outputs.map((it) => it.member.type));
    }
    for (const output of graph.outputs) {
      const memory = shared.pools[output.id];
      if (!memory || !output.pool?.sharedBy?.includes(this.partition)) continue;
      this.pools.add(output, (this.types[output.id] as TensorType).spec, memory);
    }
  }

  /** Here and not in the wiring, so that a graph with no partitions loads no MessagePack. */
  createEncodingOutput(node: Node, plan: PlannedOutput, type: PayloadType): OutputPort {
    return new EncodingOutput(node, plan, type);
  }

  inletFor(flow: PlannedFlow): Inlet {
    const { inputs, outputs } = this.parts.graph;
    const inlet = createInlet(this.siteOf(flow, outputs[flow.output].operator));
    // Drivers come first, so that a side sample sent before a driver's is seen along with it.
    if (inputs[flow.input].role === 'side') this.inlets.push(inlet);
    else this.inlets.unshift(inlet);
    return inlet;
  }

  outletFor(flow: PlannedFlow, output: OutputPort): Outlet {
    const { operator } = this.parts.graph.inputs[flow.input];
    const outlet = createOutlet(this.siteOf(flow, operator), output);
    this.outlets.push(outlet);
    return outlet;
  }

  poll(): void {
    const { inlets, outlets } = this;
    for (let index = 0; index < inlets.length; index++) inlets[index].poll();
    for (let index = 0; index < outlets.length; index++) outlets[index].poll();
    for (let index = 0; index < inlets.length; index++) inlets[index].relieve();
    this.watch?.poll();
  }

  rest(): boolean {
    // Since the last poll, an input may have decided to hold a producer on this thread.
    this.watch?.poll();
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
    for (let index = 0; index < inlets.length; index++) if (inlets[index].isOpen) return true;
    for (let index = 0; index < outlets.length; index++) if (outlets[index].blocked) return true;
    return false;
  }

  beforeSleep(): void {
    for (const { writer, blocked } of this.outlets) writer.setHeld(blocked);
  }

  /** Who waits for whom on this thread, between two of its slices. Undefined if it could not be built. */
  snapshot(): ThreadWaits | undefined {
    for (const inlet of this.inlets) inlet.relieve();
    return this.watch?.snapshot([...this.inlets, ...this.outlets].map((end) => end.describe()));
  }

  breakCycles(inputs: readonly number[]): void {
    this.watch?.breakCycles(inputs);
  }

  /** Once every thread has halted: takes in what is left in the rings, so that it is counted. */
  dispose(): void {
    for (const inlet of this.inlets) inlet.pull();
    this.sleeper.stop();
    this.watch?.stop();
  }

  private siteOf(flow: PlannedFlow, peerOperator: number): RingSite {
    const { graph, shared } = this.parts;
    const peer = this.bells[graph.operators[peerOperator].partition];
    const memory = shared.rings[flow.id] as RingMemory;
    return { graph, flow, type: this.types[flow.output], memory, pools: this.pools, peer };
  }
}
