import type { PlanGraph } from '@hsdk/compile';
import { DroppedSpan } from '../edges/dropped-span.ts';
import type { SideQueue } from '../edges/side-queue.ts';
import type { Node } from '../kernel/node.ts';
import type { OnWindow } from '../kernel/triggers/on-window.ts';
import { DeadlockDetector } from './deadlock.ts';
import { NO_WAITS, type Waits } from './waits.ts';

/**
 * Notices that an anchor is too shallow. A model that takes 16 frames at once never gets them if a full
 * anchor holds the file at four, so the anchors time out. Their results then come after all.
 */
export function watchShortAnchor(
  graph: PlanGraph,
  node: Node,
  snapshot: (operator: number) => Waits,
): void {
  const anchor = node.inputs.find(({ isSide }) => !isSide);
  if (anchor === undefined || anchor.spec.pacing === 'live') return;
  const sides = node.selection?.sides.filter(({ spec }) => !spec.feedback) ?? [];
  /** By side input, the anchors in a row that have timed out. The span is of those that held it up. */
  const timeouts = sides.map(() => new DroppedSpan());

  const isHeldUp = (side: SideQueue): boolean => {
    const waits = { ...NO_WAITS, awaited: [[side.input]] };
    const detector = new DeadlockDetector(graph, (id) =>
      id === node.plan.id ? waits : snapshot(id),
    );
    return detector.find([anchor.input]).length > 0;
  };

  (node.trigger.declared as OnWindow).onTaken = () => {
    const { time } = node.moment;
    for (let index = 0; index < sides.length; index++) {
      const span = timeouts[index];
      const side = sides[index];
      if (span.count > 0 && side.holdsBetween(span.earliest, span.latest)) {
        anchor.counts.needed += span.count;
        anchor.reportLoss(anchor.size + span.count, `so ${side.spec.path} came too late for it`);
        span.clear();
      }
      if (side.isReady(time) || side.hasLater(time - 1)) span.clear();
      else if (anchor.holds() && isHeldUp(side)) span.add(1, time, time);
      else if (span.count > 0) span.count++;
    }
  };
}
