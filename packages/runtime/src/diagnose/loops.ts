import type { PlanGraph, PlannedFlow } from '@hsdk/compile';
import { PreviousQueue } from '../edges/previous-queue.ts';
import type { Node } from '../kernel/node.ts';

/** The operators on the way from a feedback flow's consumer to its producer, in order. */
export function loopOf(graph: PlanGraph, feedback: PlannedFlow): number[] {
  const first = graph.inputs[feedback.input].operator;
  const last = graph.outputs[feedback.output].operator;
  // In order of their consumers, so one pass each way finds all that is reached.
  const links = graph.flows
    .filter((flow) => !flow.feedback)
    .map(({ output, input }) => [graph.outputs[output].operator, graph.inputs[input].operator]);
  const [below, above] = [new Set([first]), new Set([last])];
  for (const [from, to] of links) if (below.has(from)) below.add(to);
  for (const [from, to] of links.toReversed()) if (above.has(to)) above.add(from);
  return [...new Set([first, ...[...below].filter((id) => above.has(id)), last])];
}

/** The feedback flows that are read in lock-step. */
export function lockStepFlows({ flows, inputs }: PlanGraph): PlannedFlow[] {
  return flows.filter((it) => it.feedback && inputs[it.input].selector?.kind === 'previous');
}

/** The `previous` inputs of some operators. */
export function previousQueuesOf(nodes: readonly Node[]): PreviousQueue[] {
  return nodes.flatMap(({ inputs }) => inputs.filter((it) => it instanceof PreviousQueue));
}

/** Whether an idle operator has a candidate that waits for this input alone. */
export function isAwaitingSample(queue: PreviousQueue): boolean {
  const { state, trigger } = queue.consumer as Node;
  return state.isIdle && trigger.awaitedPrevious === queue;
}

/** Whether an operator has sent one sample fewer round a loop than it has had activations. */
function hasMissedOneEmit(graph: PlanGraph, node: Node, loop: readonly number[]): boolean {
  node.interrupt();
  const onLoop = graph.flows.filter(({ input }) => loop.includes(graph.inputs[input].operator));
  const outputs = node.outputs.filter(({ plan }) => onLoop.some((it) => it.output === plan.id));
  const emitted = outputs.reduce((sum, output) => sum + output.emitted, 0);
  return emitted === node.activations - node.completion.failures - 1;
}

/** Names the operator that did not emit. If it is on another thread, only the loop can be named. */
function explainStall(graph: PlanGraph, feedback: PlannedFlow, nodes: readonly Node[]): string {
  const loop = loopOf(graph, feedback);
  const names = loop.map((id) => graph.operators[id].path).join(', ');
  const silent = loop.filter((id) => nodes[id] && hasMissedOneEmit(graph, nodes[id], loop));
  return silent.length === 1
    ? `${nodes[silent[0]].path}, on the loop (${names}), has run without emitting`
    : `an operator of the loop (${names}) has run without emitting`;
}

/** Deals with an input whose sample cannot come. That fails the run, unless a restart has lost it. */
export function endStall(graph: PlanGraph, queue: PreviousQueue): void {
  const { consumer, input, spec } = queue;
  if (queue.beginAgain()) {
    consumer.wake();
    return;
  }
  const flow = graph.flows[graph.inputs[input].flow as number];
  const { path, operator } = graph.outputs[flow.output];
  const cause = flow.feedback
    ? explainStall(graph, flow, (consumer as Node).scheduler.nodes)
    : `${graph.operators[operator].path} cannot run until then`;
  consumer.reportWith('TEMPORAL_FEEDBACK_STALLED', {
    source: { input },
    related: { operator, output: flow.output },
    detail: { message: `${spec.path} waits for a sample from ${path} that cannot come: ${cause}.` },
  });
}
