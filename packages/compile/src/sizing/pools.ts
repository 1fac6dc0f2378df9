import { isTensorType, limits } from '@hsdk/graph';
import { maxTensorBytes } from '@hsdk/tensor';
import TinyQueue from 'tinyqueue';
import type { Draft } from '../draft/draft.ts';
import { carriersOf, forwardingPasses } from '../draft/forwarding.ts';
import type { OutputNode } from '../draft/nodes.ts';

/** Where the tensors of one output can be. */
interface TensorReach {
  readonly id: number;
  /** How many its own receivers can hold. */
  readonly own: number;
  /** The outputs that forward from its receivers. */
  readonly next: readonly TensorReach[];
  /** How many can be held there or anywhere further on, counting each input once. */
  readonly total: number;
  /** Whether there is only one way into it, and into all that lies beyond it. */
  readonly isBranch: boolean;
}

/** Gives each bounded tensor output enough slots to fill every queue that its tensors can reach. */
export function sizePools({ outputs }: Draft): void {
  const reaches = new Map<OutputNode, TensorReach>();
  const hasLoop = forwardingPasses(outputs) > 1;
  for (const output of outputs.toReversed()) {
    const { type, maxEmitsPerCompute } = output.port;
    if (!isTensorType(type)) continue;
    const held = hasLoop ? heldOnLoop(output) : reachOf(output, reaches).total;
    const slotBytes = maxTensorBytes(type.spec);
    const { part } = output.operator;
    // The two ends of a replicated stage only forward.
    if (slotBytes === undefined || (part && part.role !== 'replica')) continue;
    const { memory } = type.spec;
    const slots = maxEmitsPerCompute + held;
    output.pool = { slots, slotBytes, ...(memory === 'gpu' && { memory }) };
  }
}

function slotsOf({ pool }: OutputNode): number {
  return pool?.slots ?? 0;
}

/** The slots of all pools together. */
export function totalSlots({ outputs }: Draft): number {
  return outputs.reduce((sum, output) => sum + slotsOf(output), 0);
}

/** Names the largest pool of a plan that has too many slots. */
export function checkSlots(draft: Draft): void {
  const { outputs, problems } = draft;
  const total = totalSlots(draft);
  if (total <= limits.planSlots) return;
  const largest = outputs.reduce((a, b) => (slotsOf(b) > slotsOf(a) ? b : a));
  const message = `The plan's pools need ${total} slots, ${slotsOf(largest)} of them for ${largest.path}.`;
  const shortfall = { required: total, provided: limits.planSlots };
  problems.report('TENSOR_SLOT_LIMIT_EXCEEDED', largest, message, shortfall);
}

/** How many tensors an output's own receivers can hold. */
function heldBy({ flows }: OutputNode): number {
  let held = 0;
  for (const { to, ring } of flows) held += to.capacity + to.port.retain + (ring?.overlap ?? 0);
  return held;
}

/** Where tensors are forwarded round a loop, there is no order in which totals could be finished. */
function heldOnLoop(output: OutputNode): number {
  return [...carriersOf(output)].reduce((sum, carrier) => sum + heldBy(carrier), 0);
}

function reachOf(output: OutputNode, reaches: Map<OutputNode, TensorReach>): TensorReach {
  const own = heldBy(output);
  const next = output.flows.flatMap(({ to }) =>
    to.forwardedTo.map((it) => reaches.get(it) as TensorReach),
  );
  const isBranch = output.forwards.length <= 1 && next.every((reach) => reach.isBranch);
  const reach = { id: output.id, own, next, total: own + heldBeyond(next), isBranch };
  reaches.set(output, reach);
  return reach;
}

// Walks in topological order, but takes a finished total wherever no other path can lead into it.
// That keeps chains, trees and rows of diamonds linear.
function heldBeyond(first: readonly TensorReach[]): number {
  let held = 0;
  const seen = new Set<TensorReach>();
  const frontier = new TinyQueue<TensorReach>([], (a, b) => a.id - b.id);
  const visit = (reach: TensorReach): void => {
    if (reach.isBranch) {
      held += reach.total;
    } else if (!seen.has(reach)) {
      seen.add(reach);
      frontier.push(reach);
    }
  };
  first.forEach(visit);
  while (frontier.length > 1) {
    const reach = frontier.pop() as TensorReach;
    held += reach.own;
    reach.next.forEach(visit);
  }
  return held + (frontier.pop()?.total ?? 0);
}
