import type { PlanGraph } from '@hsdk/compile';
import { fail, type Result } from '@hsdk/diagnostics';
import { bindPort } from '@hsdk/graph/backend';
import { TensorPool } from '@hsdk/tensor';
import { fallbackOf } from '../edges/fallback.ts';
import { queueSpecOf } from '../edges/input-queue.ts';
import { createOutput } from '../kernel/create-output.ts';
import { Node, type NodeParts } from '../kernel/node.ts';
import type { Rebuilt } from '../lifecycle/rebuild.ts';
import type { Schedule } from './schedule.ts';
import { ScheduledContext } from './scheduled-context.ts';
import { ScheduledInput } from './scheduled-input.ts';
import { ScheduledTrigger } from './scheduled-trigger.ts';

/** Makes a node that runs as any other does, with a schedule for its trigger and its inputs. */
export function createScheduledNode(
  graph: PlanGraph,
  parts: NodeParts,
  { built, clauses }: Rebuilt,
  schedule: Schedule,
): Node {
  const node = new Node({
    ...parts,
    // The schedule has decided when it ends.
    plan: { ...parts.plan, completeAfter: null },
    createContext: (it) => new ScheduledContext(it, schedule),
  });
  const inputs = node.plan.inputs.map((id, index) => {
    const port = built.inputs[index].member;
    const capacity = Math.max(1, schedule.largestSelection(id));
    const spec = { ...queueSpecOf(graph, graph.inputs[id], undefined), capacity };
    const input = new ScheduledInput(node, spec, port, fallbackOf(port, clauses));
    bindPort(port, input);
    return input;
  });
  const outputs = node.plan.outputs.map((id, index) => {
    const port = built.outputs[index].member;
    const plan = graph.outputs[id];
    const output = createOutput({
      node,
      plan,
      type: port.type,
      inputs,
      // No receiver holds a slot, so one activation's loans are all that the pool needs.
      createPool: (spec) => new TensorPool(spec, plan.maxEmitsPerCompute, { name: plan.path }),
    });
    const refused = (): Result | undefined => {
      const code = schedule.refusal(id);
      return code && fail(code);
    };
    bindPort(port, {
      allocateTensor: (shape) => output.allocateTensor(shape),
      stage: () => output.stage(),
      publish: (cell) => refused() ?? output.publish(cell),
      refuseArgument: (explain) => refused() ?? output.refuseArgument(explain),
    });
    return output;
  });
  node.connect({ inputs, outputs, trigger: new ScheduledTrigger(node, inputs) });
  return node;
}
