import type { Node } from './node.ts';
import { ownStep, type Step, sharedStep } from './step.ts';

/** Lets V8 get on with one operator's code before the next is slowed down. */
const PAUSE_MS = 1;
/** Past this many operators, their code crowds the processor's caches more than it saves. */
const MAX_OPERATORS = 1024;

/**
 * Gives a thread's operators their steps: shared code at first, and code of their own once they
 * are busy. New code is slow until V8 has compiled it, so only one operator is given it at a time.
 */
export class Specializer {
  private allowance = MAX_OPERATORS;
  private nextAtMs = 0;

  constructor(private readonly surround: (node: Node, step: Step) => Step) {}

  shared(node: Node): Step {
    return this.surround(node, sharedStep(node));
  }

  /** Undefined if it is not this operator's turn yet. */
  own(node: Node): Step | undefined {
    if (this.allowance === 0) return undefined;
    const nowMs = performance.now();
    if (nowMs < this.nextAtMs) return undefined;
    this.nextAtMs = nowMs + PAUSE_MS;
    this.allowance--;
    node.specialize();
    return this.surround(node, ownStep(node));
  }
}
