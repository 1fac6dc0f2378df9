/** The memory begins with two offsets, as atomic i32: where the samples end, and where the unread begin. */
const [END, UNREAD] = [0, 1];
const START = 8;
/** A sample is its length (u32), its capture time (f64) and the payload codec's bytes. */
const HEAD_BYTES = 12;
/** In place of a length: the next sample is at the start. */
const WRAP = 0xffff_ffff;
const MIN_BYTES = 2 ** 20;

/**
 * One output's samples on their way to the server's thread. Neither side waits for the other. The
 * offsets are equal only when it is empty, and there is always room for a `WRAP` at the end.
 */
export class SampleRing {
  readonly view: DataView;
  readonly bytes: Uint8Array;
  private readonly offsets: Int32Array;
  private end = START;

  /** A new ring for samples of this size, and for somewhat larger ones. */
  static for(sampleBytes: number): SampleRing {
    const size = Math.max(MIN_BYTES, 6 * (HEAD_BYTES + sampleBytes));
    const ring = new SampleRing(new SharedArrayBuffer(Math.min(size, 2 ** 31 - 1)));
    ring.offsets.fill(START);
    return ring;
  }

  constructor(readonly memory: SharedArrayBuffer) {
    this.view = new DataView(memory);
    this.bytes = new Uint8Array(memory);
    this.offsets = new Int32Array(memory, 0, 2);
  }

  /** Whether it holds several samples of this size, or is as large as a ring can be. */
  suits(sampleBytes: number): boolean {
    return Math.min(4 * (HEAD_BYTES + sampleBytes), 2 ** 31 - 1) <= this.bytes.length;
  }

  /** Begins a sample, and gives where its bytes go, or -1 if there is no room. `commit` ends it. */
  begin(sampleBytes: number, captureTime: number): number {
    const { view } = this;
    const needed = HEAD_BYTES + sampleBytes;
    const unread = Atomics.load(this.offsets, UNREAD);
    const wraps = this.end >= unread && this.end + needed + 4 > this.bytes.length;
    const at = wraps ? START : this.end;
    if ((wraps || at < unread) && at + needed >= unread) return -1;
    if (wraps) view.setUint32(this.end, WRAP, true);
    view.setUint32(at, sampleBytes, true);
    view.setFloat64(at + 4, captureTime, true);
    this.end = at + needed;
    return at + HEAD_BYTES;
  }

  commit(): void {
    Atomics.store(this.offsets, END, this.end);
  }

  /** Gives each sample that is there now. Its bytes lie in `view`, and last for the call. */
  drain(take: (view: DataView, start: number, end: number, captureTime: number) => void): void {
    const { view, offsets } = this;
    const end = Atomics.load(offsets, END);
    for (let at = Atomics.load(offsets, UNREAD); at !== end; ) {
      if (view.getUint32(at, true) === WRAP) at = START;
      const next = at + HEAD_BYTES + view.getUint32(at, true);
      take(view, at + HEAD_BYTES, next, view.getFloat64(at + 4, true));
      at = Atomics.store(offsets, UNREAD, next);
    }
  }
}
