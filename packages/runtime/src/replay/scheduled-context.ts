import type { Time } from '@hsdk/graph';
import { scheduled } from '@hsdk/graph/backend';
import { platform } from '#platform';
import { Context } from '../kernel/context.ts';
import type { Node } from '../kernel/node.ts';
import type { Schedule } from './schedule.ts';
import type { ScheduledTrigger } from './scheduled-trigger.ts';

/** The `ctx` under a schedule, which has already decided when the operator runs and when it ends. */
export class ScheduledContext extends Context {
  readonly [scheduled] = true;
  readonly #node: Node;

  constructor(node: Node, schedule: Schedule) {
    const { id } = node.plan;
    super(node, {
      now: (): Time => schedule.now(id),
      toEpochNs: (time) => schedule.epochNs(id) + BigInt(Math.round(time)),
      fromEpochNs: (epochNs) => Number(epochNs - schedule.epochNs(id)),
    });
    this.#node = node;
  }

  override get degraded(): boolean {
    const { state, trigger } = this.#node;
    return state.isBusy && (trigger as ScheduledTrigger).activation?.degraded === true;
  }

  /** Takes a turn of the event loop, so that a loop that polls between sleeps still gets its news. */
  override sleep(): Promise<void> {
    return new Promise((resolve) => platform.nextTurn(resolve));
  }

  override wakeAt(): void {}

  override wakeAfter(): void {}

  override complete(): void {}
}
