import type { PlannedInput } from '@hsdk/compile';
import type { Batch, InputState, MissingReason, Time } from '@hsdk/graph';
import type { InputQueue } from '../edges/input-queue.ts';
import type { Selection } from './observer.ts';

/** Reads an input's current selection from its queue on demand, so that unread fields cost nothing. */
export class LiveSelection implements Selection {
  readonly input: number;
  private readonly isBatch: boolean;

  constructor(
    private readonly queue: InputQueue,
    { id, selector }: PlannedInput,
  ) {
    this.input = id;
    this.isBatch = selector?.kind === 'drainAll' || selector?.kind === 'bracketedWindow';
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
    return this.isBatch ? this.batch().length : 1;
  }

  get from(): Time {
    return this.isBatch && this.state === 'selected' ? this.batch().from : Number.NaN;
  }

  sequence(index: number): number {
    return this.isBatch ? this.batch().sequence(index) : this.queue.sequence;
  }

  captureTime(index: number): Time {
    return this.isBatch ? this.batch().captureTime(index) : this.queue.time;
  }

  private batch(): Batch<unknown> {
    return this.queue.receiveBatch().unwrap();
  }
}
