import { DirectQueue } from '../../edges/direct-queue.ts';
import type { Driver } from '../../edges/driver-queue.ts';
import type { InputQueue } from '../../edges/input-queue.ts';
import type { InboxPort } from '../inbox-port.ts';
import type { Node } from '../node.ts';
import { OnAligned } from './on-aligned.ts';
import { OnAnyInput } from './on-any-input.ts';
import { OnClock } from './on-clock.ts';
import { OnEach } from './on-each.ts';
import { OnHandOff } from './on-hand-off.ts';
import { OnReady } from './on-ready.ts';
import { OnTimer } from './on-timer.ts';
import { OnWindow } from './on-window.ts';
import type { Trigger } from './trigger.ts';

/** Makes an operator's trigger, once its queues exist. */
export function createTrigger(node: Node): Trigger {
  const planned = node.plan.trigger;
  // The plan gave each input its role, and each role has its class of queue.
  const queue = <Q extends InputQueue>(id: number): Q => node.inputs[id - node.plan.inputs[0]] as Q;
  const { inputs } = node.plan;
  const each = (driver: Driver): Trigger =>
    driver instanceof DirectQueue ? new OnHandOff(node, driver) : new OnEach(node, driver);
  switch (planned.kind) {
    case 'onEach':
      return each(queue(planned.input));
    case 'onAnyInput':
      return inputs.length === 1
        ? each(queue(inputs[0]))
        : new OnAnyInput(node, inputs.map(queue<never>));
    case 'onWindow':
      return new OnWindow(node, queue(planned.anchor), planned.maxWaitNs);
    case 'onAligned':
      return new OnAligned(node, planned.members.map(queue<never>), planned.windowNs);
    case 'onClock':
      return new OnClock(node, planned.periodNs, planned.startAt);
    case 'onNotified':
      return new OnEach(node, (node.inbox as InboxPort).queue);
    case 'onReady':
      return new OnReady(node);
    // An inert operator is one that never asks for a wake.
    case 'inert':
    case 'onTimer':
      return new OnTimer(node);
  }
}
