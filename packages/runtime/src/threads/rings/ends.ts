import type { PlanGraph, PlannedFlow, PlannedRing } from '@hsdk/compile';
import { isFixedType, isPackedType, type PayloadType } from '@hsdk/graph';
import type { OutputPort } from '../../kernel/output-port.ts';
import type { Bell } from './bell.ts';
import { type Cargo, FixedCargo } from './cargo.ts';
import type { EncodingOutput } from './encoding-output.ts';
import { DroppingInlet, Inlet } from './inlet.ts';
import { DroppingOutlet, Outlet } from './outlet.ts';
import { PackedCargo, type Packer } from './packed-cargo.ts';
import { Records, type RingMemory } from './records.ts';
import { RingReader, RingWriter } from './ring.ts';
import type { SharedPools } from './shared-pools.ts';
import { TensorCargo } from './tensor-cargo.ts';

/** One flow between threads, as either of them sees it. */
export interface RingSite {
  readonly graph: PlanGraph;
  readonly flow: PlannedFlow;
  readonly type: PayloadType;
  readonly memory: RingMemory;
  readonly pools: SharedPools;
  /** The bell of the thread at the other end. */
  readonly peer: Bell;
}

/** Makes the consumer's end. */
export function createInlet(site: RingSite): Inlet {
  const { graph, flow, memory, peer } = site;
  const plan = graph.outputs[flow.output];
  const canWait = graph.operators[plan.operator].readySources === 'all';
  const reader = new RingReader(new Int32Array(memory.control), peer);
  const End = flow.policy === 'dropOldest' ? DroppingInlet : Inlet;
  return new End({ plan, canWait, reader, ...holdOf(site, undefined) });
}

/** Makes the producer's end. */
export function createOutlet(site: RingSite, output: OutputPort): Outlet {
  const { graph, flow, memory, peer } = site;
  const writer = new RingWriter(new Int32Array(memory.control), peer);
  const hold = holdOf(site, { writer, output: output as EncodingOutput });
  const End = flow.policy === 'dropOldest' ? DroppingOutlet : Outlet;
  return new End({ output, input: graph.inputs[flow.input], writer, ...hold });
}

function holdOf(site: RingSite, packer: Packer | undefined): { records: Records; cargo: Cargo } {
  const { flow, type, memory, pools } = site;
  const records = new Records(memory, flow.ring as PlannedRing);
  if (isFixedType(type)) return { records, cargo: new FixedCargo(records.view, type.codec) };
  if (!isPackedType(type)) return { records, cargo: new TensorCargo(records.view, pools) };
  return { records, cargo: new PackedCargo(records, memory.arena, type, packer) };
}
