import type { PlanGraph } from '@hsdk/compile';
import type { Node } from '../../kernel/node.ts';
import type { Scheduler } from '../../kernel/scheduler.ts';
import { Segment } from '../../kernel/segment.ts';
import { Specializer } from '../../kernel/specializer.ts';
import type { Link } from '../../threads/link.ts';

/** A woken segment steps all of its operators, so this bounds what the idle ones can cost. */
const MAX_SEGMENT = 16;

/** Groups operators, given in topological order, along their direct hand-offs. */
export function formSegments(
  graph: PlanGraph,
  nodes: readonly Node[],
  scheduler: Scheduler,
  link: Link | undefined,
): void {
  const specializer = new Specializer((node, step) => (link ? link.surround(node, step) : step));
  for (const node of nodes) {
    const flow = graph.inputs[node.plan.inputs[0]]?.flow ?? null;
    const direct = flow !== null && graph.flows[flow].carry === 'direct';
    let segment = direct ? node.inputs[0].spec.producer?.segment : undefined;
    if (segment === undefined || segment.nodes.length === MAX_SEGMENT) {
      segment = new Segment(scheduler.segments.length, scheduler, specializer);
      scheduler.segments.push(segment);
    }
    node.segment = segment;
    segment.add(node);
  }
}
