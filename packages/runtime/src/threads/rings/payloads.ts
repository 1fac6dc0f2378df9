import type { FixedCodec } from '@hsdk/graph';

/** How one kind of payload lies in a ring's records. `at` is where a record's payload begins. */
export abstract class Payloads {
  constructor(protected readonly view: DataView) {}

  /** Writes a value that its output has checked. */
  abstract write(at: number, value: unknown): void;

  /** Reads a value, which lasts until the next call. */
  abstract read(at: number): unknown;

  /** Releases what a record holds, once it has been read or dropped. */
  discard(_at: number): void {}

  /** Copies what a record points to, for a writer that may take it back. The record may be torn. */
  copyOut(_at: number): void {}

  /** How much of a record's payload is worth copying. The record may be torn. */
  bytesInUse(_at: number): number {
    return this.view.byteLength;
  }

  /** Whether `count` more values are sure to fit, given the credit for their records. */
  fits(_count: number): boolean {
    return true;
  }

  /** Whether any `count` values fit at once. */
  alwaysFits(_count: number): boolean {
    return true;
  }
}

/** Scalars, texts, arrays and structs, written in place. */
export class FixedPayloads extends Payloads {
  private readonly scratch: unknown;

  constructor(
    view: DataView,
    private readonly codec: FixedCodec,
  ) {
    super(view);
    this.scratch = codec.read(new DataView(new ArrayBuffer(codec.bytes)), 0);
  }

  write(at: number, value: unknown): void {
    this.codec.write(this.view, at, value);
  }

  read(at: number): unknown {
    return this.codec.readInto(this.view, at, this.scratch);
  }
}
