import type { PlannedInput } from '@hsdk/compile';
import type { Batch, InputState, MissingReason, Time } from '@hsdk/graph';
import type { InputQueue } from '../edges/input-queue.ts';
import type { Selection } from './observer.ts';

/** Reads an input's present selection from its queue, so that an observer pays for what it asks. */
export class LiveSelection implements Selection {
  readonly input: number;
  private readonly batches: boolean;

  constructor(
    private readonly queue: InputQueue,
    { id, selector }: PlannedInput,
  ) {
    this.input = id;
    this.batches = selector?.kind === 'drainAll' || selector?.kind === 'bracketedWindow';
  }

  get state(): InputState {
    return this.queue.state;
  }

  get reason(): MissingReason | undefined {
    return this.queue.reason;
  }

  get count(): number {
    const { state } = this.queue;
    if (state !== 'selected' && state !== 'reused') return 0;
    return this.batches ? this.batch().length : 1;
  }

  get from(): Time {
    return this.batches && this.state === 'selected' ? this.batch().from : Number.NaN;
  }

  sequence(index: number): number {
    return this.batches ? this.batch().sequence(index) : this.queue.sequence;
  }

  captureTime(index: number): Time {
    return this.batches ? this.batch().captureTime(index) : this.queue.time;
  }

  private batch(): Batch<unknown> {
    return this.queue.receiveBatch().unwrap();
  }
}
