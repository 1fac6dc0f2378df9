const SLAB_BYTES = 2 ** 18;
const MAX_SPARE = 6;

/** Memory that consecutive frames share, and that is used again once the last has let go of it. */
export class Slab {
  /** Its memory. */
  readonly bytes: Uint8Array;
  /** The same memory, for writing numbers. */
  readonly view: DataView;
  private holders = 0;

  constructor(
    size: number,
    private readonly spare: Slab[],
  ) {
    this.bytes = new Uint8Array(size);
    this.view = new DataView(this.bytes.buffer);
  }

  /** Keeps it from being used again until a matching `release`. */
  hold(): this {
    this.holders++;
    return this;
  }

  /** Undoes one `hold`. */
  readonly release = (): void => {
    if (--this.holders === 0 && this.spare.push(this) > MAX_SPARE) this.spare.shift();
  };
}

/** Keeps slabs for reuse, since touching fresh pages costs more than copying a tensor into them. */
export class Slabs {
  private readonly spare: Slab[] = [];

  /** A slab of at least this size, held once. */
  take(bytes: number): Slab {
    const index = this.spare.findLastIndex((slab) => slab.bytes.length >= bytes);
    if (index >= 0) return this.spare.splice(index, 1)[0].hold();
    return new Slab(Math.max(SLAB_BYTES, bytes), this.spare).hold();
  }
}
