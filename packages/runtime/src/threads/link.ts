import type { PlanGraph, PlannedFlow, PlannedOutput, PlannedRing } from '@hsdk/compile';
import {
  type ClockSource,
  isFixedType,
  isPackedType,
  isVarying,
  type PayloadType,
  type TensorType,
} from '@hsdk/graph';
import type { ThreadMonitor } from '../diagnose/monitor.ts';
import type { InputQueue } from '../edges/input-queue.ts';
import type { Node } from '../kernel/node.ts';
import type { OutputPort } from '../kernel/output-port.ts';
import type { OtherThreads, Scheduler } from '../kernel/scheduler.ts';
import type { Rebuilt } from '../lifecycle/rebuild.ts';
import type { RunClock } from '../time/run-clock.ts';
import { DeadlockWatch, type ThreadWaits } from './deadlock-watch.ts';
import { EncodingOutput } from './rings/encoding-output.ts';
import { IdleStrategy } from './rings/idle-strategy.ts';
import { DroppingInlet, Inlet } from './rings/inlet.ts';
import { Outlet, writerMayDrop } from './rings/outlet.ts';
import { type EncodedSource, PackedPayloads } from './rings/packed-payloads.ts';
import { FixedPayloads, type Payloads } from './rings/payloads.ts';
import { Records, type RingMemory } from './rings/records.ts';
import { RingReader, RingWriter } from './rings/ring.ts';
import { SharedPools } from './rings/shared-pools.ts';
import { TensorPayloads } from './rings/tensor-payloads.ts';
import { VaryingPayloads } from './rings/varying-payloads.ts';
import { WakeSignal } from './rings/wake-signal.ts';
import { SharedClock } from './shared-clock.ts';
import type { SharedMemory } from './shared-memory.ts';

interface ThreadLinkParts {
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
export class ThreadLink implements OtherThreads {
  readonly partition: number;
  readonly running: Int32Array | undefined;
  readonly pools: SharedPools;
  readonly clocks: SharedClock[] = [];
  private readonly inlets: Inlet[] = [];
  private readonly outlets: Outlet[] = [];
  private readonly wakeSignals: readonly WakeSignal[];
  private readonly types: PayloadType[] = [];
  private watch: DeadlockWatch | undefined = undefined;
  declare private idle: IdleStrategy;

  constructor(private readonly parts: ThreadLinkParts) {
    const { partition, shared } = parts;
    this.partition = partition;
    this.running = partition === 0 ? undefined : shared.running[partition];
    this.pools = new SharedPools(parts.strict);
    this.wakeSignals = shared.wakeSignals.map((cell) => new WakeSignal(cell));
  }

  /** Has the scheduler poll it, and sleep on its wake signal. */
  attach(scheduler: Scheduler): void {
    const signal = this.wakeSignals[this.partition];
    this.idle = new IdleStrategy(signal, this, scheduler);
    scheduler.others = this;
    scheduler.time.alarm.wakeOn(signal.cell);
  }

  /** Begins to watch for cycles of waits, once the operators are wired. */
  watchWaits({ tasks }: Scheduler, monitor: ThreadMonitor): void {
    const nodes = tasks.map(({ node }) => node);
    this.watch = new DeadlockWatch(this.parts.graph, nodes, monitor, this.parts.askForCycleCheck);
  }

  createClock(source: ClockSource, epochOwner: number, scheduler: Scheduler): RunClock {
    const { shared, offsetMs } = this.parts;
    const originMs = shared.originMs - offsetMs;
    const clock = new SharedClock(source, scheduler, epochOwner, shared, originMs);
    this.clocks.push(clock);
    return clock;
  }

  /** Reads every output's payload type, and opens the shared pools that reach this thread. */
  openOutputs(operators: readonly Rebuilt[]): void {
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
    const records = this.recordsOf(flow);
    const reader = new RingReader(records.control, this.signalOf(outputs[flow.output].operator));
    const End = writerMayDrop(flow, inputs[flow.input]) ? DroppingInlet : Inlet;
    const payloads = this.payloadsOf(flow, records);
    const inlet = new End(this.types[flow.output].kind, reader, records, payloads);
    // Drivers come first, so that a side sample sent before a driver's is seen along with it.
    if (inputs[flow.input].role === 'side') this.inlets.push(inlet);
    else this.inlets.unshift(inlet);
    return inlet;
  }

  outletFor(flow: PlannedFlow, output: OutputPort): Outlet {
    const input = this.parts.graph.inputs[flow.input];
    const records = this.recordsOf(flow);
    const writer = new RingWriter(records.control, this.signalOf(input.operator));
    const payloads = this.payloadsOf(flow, records, { writer, output: output as EncodingOutput });
    const outlet = new Outlet(output, flow, input, writer, records, payloads);
    this.outlets.push(outlet);
    return outlet;
  }

  /** How many samples another thread has sent to a queue, which has yet to take them in. */
  inRingOf(queue: InputQueue): number {
    return this.inlets.find((it) => it.queue === queue)?.reader.unread() ?? 0;
  }

  /** The word by which all threads follow the samples of an import with a `group`. */
  groupPassOf(operator: number): Int32Array {
    return this.parts.shared.groupPasses.subarray(operator, operator + 1);
  }

  poll(): void {
    const { inlets, outlets } = this;
    for (let index = 0; index < inlets.length; index++) inlets[index].poll();
    for (let index = 0; index < outlets.length; index++) outlets[index].poll();
    for (let index = 0; index < inlets.length; index++) inlets[index].resolveFull();
    this.watch?.poll();
  }

  rest(): boolean {
    // Since the last poll, an input may have decided to hold a producer on this thread.
    this.watch?.poll();
    return this.idle.rest();
  }

  hasUpdates(): boolean {
    const { inlets, outlets } = this;
    for (let index = 0; index < inlets.length; index++) if (inlets[index].hasUpdates()) return true;
    for (let index = 0; index < outlets.length; index++)
      if (outlets[index].hasUpdates()) return true;
    return false;
  }

  expectsUpdates(): boolean {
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
    for (const inlet of this.inlets) inlet.resolveFull();
    return this.watch?.snapshot([...this.inlets, ...this.outlets].map((end) => end.describe()));
  }

  breakCycles(inputs: readonly number[]): void {
    this.watch?.breakCycles(inputs);
  }

  /** Once every thread has halted: takes in what is left in the rings, so that it is counted. */
  dispose(): void {
    for (const inlet of this.inlets) inlet.pull();
    this.idle.stop();
    this.watch?.stop();
  }

  private signalOf(operator: number): WakeSignal {
    return this.wakeSignals[this.parts.graph.operators[operator].partition];
  }

  private recordsOf({ id, ring }: PlannedFlow): Records {
    return new Records(this.parts.shared.rings[id] as RingMemory, ring as PlannedRing);
  }

  private payloadsOf(flow: PlannedFlow, records: Records, source?: EncodedSource): Payloads {
    const type = this.types[flow.output];
    if (isFixedType(type)) {
      const { codec } = type;
      return isVarying(codec) && type.kind !== 'text'
        ? new VaryingPayloads(records.view, codec)
        : new FixedPayloads(records.view, codec);
    }
    if (isPackedType(type)) return new PackedPayloads(records, type, source);
    return new TensorPayloads(records.view, this.pools);
  }
}
