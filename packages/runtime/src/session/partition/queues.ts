import type { PlanGraph, PlannedInput, PlannedOutput } from '@hsdk/compile';
import { ok } from '@hsdk/diagnostics';
import { type ContractClause, type Input, isFixedType } from '@hsdk/graph';
import { DirectFixedQueue, DirectTensorQueue, DirectValueQueue } from '../../edges/direct-queue.ts';
import { DrainQueue } from '../../edges/drain-queue.ts';
import { DriverQueue, TimedDriverQueue } from '../../edges/driver-queue.ts';
import { nobody, type Sender } from '../../edges/edge.ts';
import { FiringHistory } from '../../edges/firing-history.ts';
import { HistoryQueue } from '../../edges/history-queue.ts';
import type { Fallback } from '../../edges/input-port.ts';
import type { InputQueue, QueueSpec } from '../../edges/input-queue.ts';
import { MemberQueue } from '../../edges/member-queue.ts';
import { createSelector } from '../../edges/selection/create-selector.ts';
import { createStore } from '../../edges/storage/create-store.ts';
import { FixedStore } from '../../edges/storage/fixed-store.ts';
import { TensorStore } from '../../edges/storage/tensor-store.ts';
import type { Node } from '../../kernel/node.ts';

/** An output, or what stands in for one that is on another thread and so has no node here. */
type Feed = Sender & { readonly plan: PlannedOutput; readonly node: Node | undefined };

/** One input, with what is at both of its ends. */
export interface InputWiring {
  readonly node: Node;
  readonly plan: PlannedInput;
  readonly port: Input;
  readonly clauses: readonly ContractClause[];
  /** Undefined for an input that is not connected. */
  readonly output: Feed | undefined;
}

/** Makes the queue that an input's role, selector and flow call for. */
export function createQueue(graph: PlanGraph, wiring: InputWiring): InputQueue {
  const { node, plan, port, clauses } = wiring;
  const { selector, role } = plan;
  const spec = specOf(graph, wiring);
  const store = createStore(plan.capacity, port, plan.path);
  if (selector?.kind === 'drainAll') return new DrainQueue(node, store, spec);
  if (selector !== null) {
    return new (role === 'side' ? HistoryQueue : FiringHistory)(node, store, spec, {
      selector: createSelector(selector),
      ages: selector.kind === 'latestWithin',
      missing: plan.missing,
      fallback: fallbackOf(port, clauses),
    });
  }
  if (role === 'member') return new MemberQueue(node, store, spec);
  const competes = node.plan.trigger.kind === 'onAnyInput' && node.plan.inputs.length > 1;
  if (role === 'anchor' || competes) return new TimedDriverQueue(node, store, spec);
  const direct = plan.flow !== null && graph.flows[plan.flow].carry === 'direct';
  const plain = node.plan.predicate === null && node.plan.maxStartDelay === null;
  if (!direct || !plain) return new DriverQueue(node, store, spec);
  if (store instanceof FixedStore) return new DirectFixedQueue(node, store, spec);
  if (store instanceof TensorStore) return new DirectTensorQueue(node, store, spec);
  return new DirectValueQueue(node, store, spec);
}

function specOf(graph: PlanGraph, { plan, output }: InputWiring): QueueSpec {
  const dropsOldest = plan.flow !== null && graph.flows[plan.flow].policy === 'dropOldest';
  const refuses = output?.plan.onFull === 'refuse';
  // An input that can give up samples must be judged first, even if the answer is to refuse.
  const holds = output && !dropsOldest && (!refuses || mayYield(plan));
  return {
    path: plan.path,
    id: plan.id,
    depth: plan.depth,
    capacity: plan.capacity,
    dropsOldest,
    rateHz: output?.plan.rateHz ?? null,
    sender: output ?? nobody,
    producer: output?.node,
    reserve: holds ? output.plan.maxEmitsPerCompute : 0,
    refuses,
  };
}

/** Reads an input's `safeDefault`, as a receiver would have got it from a producer. */
export function fallbackOf(port: Input, clauses: readonly ContractClause[]): Fallback | undefined {
  const clause = clauses.find((it) => it.kind === 'onMissing' && it.port === port);
  if (clause?.kind !== 'onMissing') return undefined;
  const policy = clause.policy.kind === 'reuseLast' ? clause.policy.otherwise : clause.policy;
  if (policy?.kind !== 'safeDefault' || policy.value === undefined) return undefined;
  const { type } = port;
  if (!isFixedType(type) || (type.kind !== 'struct' && type.kind !== 'array')) {
    const result = ok(type.seal(policy.value));
    return () => result;
  }
  const view = new DataView(new ArrayBuffer(type.codec.bytes));
  type.codec.write(view, 0, policy.value);
  return () => ok(type.codec.read(view, 0));
}

/** Whether an input is a history or an aligned member, which can give up samples when it is full. */
export function mayYield({ role, selector }: PlannedInput): boolean {
  return role === 'member' || (selector !== null && selector.kind !== 'drainAll');
}
