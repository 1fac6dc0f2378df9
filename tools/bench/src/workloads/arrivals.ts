import type { Trial } from '../harness/row.ts';

/** Times a stream where it arrives. The first fifth is left out, as the sender's V8 is still compiling. */
export class Arrivals {
  readonly trial: Promise<Trial>;
  private seen = 0;
  private inOrder = true;
  private fromMs = 0;
  private readonly warm: number;
  private end: (trial: Trial) => void = () => {};

  constructor(private readonly count: number) {
    this.warm = Math.ceil(count / 5);
    this.trial = new Promise((resolve) => {
      this.end = resolve;
    });
  }

  readonly index = (index: number): undefined => this.add(index === this.seen);

  readonly struct = ({ index }: { index: number }): undefined => this.add(index === this.seen);

  readonly frame = ({ data }: { data: Uint8Array }): undefined =>
    this.add(data[0] === (this.seen & 255));

  private add(isNext: boolean): undefined {
    this.inOrder &&= isNext;
    if (++this.seen === this.warm) this.fromMs = performance.now();
    if (this.seen !== this.count) return;
    this.end({
      figure: ((performance.now() - this.fromMs) * 1e6) / (this.count - this.warm),
      result: this.inOrder,
    });
  }
}
