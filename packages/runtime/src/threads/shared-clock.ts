import type { ClockSource, Time } from '@hsdk/graph';
import { RunClock, type SweepCounter } from '../time/run-clock.ts';
import { NO_EPOCH, type SharedMemory } from './shared-memory.ts';

/** One thread's copy of a clock. All copies have the same origin, start and epoch. */
export class SharedClock extends RunClock {
  constructor(
    source: ClockSource,
    scheduler: SweepCounter,
    /** Where in `epochs` its own is kept. */
    private readonly cell: number,
    private readonly shared: SharedMemory,
    /** When the run was asked for, by this thread's `performance.now()`. */
    originMs: number,
  ) {
    super(source, scheduler, originMs);
    // The caller's thread comes first, so its view of the wall time holds for all.
    if (source.kind === 'realtime') this.agree(this.epochNs as bigint);
  }

  /** Moves time 0 on, before any operator has seen it, so that loading takes none of the run's time. */
  postpone(delayNs: number): void {
    this.originMs += delayNs / 1e6;
    if (this.source?.kind === 'realtime') this.epochNs = (this.epochNs as bigint) + BigInt(delayNs);
  }

  /** Every thread starts from the same reading, so that ticks of one period fall together. */
  override start(time: number): void {
    const [startedNs] = this.shared.startedNs;
    super.start(time, this.originMs + startedNs / 1e6);
    this.reading = this.source?.kind === 'realtime' ? startedNs : time;
  }

  override toEpochNs(time: Time): bigint {
    if (this.epochNs === undefined) this.agree(NO_EPOCH);
    return super.toEpochNs(time);
  }

  override fromEpochNs(epochNs: bigint): Time {
    if (this.epochNs === undefined && typeof epochNs === 'bigint') this.agree(epochNs);
    return super.fromEpochNs(epochNs);
  }

  /** Proposes an epoch, and takes whichever was proposed first. */
  private agree(proposal: bigint): void {
    const first = Atomics.compareExchange(this.shared.epochs, this.cell, NO_EPOCH, proposal);
    const agreed = first === NO_EPOCH ? BigInt.asIntN(64, proposal) : first;
    this.epochNs = agreed === NO_EPOCH ? undefined : agreed;
  }
}
