import { isTensorType } from '@hsdk/graph';
import { Endpoint } from '@hsdk/graph/backend';
import type { Draft } from '../draft/draft.ts';
import type { FlowNode, OperatorNode } from '../draft/nodes.ts';
import { compareText } from '../draft/order.ts';
import { flowsOf } from '../endpoints/catalog.ts';

/** Numbers the partitions by name, places each operator, and reports what cannot be where it is. */
export function placeOperators(draft: Draft): void {
  const { operators, partitions } = draft;
  const names = new Set(operators.flatMap(({ view }) => view.partition ?? []));
  const ids = new Map<string | undefined, number>();
  for (const name of [...names].sort(compareText)) {
    ids.set(name, partitions.length);
    partitions.push({ id: partitions.length, name });
  }
  for (const operator of operators) {
    operator.partition = ids.get(operator.view.partition) ?? 0;
    if (operator.partition !== 0) checkMovable(draft, operator);
  }
  for (const operator of operators) placeEndpoint(operator);
  for (const flow of draft.flows) {
    if (flow.from.operator.partition === flow.to.operator.partition) continue;
    flow.carry = 'ring';
    checkCrossing(draft, flow);
  }
  checkCount(draft);
}

/** A topic is read and written on the thread that it is wired to, so that no sample crosses twice. */
function placeEndpoint(operator: OperatorNode): void {
  if (!(operator.built.instance instanceof Endpoint)) return;
  const [flow] = flowsOf(operator);
  if (flow === undefined) return;
  operator.partition = (flow.from.operator === operator ? flow.to : flow.from).operator.partition;
}

function checkMovable({ problems }: Draft, operator: OperatorNode): void {
  const { blueprint, partition } = operator.view;
  if (Reflect.get(blueprint.Class, 'callerThreadOnly') !== true) return;
  const message = `${operator.path} works on the caller's own objects, and partition '${partition}' would have only copies of them.`;
  problems.report('PARTITION_OPERATOR_CALLER_ONLY', operator, message);
}

function checkCrossing({ problems, partitions }: Draft, flow: FlowNode): void {
  const { from, to } = flow;
  const { type } = from.port;
  const onDevice = isTensorType(type) && (type.spec.memory ?? 'host') !== 'host';
  if (type.kind !== 'local' && !onDevice) return;
  const [here, there] = [from, to].map(({ operator }) => partitions[operator.partition].name);
  const message = `${from.path} carries ${type.name}, which cannot leave partition '${here}' for ${to.path} in '${there}'.`;
  problems.report('PARTITION_PAYLOAD_LOCAL', flow, message);
}

function checkCount({ operators, problems, settings, view }: Draft): void {
  const required = new Set(operators.map(({ partition }) => partition)).size;
  const provided = settings.maxPartitions;
  if (required <= provided) return;
  const message = `Graph ${view.name} has operators on ${required} threads, and maxPartitions is ${provided}.`;
  problems.report('PARTITION_LIMIT_EXCEEDED', view.scopes[0], message, { required, provided });
}
