import type { Draft } from '../draft/draft.ts';
import type { FlowNode, InputNode, OperatorNode } from '../draft/nodes.ts';
import type { Problems } from '../draft/problems.ts';

/** Checks that each feedback flow closes a loop which can run, and that `previous` gets every sample. */
export function checkFeedback({ inputs, flows, problems }: Draft): void {
  for (const flow of flows) {
    if (!flow.view.feedback) continue;
    checkCycle(flow, problems);
    checkConsumer(flow, problems);
  }
  for (const input of inputs) if (input.selection?.picks === 'next') checkPrevious(input, problems);
}

function checkCycle(flow: FlowNode, problems: Problems): void {
  const { from, to } = flow;
  if (leadsBack(flow, false)) return;
  const isOnLoop = leadsBack(flow, true);
  // In lock-step it makes no difference which end runs first.
  if (isOnLoop && to.selection?.picks === 'next') return;
  const problem = isOnLoop
    ? `is on a loop that has another feedback flow, so nothing says whether ${from.operator.path} or ${to.operator.path} runs first`
    : `is feedback, but no flows lead from ${to.operator.path} back to ${from.operator.path}`;
  const message = `The flow from ${from.path} to ${to.path} ${problem}.`;
  problems.report('GRAPH_FEEDBACK_WITHOUT_CYCLE', flow, message);
}

function leadsBack({ from, to }: FlowNode, followsFeedback: boolean): boolean {
  const reached = new Set([to.operator]);
  // A Set's iterator also visits what is added meanwhile.
  for (const operator of reached) {
    if (operator === from.operator) return true;
    for (const next of operator.outputs.flatMap(({ flows }) => flows)) {
      if (followsFeedback || !next.view.feedback) reached.add(next.to.operator);
    }
  }
  return false;
}

function checkConsumer(flow: FlowNode, problems: Problems): void {
  const { from, to } = flow;
  const { path, trigger } = to.operator;
  if (to.role !== 'side') {
    const message = `${to.path} gets feedback, but drives the ${trigger.kind} of ${path}.`;
    problems.report('TEMPORAL_FEEDBACK_DRIVES', flow, message);
  } else if (to.missing.otherwise === 'skip' && isDrivenOnlyBy(from.operator, to.operator)) {
    const message = `${path} skips while ${to.path} is missing, but ${from.path} emits only after ${path} has run.`;
    problems.report('TEMPORAL_FEEDBACK_NEVER_STARTS', flow, message);
  }
}

function isDrivenOnlyBy(operator: OperatorNode, driver: OperatorNode): boolean {
  const upstream = new Set([operator]);
  for (const next of upstream) {
    if (next === driver) continue;
    const flows = next.drivingFlows();
    if (flows.length === 0) return false;
    for (const { from } of flows) upstream.add(from.operator);
  }
  return true;
}

function checkPrevious(input: InputNode, problems: Problems): void {
  const { path, port, connected, flow } = input;
  if (port.optional && !connected) {
    const message = `${path} has no flow, so its operator would run only once.`;
    problems.report('TEMPORAL_PREVIOUS_INVALID', input, message);
  } else if (flow?.view.queuePolicy === 'dropOldest') {
    const message = `${path} takes every sample in turn, so its flow cannot be dropOldest.`;
    problems.report('TEMPORAL_PREVIOUS_INVALID', flow, message);
  }
}
