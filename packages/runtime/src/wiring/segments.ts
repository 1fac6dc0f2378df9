import type { PlanGraph } from '@hsdk/compile';
import type { Node } from '../activation/node.ts';
import { ownStep, type Step, sharedStep } from '../activation/step.ts';
import type { Scheduler } from '../scheduling/scheduler.ts';
import { Segment } from '../scheduling/segment.ts';
import type { Link } from '../threads/link.ts';

/** A woken segment steps all of its operators, so this bounds what the idle ones can cost. */
const MAX_SEGMENT = 16;
/** In a large graph only busy segments get code of their own, up to this many operators in all. */
const MAX_SPECIALIZED_LATER = 1024;

/** Groups operators, given in topological order, along their direct hand-offs. */
export function formSegments(
  graph: PlanGraph,
  nodes: readonly Node[],
  scheduler: Scheduler,
  link: Link | undefined,
): void {
  const surround = (node: Node, step: Step): Step => (link ? link.surround(node, step) : step);
  let allowance = MAX_SPECIALIZED_LATER;
  const specialize = (segment: Segment): void => {
    allowance -= segment.nodes.length;
    if (allowance >= 0) segment.specialize(segment.nodes.map((it) => surround(it, ownStep(it))));
  };
  for (const node of nodes) {
    const flow = graph.inputs[node.plan.inputs[0]]?.flow ?? null;
    const direct = flow !== null && graph.flows[flow].carry === 'direct';
    let segment = direct ? node.inputs[0].spec.producer?.segment : undefined;
    if (segment === undefined || segment.nodes.length === MAX_SEGMENT) {
      segment = new Segment(scheduler.segments.length, scheduler, specialize);
      scheduler.segments.push(segment);
    }
    node.segment = segment;
    segment.nodes.push(node);
    if (!scheduler.specializes) segment.steps.push(surround(node, sharedStep(node)));
  }
  if (scheduler.specializes) for (const segment of scheduler.segments) specialize(segment);
}
