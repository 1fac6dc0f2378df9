import type { OutputSet } from '../kernel/output-set.ts';
import type { SelectingNode } from '../kernel/selecting-node.ts';
import type { Audience } from './audience.ts';
import type { Candidate, SkipReason } from './observer.ts';

/** Sees skipped candidates: their outputs are shut too, while their selection still stands. */
export class SkipWatch implements OutputSet {
  private readonly outputs: OutputSet;
  private skipped = 0;
  private declined = 0;

  constructor(
    private readonly node: SelectingNode,
    private readonly candidate: Candidate,
    private readonly audience: Audience,
  ) {
    this.outputs = node.outputSet;
  }

  hasRoom(): boolean {
    return this.outputs.hasRoom();
  }

  open(): void {
    this.outputs.open();
  }

  shut(): void {
    const { node } = this;
    this.outputs.shut();
    if (node.skipped === this.skipped) return;
    this.audience.tell('skipped', this.candidate, this.reason());
    this.skipped = node.skipped;
    this.declined = node.declined;
  }

  private reason(): SkipReason {
    if (this.node.declined !== this.declined) return 'declined';
    for (const side of this.node.sides) if (side.skipping) return 'missing';
    return 'expired';
  }
}
