import type { InputQueue } from '../edges/input-queue.ts';
import type { Node } from '../kernel/node.ts';
import type { Outlet } from './rings/outlet.ts';
import { holdsProducer, relieve, roll, type Sighting, sight } from './sighting.ts';

/** The longest between two looks at a queue that stays full. */
const MAX_DELAY_MS = 128;

/**
 * Watches one thread for signs of a deadlock that it cannot see whole. Every cycle of waits passes
 * through a full side input or aligned member, so one that stays full calls for a survey.
 */
export class Lookout {
  private readonly nodes: Node[] = [];
  /** The queues that can be full while their operator is idle, and their counts at the last look. */
  private readonly queues: InputQueue[] = [];
  private counts: number[] = [];
  private timeout: ReturnType<typeof setTimeout> | undefined;
  private delayMs = 1;
  /** Whether a survey has just rolled a queue here, so that the next is likely to as well. */
  private eager = false;

  constructor(
    private readonly outlets: readonly Outlet[],
    private readonly askForSurvey: () => void,
  ) {}

  add(node: Node): void {
    this.nodes.push(node);
    this.queues.push(...node.inputs.filter((queue) => queue.needsVerdict));
  }

  poll(): void {
    if (this.queues.length === 0 || (this.timeout !== undefined && !this.eager)) return;
    if (!this.queues.some(holdsProducer)) return;
    if (this.eager) this.askForSurvey();
    this.eager = false;
    this.stop();
    this.delayMs = 1;
    this.wait();
  }

  sight(): Sighting {
    for (const queue of this.queues) relieve(queue);
    return sight(this.nodes, this.outlets);
  }

  /** Rolls those of the queues that are here, unless they have moved since they were seen. */
  roll(counts: ReadonlyMap<number, number>): void {
    for (const queue of this.queues) {
      if (counts.get(queue.spec.id as number) !== queue.tally.accepted) continue;
      roll(queue);
      this.eager = true;
    }
  }

  stop(): void {
    clearTimeout(this.timeout);
    this.timeout = undefined;
  }

  private wait(): void {
    this.counts = this.queues.map(({ tally }) => tally.accepted);
    this.timeout = setTimeout(this.look, this.delayMs);
    this.delayMs = Math.min(2 * this.delayMs, MAX_DELAY_MS);
  }

  private readonly look = (): void => {
    const { queues, counts } = this;
    this.timeout = undefined;
    if (queues.some((it, index) => holdsProducer(it) && it.tally.accepted === counts[index])) {
      this.askForSurvey();
    }
    if (queues.some(holdsProducer)) this.wait();
  };
}
