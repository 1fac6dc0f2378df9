import type { Node } from '../activation/node.ts';
import type { Step } from '../activation/step.ts';
import type { Scheduler } from './scheduler.ts';

const WOKEN = 1;
const RUNNING = 2;

/**
 * What the scheduler schedules: an operator, and those that it reaches by direct hand-off, each
 * after its producer. Running a segment gives each of them one step.
 */
export class Segment {
  readonly nodes: Node[] = [];
  readonly steps: Step[] = [];
  private state = 0;
  /** The step to go on from, after a simulated run has stood still for a promise. */
  private cursor = 0;

  constructor(
    /** Segments are in topological order. */
    readonly index: number,
    private readonly scheduler: Scheduler,
  ) {}

  /** Has it run once more. */
  wake(): void {
    if (this.state === 0) this.scheduler.enqueue(this.index);
    this.state |= WOKEN;
  }

  /** Like `wake`, for news that a segment which is running will come upon by itself. */
  poke(): void {
    if (this.state === 0) this.wake();
  }

  /** Begins a run. */
  enter(): void {
    this.state = RUNNING;
  }

  /** Takes the steps that are left. False if it had to break off. */
  run(): boolean {
    const { steps, scheduler } = this;
    for (let index = this.cursor; index < steps.length; ) {
      const step = steps[index++];
      step();
      if (scheduler.awaiting !== 0) {
        this.cursor = index;
        return false;
      }
    }
    this.cursor = 0;
    return true;
  }

  /** Ends a run, and says whether it was woken meanwhile; the scheduler must then run it again. */
  leave(): boolean {
    this.state &= WOKEN;
    return this.state !== 0;
  }
}
