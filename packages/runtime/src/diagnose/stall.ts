import type { Node } from '../kernel/node.ts';
import type { Scheduler } from '../kernel/scheduler.ts';

const STALLED_SWEEPS = 1_000_000;

/** Notices a source that keeps a simulated clock from ever moving. */
export class StallWatch {
  private since = 0;
  private reported = false;

  constructor(private readonly scheduler: Scheduler) {}

  /** Time has moved. */
  reset(): void {
    this.since = this.scheduler.sweep;
  }

  check(): void {
    const { sweep, time, segments } = this.scheduler;
    if (this.reported || sweep - this.since < STALLED_SWEEPS) return;
    const isStuck = (setAt = sweep): boolean => sweep - setAt >= STALLED_SWEEPS;
    const timer = time.clocks.find(({ timers }) => isStuck(timers.first?.setAt))?.timers.first;
    if (timer === undefined) return;
    let busiest: Node | undefined;
    for (const { nodes } of segments) {
      const [head] = nodes;
      const most = busiest?.activations ?? STALLED_SWEEPS - 1;
      if (head.drivers.length === 0 && head.activations > most) busiest = head;
    }
    if (busiest === undefined) return;
    this.reported = true;
    const waiter = this.scheduler.nodes[timer.rank];
    busiest.reportWith('RUNTIME_CLOCK_STALLED', {
      related: { operator: waiter.plan.id },
      detail: {
        message: `${busiest.path} has run a million times at one instant, while ${waiter.path} waits for simulated time to move.`,
      },
    });
  }
}
