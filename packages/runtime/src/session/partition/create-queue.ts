import type { PlanGraph, PlannedInput } from '@hsdk/compile';
import type { ContractClause, Input } from '@hsdk/graph';
import type { Alignment } from '../../edges/alignment.ts';
import { DrainQueue } from '../../edges/drain-queue.ts';
import { DriverHistoryQueue } from '../../edges/driver-history-queue.ts';
import { DriverQueue } from '../../edges/driver-queue.ts';
import type { Producer } from '../../edges/edge.ts';
import { fallbackOf } from '../../edges/fallback.ts';
import { HistoryQueue } from '../../edges/history-queue.ts';
import { type InputQueue, queueSpecOf } from '../../edges/input-queue.ts';
import { MemberQueue } from '../../edges/member-queue.ts';
import { PreviousQueue } from '../../edges/previous-queue.ts';
import { createSelector } from '../../edges/selection/create-selector.ts';
import { createStore } from '../../edges/storage/create-store.ts';
import { AnchorQueue, TimedQueue } from '../../edges/timed-queue.ts';
import type { Node } from '../../kernel/node.ts';

/** One input, with what is at both of its ends. */
export interface InputWiring {
  readonly node: Node;
  readonly plan: PlannedInput;
  readonly port: Input;
  readonly clauses: readonly ContractClause[];
  /** Undefined for an input that is not connected. */
  readonly producer: Producer | undefined;
  /** For an operator on `onAligned`. */
  readonly alignment: Alignment | undefined;
  /** By `previous` input: how often an operator of its loop has restarted. */
  readonly loopRestarts: Int32Array;
}

/** Makes the queue that an input's role and selector call for. */
export function createQueue(graph: PlanGraph, wiring: InputWiring): InputQueue {
  const { node, plan, port, clauses, producer, alignment } = wiring;
  const { selector, role } = plan;
  const spec = queueSpecOf(graph, plan, producer);
  const store = createStore(plan.capacity, port, plan.path);
  if (selector?.kind === 'drainAll') return new DrainQueue(node, store, spec);
  if (selector?.kind === 'previous') {
    return new PreviousQueue(node, store, spec, fallbackOf(port, clauses), wiring.loopRestarts);
  }
  if (selector !== null) {
    return new (role === 'side' ? HistoryQueue : DriverHistoryQueue)(node, store, spec, {
      selector: createSelector(selector),
      reportsStale: selector.kind === 'latestWithin',
      isAwaited: node.plan.trigger.kind === 'onWindow' && !spec.feedback,
      missing: plan.missing,
      fallback: fallbackOf(port, clauses),
      ownsSource: ownsSource(graph, plan),
      holdsObjects: port.type.kind === 'message' || port.type.kind === 'local',
    });
  }
  if (alignment) return new MemberQueue(node, store, spec, alignment);
  if (role === 'anchor') return new AnchorQueue(node, store, spec);
  const competes = node.plan.trigger.kind === 'onAnyInput' && node.plan.inputs.length > 1;
  return new (competes ? TimedQueue : DriverQueue)(node, store, spec);
}

function ownsSource({ flows, outputs, operators }: PlanGraph, input: PlannedInput): boolean {
  const flow = flows[input.flow ?? -1];
  if (flow === undefined || flow.ring) return false;
  const output = outputs[flow.output];
  const source = operators[output.operator];
  const isSoleFlow = source.outputs.flatMap((id) => outputs[id].flows).length === 1;
  const isPureSource = source.trigger.kind === 'onReady' && source.inputs.length === 0;
  return isSoleFlow && isPureSource && output.onFull === 'hold';
}
