import type { PlanGraph, PlannedFlow, PlannedRing } from '@hsdk/compile';
import { isFixedType, isPackedType, type PayloadType } from '@hsdk/graph';
import type { OutputPort } from '../../kernel/output-port.ts';
import type { Bell } from './bell.ts';
import type { EncodingOutput } from './encoding-output.ts';
import { DroppingInlet, Inlet } from './inlet.ts';
import { DroppingOutlet, Outlet } from './outlet.ts';
import { PackedPayloads, type Packer } from './packed-payloads.ts';
import { FixedPayloads, type Payloads } from './payloads.ts';
import { Records, type RingMemory } from './records.ts';
import { RingReader, RingWriter } from './ring.ts';
import type { SharedPools } from './shared-pools.ts';
import { TensorPayloads } from './tensor-payloads.ts';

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

/** A live flow into a join input must not wait for a busy thread to decide that it may drop. */
function mayDrop({ graph, flow }: RingSite): boolean {
  const { role } = graph.inputs[flow.input];
  const isJoin = role === 'side' || role === 'member';
  return flow.policy === 'dropOldest' || (isJoin && flow.pacing === 'live');
}

/** Makes the consumer's end. */
export function createInlet(site: RingSite): Inlet {
  const { type, memory, peer } = site;
  const reader = new RingReader(new Int32Array(memory.control), peer);
  const End = mayDrop(site) ? DroppingInlet : Inlet;
  return new End({ kind: type.kind, reader, ...storageOf(site, undefined) });
}

/** Makes the producer's end. */
export function createOutlet(site: RingSite, output: OutputPort): Outlet {
  const { graph, flow, memory, peer } = site;
  const writer = new RingWriter(new Int32Array(memory.control), peer);
  const storage = storageOf(site, { writer, output: output as EncodingOutput });
  const End = mayDrop(site) ? DroppingOutlet : Outlet;
  return new End({ output, flow, input: graph.inputs[flow.input], writer, ...storage });
}

function storageOf(
  site: RingSite,
  packer: Packer | undefined,
): { records: Records; payloads: Payloads } {
  const { flow, type, memory, pools } = site;
  const records = new Records(memory, flow.ring as PlannedRing);
  if (isFixedType(type)) return { records, payloads: new FixedPayloads(records.view, type.codec) };
  if (!isPackedType(type)) return { records, payloads: new TensorPayloads(records.view, pools) };
  return { records, payloads: new PackedPayloads(records, memory.arena, type, packer) };
}
