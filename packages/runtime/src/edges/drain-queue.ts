import type { Node } from '../kernel/node.ts';
import type { QueueSpec } from './input-queue.ts';
import { Mark } from './marked-queue.ts';
import { SideQueue } from './side-queue.ts';
import type { Store } from './storage/store.ts';

/** A `drainAll` input. Unlike a history, it lets go of each sample once it is delivered. */
export class DrainQueue extends SideQueue {
  private delivered = 0;
  private lastRun = Number.POSITIVE_INFINITY;

  constructor(node: Node, store: Store, spec: QueueSpec) {
    super(node, store, spec, true);
  }

  select(): boolean {
    const { time } = this.node;
    this.lastCandidate = time;
    this.batch.from = Math.min(this.lastRun, time);
    this.pickRange(0, this.ring.countUpTo(time));
    this.selection = 'selected';
    return true;
  }

  override deliver(): void {
    super.deliver();
    this.delivered = this.batch.length;
    this.lastRun = this.node.time;
  }

  override release(): void {
    this.unpick();
    // The batch is at the front, but for any late sample that came during an async compute().
    for (let index = 0; this.delivered > 0; ) {
      if (this.marks[this.ring.slotAt(index)] & Mark.Delivered) {
        this.drop(index, 'superseded');
        this.delivered--;
      } else {
        index++;
      }
    }
    this.findNewest();
    super.release();
  }

  /** The oldest may also be the newest, and `onWindow` must not count on a sample that is gone. */
  protected override evict(): void {
    super.evict();
    this.findNewest();
  }
}
