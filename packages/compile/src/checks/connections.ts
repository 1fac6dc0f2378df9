import type { Draft } from '../draft/draft.ts';
import type { InputNode, OperatorNode } from '../draft/nodes.ts';
import type { Problems } from '../draft/problems.ts';

/** Reports the inputs that need a flow and have none, and the operators that nothing can run. */
export function checkConnections({ operators, problems }: Draft): void {
  for (const operator of operators) {
    for (const input of operator.inputs) if (!input.connected) checkUnconnected(input, problems);
    const reason = whyInert(operator);
    if (reason === undefined) continue;
    problems.report('TEMPORAL_OPERATOR_INERT', operator, `${operator.path} never runs: ${reason}.`);
  }
}

function checkUnconnected(input: InputNode, problems: Problems): void {
  const { path, operator } = input;
  if (!input.port.optional) {
    problems.report('TEMPORAL_INPUT_UNCONNECTED', input, `${path} has no flow.`);
  } else if (input.role !== 'side' && operator.trigger.kind !== 'onAnyInput') {
    const message = `${path} has no flow, and ${operator.path} cannot run without its samples.`;
    problems.report('TEMPORAL_DRIVER_UNCONNECTED', input, message);
  } else if (input.missing.otherwise === 'skip') {
    const message = `${path} has no flow, so skip() would keep ${operator.path} from ever running.`;
    problems.report('TEMPORAL_SKIP_UNCONNECTED', input, message);
  }
}

function whyInert({ hasValidTrigger, trigger, inputs }: OperatorNode): string | undefined {
  if (!hasValidTrigger) return undefined;
  if (trigger.kind === 'inert') return 'it has no inputs and no contract';
  const isIdle = ({ connected, port }: InputNode): boolean => port.optional && !connected;
  if (trigger.kind === 'onAnyInput' && inputs.every(isIdle)) return 'none of its inputs has a flow';
  return undefined;
}
