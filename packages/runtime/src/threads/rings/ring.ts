import type { WakeSignal } from './wake-signal.ts';

/** The control words of a ring. Those that different threads write lie on different cache lines. */
// biome-ignore lint/suspicious/noConstEnum: the hot path needs these inlined as literals
const enum Word {
  Written = 0,
  Closed = 1,
  Request = 2,
  Read = 32,
  Limit = 64,
  Held = 65,
  MayDrop = 66,
}

/** The bytes that a ring's control words take. */
export const CONTROL_BYTES = 384;

/** Sets up the control words of an empty ring. Records are numbered from `first`, and wrap at 2^32. */
export function resetRing(cells: Int32Array, depth: number, first = 0): void {
  cells[Word.Written] = first;
  cells[Word.Read] = first;
  cells[Word.Limit] = first + depth;
}

/** What one end knows of a ring: the records sent or taken, and the credit given. */
export interface RingEnd {
  readonly input: number;
  readonly count: number;
  readonly limit: number;
}

/** The producer's half of the protocol. It says which record to write, and knows nothing of bytes. */
export class RingWriter {
  /** The number of the next record. */
  written: number;
  /** The number of the first record that it has no credit for, as last seen. */
  limit: number;
  /** Called with a record that it is about to take back, and whether it took back the one before. */
  beforeTrim: ((record: number, follows: boolean) => void) | undefined = undefined;
  private afterTrimmed: number | undefined = undefined;
  private held = false;
  private requests = 0;

  constructor(
    private readonly cells: Int32Array,
    private readonly reader: WakeSignal,
  ) {
    this.written = cells[Word.Written];
    this.limit = this.written;
  }

  /** How many records it may write, as of the last `refresh`. */
  get credit(): number {
    return (this.limit - this.written) | 0;
  }

  /** Reloads its credit from shared memory. */
  refresh(): number {
    this.limit = Atomics.load(this.cells, Word.Limit);
    return this.credit;
  }

  /** The number of the oldest record that the reader has not taken. */
  oldest(): number {
    return Atomics.load(this.cells, Word.Read);
  }

  /** Hands over the record that has just been written. */
  publish(): void {
    this.written = (this.written + 1) | 0;
    Atomics.store(this.cells, Word.Written, this.written);
    this.reader.notify();
  }

  /** Takes back all but the newest `keep` records. Of writer and reader, one gets each record. */
  trim(keep: number, discard: (record: number) => void): void {
    for (let old = this.oldest(); ((this.written - old) | 0) > keep; old = this.oldest()) {
      this.beforeTrim?.(old, old === this.afterTrimmed);
      if (Atomics.compareExchange(this.cells, Word.Read, old, old + 1) !== old) continue;
      this.afterTrimmed = (old + 1) | 0;
      discard(old);
    }
  }

  /** Says, before its thread arms its wake signal, whether more credit is worth waking it for. */
  setHeld(held: boolean): void {
    if (held !== this.held) Atomics.store(this.cells, Word.Held, Number(held));
    this.held = held;
  }

  /** Tells the reader that it has a sample, and no credit for it. */
  requestRoom(): void {
    this.requests = (this.requests + 1) | 0;
    Atomics.store(this.cells, Word.Request, this.requests);
    this.reader.notify();
  }

  mayDrop(): boolean {
    return Atomics.load(this.cells, Word.MayDrop) === 1;
  }

  close(): void {
    Atomics.store(this.cells, Word.Closed, 1);
    this.reader.notify();
  }
}

/** The consumer's half of the protocol. */
export class RingReader {
  /** The number of the next record that it expects. */
  read: number;
  /** The limit that it last gave the writer. */
  limit: number;
  private mayDrop = false;
  private requests = 0;

  constructor(
    private readonly cells: Int32Array,
    private readonly writer: WakeSignal,
  ) {
    this.read = cells[Word.Read];
    this.limit = cells[Word.Limit];
  }

  /** How many records have been published since the last that it took. */
  unread(): number {
    return (Atomics.load(this.cells, Word.Written) - this.read) >>> 0;
  }

  /** Whether the stream has ended and it has had all of it. The order of the two loads matters. */
  isDrained(): boolean {
    return Atomics.load(this.cells, Word.Closed) === 1 && this.unread() === 0;
  }

  hasNewRequest(): boolean {
    return Atomics.load(this.cells, Word.Request) !== this.requests;
  }

  /** Whether the writer has asked for room since this was last called. */
  takeRequest(): boolean {
    const before = this.requests;
    this.requests = Atomics.load(this.cells, Word.Request);
    return this.requests !== before;
  }

  /** Moves past a record of a ring whose writer takes none back. */
  advance(): void {
    this.read = (this.read + 1) | 0;
  }

  /** Tells the writer that the records it has moved past are free, and wakes it if that may matter. */
  release(mayMatter: boolean): void {
    Atomics.store(this.cells, Word.Read, this.read);
    if (mayMatter) this.wakeWriter();
  }

  /**
   * Takes the oldest record from a writer that may take it back, and gives how many were lost before
   * it; or -1 if the writer won. `copy` may see torn bytes, but then this always gives -1.
   */
  claim(copy: (record: number) => void): number {
    const oldest = Atomics.load(this.cells, Word.Read);
    if (oldest === Atomics.load(this.cells, Word.Written)) return -1;
    copy(oldest);
    if (Atomics.compareExchange(this.cells, Word.Read, oldest, oldest + 1) !== oldest) return -1;
    const lost = (oldest - this.read) >>> 0;
    this.read = (oldest + 1) | 0;
    return lost;
  }

  /** Lets the writer write the records before `limit`. */
  grant(limit: number): void {
    if ((limit | 0) === this.limit) return;
    this.limit = limit | 0;
    Atomics.store(this.cells, Word.Limit, this.limit);
    this.wakeWriter();
  }

  /** Says whether the writer may go on without credit, and take back its oldest records. */
  allowDrops(mayDrop: boolean): void {
    if (mayDrop === this.mayDrop) return;
    this.mayDrop = mayDrop;
    Atomics.store(this.cells, Word.MayDrop, Number(mayDrop));
    if (mayDrop) this.wakeWriter();
  }

  private wakeWriter(): void {
    if (Atomics.load(this.cells, Word.Held) === 1) this.writer.notify();
  }
}
