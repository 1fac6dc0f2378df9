import { platform } from '#platform';
import { delay } from '../time/delay.ts';
import { Timer } from '../time/timer-queue.ts';
import type { Node } from './node.ts';

/** What one operator's callbacks are waiting for: their promises, their sleeps and their signal. */
export class AsyncCalls {
  /** Whether a `stop` or `release` hook is running, whose sleeps take their time in spite of the abort. */
  cleaningUp = false;
  /** The callbacks and restarts under way. */
  private pending = 0;
  /** Whether a simulated run is standing still for it. */
  private blocking = false;
  aborted = false;
  private closed = false;
  private controller: AbortController | undefined;
  /** How to end each sleep early. */
  private readonly sleeps = new Set<() => void>();

  constructor(private readonly node: Node) {}

  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    if (this.aborted) this.controller.abort();
    return this.controller.signal;
  }

  /** Whether an error only says that the signal has aborted. */
  isAbort(error: { readonly name?: string }): boolean {
    return this.aborted && error.name === 'AbortError';
  }

  /** A callback has given a promise. */
  begin(): void {
    this.node.scheduler.pending++;
    this.pending++;
    this.updateBlocking();
  }

  /** That promise has settled. */
  end(): void {
    this.node.scheduler.pending--;
    this.pending--;
    this.updateBlocking();
  }

  /** Has a simulated run stand still, as it does for a promise, until the returned call is made. */
  holdSimulation(): () => void {
    this.pending++;
    this.updateBlocking();
    return () => {
      this.pending--;
      this.updateBlocking();
    };
  }

  abort(): void {
    this.aborted = true;
    this.controller?.abort();
    this.endSleeps();
  }

  /** Gives a restarted operator a fresh signal. */
  renew(): void {
    this.aborted = false;
    this.controller = undefined;
  }

  /** Ends the run's sleeps. A later one never resolves, so that a stray loop keeps no process alive. */
  close(): void {
    this.closed = true;
    this.endSleeps();
  }

  sleep(durationNs: number): Promise<void> {
    return new Promise((resolve) => {
      if (this.closed) return;
      const end = (): void => {
        cancel();
        this.sleeps.delete(end);
        this.updateBlocking();
        resolve();
      };
      const { clock, scheduler } = this.node;
      const cutShort = this.aborted && !this.cleaningUp && !this.isFinishing();
      const onClock = scheduler.running && clock.source !== undefined && !cutShort;
      const cancel = onClock
        ? this.sleepOnClock(durationNs, end)
        : this.sleepAside(cutShort ? 0 : durationNs, end);
      // A simulated run stands still for a sleep that takes none of its time.
      if (cutShort) return;
      this.sleeps.add(end);
      this.updateBlocking();
    });
  }

  /** A drain aborts a source's signal, and then gives its `finish` the time that it asks for. */
  private isFinishing(): boolean {
    return this.node.completion.operation === 'finish' && !this.node.state.isHalted;
  }

  private endSleeps(): void {
    for (const end of this.sleeps) end();
  }

  private sleepOnClock(durationNs: number, end: () => void): () => void {
    const { clock, scheduler, plan } = this.node;
    const timer = new Timer(plan.id, () => {
      end();
      scheduler.letSleeperRun();
    });
    timer.time = clock.now() + durationNs;
    timer.setAt = scheduler.sweep;
    clock.timers.set(timer);
    scheduler.schedule();
    return () => clock.timers.cancel(timer);
  }

  /** Before and after the run, a clock that moves in steps stands still, so no time is taken. */
  private sleepAside(durationNs: number, end: () => void): () => void {
    const { source, speed } = this.node.clock;
    if (source !== undefined && speed === 0) {
      platform.nextTurn(end);
      return () => {};
    }
    return delay(durationNs / 1e6 / (speed || 1), end);
  }

  private updateBlocking(): void {
    const { scheduler } = this.node;
    if (!scheduler.simulated) return;
    const blocking = this.pending > 0 && this.sleeps.size === 0;
    if (blocking && !this.blocking) scheduler.block();
    if (this.blocking && !blocking) scheduler.unblock();
    this.blocking = blocking;
  }
}
