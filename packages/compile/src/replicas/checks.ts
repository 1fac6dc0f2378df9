import type { Draft } from '../draft/draft.ts';
import type { OperatorNode } from '../draft/nodes.ts';

/** Makes a replica's job a driver, whatever its own contract says of its own input. */
export function markJobsAsDrivers({ operators }: Draft): void {
  for (const { part, inputs } of operators) if (part?.role === 'replica') inputs[1].role = 'driver';
}

/** Reports the contracts that replicas cannot keep, and says which stream each of a stage's outputs follows. */
export function checkStages({ operators, problems }: Draft): void {
  for (const replica of operators) {
    const { part, inputs, outputs, hasValidTrigger, predicate } = replica;
    if (part?.role !== 'replica' || part.index > 0) continue;
    const reason = hasValidTrigger ? whyUnsupported(replica) : undefined;
    if (reason !== undefined) {
      const message = `${part.stage} cannot be replicated: ${reason}.`;
      problems.report('REPLICA_CONTRACT_UNSUPPORTED', replica, message);
    }
    if (predicate !== null) continue;
    const streams = inputs[0].flow?.from.operator.inputs ?? [];
    const results = outputs.at(-1)?.flows[0].to.operator.outputs ?? [];
    for (const [index, output] of results.entries())
      output.follows = streams[index % streams.length];
  }
}

function whyUnsupported(replica: OperatorNode): string | undefined {
  const { trigger, inputs, predicate, completeAfter } = replica;
  if (trigger.kind !== 'onEach' && trigger.kind !== 'onAnyInput') {
    return `it runs ${trigger.kind}, and a replica runs once for each sample that it is given`;
  }
  if (inputs[0].selection !== null) {
    return `its input has a selector, and no replica sees all of the samples`;
  }
  if (predicate === 'risingEdge') {
    return "a rising edge lies between two samples, which may go to different replicas; use firing: 'everyTrue'";
  }
  return completeAfter === null ? undefined : 'each replica would count completeAfter for itself';
}
