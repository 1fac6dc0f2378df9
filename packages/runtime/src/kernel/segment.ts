import type { Node } from './node.ts';
import type { Scheduler } from './scheduler.ts';
import { unroll } from './specialize.ts';
import type { Specializer } from './specializer.ts';
import type { Step } from './step.ts';

const WOKEN = 1;
const RUNNING = 2;
/** After this many runs, code of its own is likely to repay its compilation. */
const BUSY_RUNS = 10_000;
/** From then on it asks this often, until each of its operators has had its turn. */
const ASK_EVERY = 8;

/**
 * What the scheduler schedules: an operator, and those that it reaches by direct hand-off, each
 * after its producer. Running a segment gives each of them one step.
 */
export class Segment {
  readonly nodes: Node[] = [];
  private readonly steps: Step[] = [];
  private unrolled: (() => boolean) | undefined = undefined;
  private state = 0;
  private runsToGo = BUSY_RUNS;
  /** How many of its steps, from the first on, are their operators' own. */
  private owned = 0;
  /** The step to go on from, after a simulated run has stood still for a promise. */
  private cursor = 0;

  constructor(
    /** Segments are in topological order. */
    readonly index: number,
    private readonly scheduler: Scheduler,
    private readonly specializer: Specializer,
  ) {}

  add(node: Node): void {
    this.nodes.push(node);
    this.steps.push(this.specializer.shared(node));
  }

  /** Has it run once more. */
  wake(): void {
    if (this.state === 0) this.scheduler.enqueue(this.index);
    this.state |= WOKEN;
  }

  /** Like `wake`, for news from upstream, which a segment that is running will come upon by itself. */
  poke(): void {
    if (this.state === 0) this.wake();
  }

  /** Runs it, or what is left of a run. False if it had to break off. */
  run(): boolean {
    if (this.cursor === 0) {
      this.state = RUNNING;
      if (this.unrolled !== undefined) return this.unrolled();
    }
    const { steps } = this;
    do {
      if (--this.runsToGo === 0) this.specialize();
      let index = this.cursor;
      this.cursor = 0;
      while (index < steps.length) {
        const step = steps[index++];
        step();
        if (this.breaksOff(index)) return false;
      }
    } while (this.repeats());
    return true;
  }

  /** Whether the step before `next` has left a promise that a simulated run must wait for. */
  breaksOff(next: number): boolean {
    if (this.scheduler.awaiting === 0) return false;
    this.cursor = next;
    // What the promise brings may be news to the steps that are behind.
    this.state |= WOKEN;
    return true;
  }

  /** Ends a run. True if it was woken meanwhile, and the next sweep, which is all its own, begins. */
  repeats(): boolean {
    if (this.state === RUNNING) {
      this.state = 0;
      return false;
    }
    const alone = this.scheduler.sweepsAgain(this.index);
    this.state = alone ? RUNNING : WOKEN;
    return alone;
  }

  /** Asks for one more step of its own. With all of them, it writes them out as direct calls. */
  private specialize(): void {
    const { steps, nodes, scheduler } = this;
    this.runsToGo = ASK_EVERY;
    const step = this.owned < nodes.length && this.specializer.own(nodes[this.owned]);
    if (!step) return;
    steps[this.owned++] = step;
    if (this.owned < nodes.length) return;
    const check = (index: number): string =>
      scheduler.simulated ? `if (segment.breaksOff(${index + 1})) return false;` : '';
    this.unrolled = unroll(
      steps,
      (call, index) => `${call}(); ${check(index)}`,
      (calls) => `do { ${calls} } while (segment.repeats()); return true;`,
      { segment: this },
    );
  }
}
