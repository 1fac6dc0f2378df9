import type { PlannedRing } from '@hsdk/compile';
import { CONTROL_BYTES, resetRing } from './ring.ts';

/** Where the parts of a record lie: its sample's capture time, the latest one dropped just before, its payload. */
// biome-ignore lint/suspicious/noConstEnum: the hot path needs these inlined as literals
export const enum Field {
  Time = 0,
  LatestDropped = 8,
  Payload = 16,
}

/** The memory of one ring, as it is sent to a worker. */
export interface RingMemory {
  readonly control: SharedArrayBuffer;
  readonly records: SharedArrayBuffer;
  readonly arena: SharedArrayBuffer;
}

/** Takes the memory of an empty ring. */
export function allocateRing(plan: PlannedRing, depth: number): RingMemory {
  const control = new SharedArrayBuffer(CONTROL_BYTES);
  resetRing(new Int32Array(control), depth);
  const records = new SharedArrayBuffer((plan.slots + 1) * (plan.recordBytes + 8));
  return { control, records, arena: new SharedArrayBuffer(plan.arenaBytes) };
}

/** The records of one ring, and after them a spare one that only the reader uses. */
export class Records {
  readonly control: Int32Array;
  readonly view: DataView;
  /** The bytes of strings and messages, which records point into. */
  readonly arena: Uint8Array;
  readonly spare: number;
  private readonly bytes: Uint8Array;
  /** By slot, the earliest capture time dropped just before its record. It lies after the records. */
  private readonly earliest: Float64Array;
  private readonly mask: number;
  private readonly size: number;

  constructor(memory: RingMemory, { slots, recordBytes }: PlannedRing) {
    this.control = new Int32Array(memory.control);
    this.arena = new Uint8Array(memory.arena);
    this.view = new DataView(memory.records);
    this.bytes = new Uint8Array(memory.records);
    this.mask = slots - 1;
    this.size = recordBytes;
    this.spare = slots * recordBytes;
    this.earliest = new Float64Array(memory.records, this.spare + recordBytes);
  }

  offsetOf(record: number): number {
    return (record & this.mask) * this.size;
  }

  /** Fetches the end of a free record into this core's cache, while there is other work to do. */
  prefetch(record: number): void {
    this.bytes[this.offsetOf(record) + this.size - 1] = 0;
  }

  /** Copies a record to the spare, where the writer cannot change it. */
  copyToSpare(record: number, payloadBytes: number): void {
    const at = this.offsetOf(record);
    this.bytes.copyWithin(this.spare, at, at + Math.min(this.size, Field.Payload + payloadBytes));
    this.earliest[this.mask + 1] = this.earliest[record & this.mask];
  }

  /**
   * Notes on the next record the span of the stamps that are dropped before it, which need not rise.
   * The reader uses that only if the writer then wins `record`.
   */
  noteDropped(record: number, follows: boolean): void {
    const { view, earliest, mask } = this;
    const at = this.offsetOf(record);
    const time = view.getFloat64(at + Field.Time, true);
    const latest = follows ? Math.max(time, view.getFloat64(at + Field.LatestDropped, true)) : time;
    earliest[(record + 1) & mask] = follows ? Math.min(time, earliest[record & mask]) : time;
    view.setFloat64(this.offsetOf(record + 1) + Field.LatestDropped, latest, true);
  }

  /** The earliest stamp that was dropped just before the record in the spare slot. */
  earliestDropped(): number {
    return this.earliest[this.mask + 1];
  }

  /** The latest such stamp. */
  latestDropped(): number {
    return this.view.getFloat64(this.spare + Field.LatestDropped, true);
  }
}
