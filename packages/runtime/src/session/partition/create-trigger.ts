import { hasPendingWork, type PendingWork } from '@hsdk/graph/add-on';
import type { Alignment } from '../../edges/alignment.ts';
import type { InputQueue } from '../../edges/input-queue.ts';
import { PreviousQueue } from '../../edges/previous-queue.ts';
import { SideQueue } from '../../edges/side-queue.ts';
import type { Node } from '../../kernel/node.ts';
import { LockStep } from '../../kernel/triggers/lock-step.ts';
import { OnAligned } from '../../kernel/triggers/on-aligned.ts';
import { OnAnyInput } from '../../kernel/triggers/on-any-input.ts';
import { OnClock } from '../../kernel/triggers/on-clock.ts';
import { OnEach } from '../../kernel/triggers/on-each.ts';
import { OnPendingWork } from '../../kernel/triggers/on-pending-work.ts';
import { OnReady } from '../../kernel/triggers/on-ready.ts';
import { OnTimer } from '../../kernel/triggers/on-timer.ts';
import { OnWindow } from '../../kernel/triggers/on-window.ts';
import type { Trigger } from '../../kernel/triggers/trigger.ts';

/** Makes an operator's trigger. `queues` are its inputs and its inbox. */
export function createTrigger(
  operator: Node,
  queues: readonly InputQueue[],
  alignment: Alignment | undefined,
): Trigger {
  const drivers = queues.filter(({ isSide }) => !isSide);
  const sides = queues.filter((queue) => queue instanceof SideQueue);
  let trigger = createDeclared(operator, drivers, sides, alignment);
  for (const queue of queues) {
    if (queue instanceof PreviousQueue) trigger = new LockStep(operator, trigger, queue);
  }
  return trigger;
}

function createDeclared(
  operator: Node,
  driverQueues: readonly InputQueue[],
  sides: readonly SideQueue[],
  alignment: Alignment | undefined,
): Trigger {
  const planned = operator.plan.trigger;
  // The plan gave each input its role, and each role has its class of queue.
  const drivers = driverQueues as readonly never[];
  const { instance } = operator.built;
  switch (planned.kind) {
    case 'onEach':
    case 'onNotified':
      return new OnEach(operator, drivers[0]);
    case 'onAnyInput':
      if (hasPendingWork in instance)
        return new OnPendingWork(operator, drivers, instance as PendingWork);
      return drivers.length === 1
        ? new OnEach(operator, drivers[0])
        : new OnAnyInput(operator, drivers);
    case 'onWindow':
      return new OnWindow(
        operator,
        drivers[0],
        sides.filter(({ spec }) => !spec.feedback),
        planned.maxWaitNs,
      );
    case 'onAligned':
      return new OnAligned(operator, alignment as Alignment);
    case 'onClock':
      return new OnClock(operator, sides, planned.periodNs, planned.startAt);
    case 'onReady':
      return new OnReady(operator);
    // An inert operator is one that never asks for a wake.
    case 'inert':
    case 'onTimer':
      return new OnTimer(operator);
  }
}
