import type { PlanGraph } from '@hsdk/compile';
import { poolMappings } from './mapping/plan.ts';
import { allocateRing, type RingMemory } from './rings/records.ts';
import { allocatePool, type PoolMemory } from './rings/shared-pools.ts';

/** What an epoch's cell holds until a stamp has been converted. */
export const NO_EPOCH = -(2n ** 63n);

/** All the memory that a run's threads share. The caller's thread takes it, before any worker starts. */
export interface SharedMemory {
  /** By flow. */
  readonly rings: readonly (RingMemory | undefined)[];
  /** By output. */
  readonly pools: readonly (PoolMemory | undefined)[];
  /** By partition. */
  readonly wakeSignals: readonly Int32Array[];
  /** By partition: one more than the id of the operator that it is running, or 0. */
  readonly running: readonly Int32Array[];
  /** When the run was asked for, on the monotonic clock of the process. */
  readonly originMs: number;
  /** What a real-time clock read when the operators were admitted. */
  readonly startedNs: Float64Array;
  /** By clock. */
  readonly epochs: BigInt64Array;
  readonly transactions: Int32Array;
  /** By `previous` input: how often an operator of its loop has restarted. */
  readonly loopRestarts: Int32Array;
  /** By operator: for an import with a `group`, how many inputs its samples have yet to be followed through. */
  readonly groupPasses: Int32Array;
  /** Set once a stop has ended a finite source early. */
  readonly cutShort: Int32Array;
}

/** A whole cache line, so that a word which one thread writes often slows no other. */
const cacheLine = (): SharedArrayBuffer => new SharedArrayBuffer(128);

/** This much memory outside its heap is enough to make V8 collect garbage. */
const MAX_PRESSURE_BYTES = 2 ** 26;

/**
 * An untouched buffer to keep beside the shared memory. V8 does not count that when it decides to
 * collect, so the pools of runs that have ended would otherwise pile up by the gigabyte.
 */
export function gcPressureFor({ rings, pools }: SharedMemory): ArrayBuffer {
  const buffers = [
    ...rings.flatMap((ring) => (ring ? [ring.records, ring.arena] : [])),
    ...pools.flatMap((pool) => pool?.buffers ?? []),
  ];
  const bytes = buffers.reduce((sum, { byteLength }) => sum + byteLength, 0);
  return new ArrayBuffer(Math.min(bytes, MAX_PRESSURE_BYTES));
}

/** Takes the shared memory that a plan calls for. Throws if it cannot be had. */
export function allocateSharedMemory(graph: PlanGraph, originMs: number): SharedMemory {
  const { flows, inputs, outputs, partitions, clocks } = graph;
  const mappings = poolMappings(graph);
  return {
    rings: flows.map(({ ring, input }) => ring && allocateRing(ring, inputs[input].depth)),
    pools: outputs.map(({ id, pool }) =>
      pool?.sharedBy ? allocatePool(pool, mappings.get(id)) : undefined,
    ),
    wakeSignals: partitions.map(() => new Int32Array(cacheLine())),
    running: partitions.map(() => new Int32Array(cacheLine())),
    originMs,
    startedNs: new Float64Array(cacheLine()),
    epochs: new BigInt64Array(new SharedArrayBuffer(8 * clocks.length)).fill(NO_EPOCH),
    transactions: new Int32Array(cacheLine()),
    loopRestarts: new Int32Array(new SharedArrayBuffer(4 * inputs.length)),
    groupPasses: new Int32Array(new SharedArrayBuffer(4 * graph.operators.length)),
    cutShort: new Int32Array(cacheLine()),
  };
}

/** Some of the slots of an output's pool, in order. */
export interface SlotBatch {
  readonly output: number;
  readonly buffers: readonly SharedArrayBuffer[];
}

/** Node takes time that grows with the square of the number of shared buffers in one message. */
const SLOTS_PER_BATCH = 128;

/** Takes the pools' slots out, to be sent to a worker in batches. */
export function withoutSlots(shared: SharedMemory): [SharedMemory, SlotBatch[]] {
  const batches: SlotBatch[] = [];
  for (const [output, pool] of shared.pools.entries()) {
    for (let at = 0; pool && at < pool.buffers.length; at += SLOTS_PER_BATCH) {
      batches.push({ output, buffers: pool.buffers.slice(at, at + SLOTS_PER_BATCH) });
    }
  }
  const pools = shared.pools.map((pool) => pool && { ...pool, buffers: [] });
  return [{ ...shared, pools }, batches];
}

/** Puts them back. */
export function withSlots(shared: SharedMemory, batches: readonly SlotBatch[]): SharedMemory {
  const slots = shared.pools.map((): SharedArrayBuffer[] => []);
  for (const { output, buffers } of batches) slots[output].push(...buffers);
  const pools = shared.pools.map((pool, output) => pool && { ...pool, buffers: slots[output] });
  return { ...shared, pools };
}
