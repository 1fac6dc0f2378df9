import type { Node } from './node.ts';
import type { Scheduler } from './scheduler.ts';

const WOKEN = 1;
const RUNNING = 2;

/** A function, and the object that it is to work on. */
export interface Bound {
  readonly run: (refs: object, state?: unknown) => unknown;
  readonly refs: object;
}

/** Calls a function without V8 inlining it, since this one call site meets them all. */
export function invoke({ run, refs }: Bound, state?: unknown): unknown {
  return run(refs, state);
}

const step = (node: object): void => (node as Node).step();

/** An operator's ordinary step. */
export function stepOf(node: Node): Bound {
  return { run: step, refs: node };
}

/** An operator, as the scheduler sees it: something that is woken, and then run once. */
export class Task {
  /** Its place in the sweep. Ranks are in topological order. */
  rank = -1;
  /** The operator's step, or a chain that begins with it. */
  body: Bound;
  private flags = 0;
  private readonly scheduler: Scheduler;

  constructor(readonly node: Node) {
    this.scheduler = node.scheduler;
    this.body = stepOf(node);
  }

  wake(): void {
    if (this.flags === 0) this.scheduler.enqueue(this.rank);
    this.flags |= WOKEN;
  }

  run(): void {
    this.flags = RUNNING;
    invoke(this.body);
    this.flags &= ~RUNNING;
    if (this.flags === WOKEN) this.scheduler.enqueue(this.rank);
  }

  /** For a body that loops: whether it was woken as it ran, and has the next sweep to itself. */
  repeats(): boolean {
    if (this.flags === RUNNING || !this.scheduler.sweepsAgain()) return false;
    this.flags = RUNNING;
    return true;
  }
}
