import type { PlanGraph } from '@hsdk/compile';
import type { InputQueue } from '../../edges/input-queue.ts';
import { TensorStore } from '../../edges/storage/tensor-store.ts';
import { WriteCheck } from '../../edges/storage/write-check.ts';

/** Code that writes to what it receives does so from the start, and a check reads each byte twice. */
const CHECKED_LOANS = 4;

/** The paths of the outputs whose tensors reach an input, and on the way can reach another reader. */
function sharedPools({ inputs, outputs, flows, operators }: PlanGraph, input: number): Set<string> {
  const pools = new Set<string>();
  const visited = new Set<string>();
  const visit = (id: number, isSharedBelow: boolean): void => {
    const output = outputs[flows[inputs[id].flow ?? -1]?.output];
    if (output === undefined || visited.has(`${id} ${isSharedBelow}`)) return;
    visited.add(`${id} ${isSharedBelow}`);
    const isShared = isSharedBelow || output.flows.length > 1;
    if (isShared) pools.add(output.path);
    const siblings = operators[output.operator].outputs.map((it) => outputs[it]);
    for (const from of output.forwards) {
      const ways = siblings.filter((it) => it.forwards.includes(from) && it.flows.length > 0);
      // An operator that retains a tensor, or may select it again, is itself another reader.
      const { retain, role } = inputs[from];
      visit(from, isShared || ways.length > 1 || retain > 0 || role === 'side');
    }
  };
  visit(input, false);
  return pools;
}

/** Has the run fail if a tensor that others also read changes while this input has it. */
export function checkSharedTensors(graph: PlanGraph, queue: InputQueue, strict: boolean): void {
  const { store, input, consumer, spec } = queue;
  if (!(store instanceof TensorStore)) return;
  const pools = sharedPools(graph, input);
  if (pools.size === 0) return;
  const changed = (pool: string): void => {
    const message = `A tensor of ${pool} changed while ${spec.path} had it. That operator wrote to it, or another that ran meanwhile did.`;
    consumer.reportWith('TENSOR_SHARED_WRITE', { source: { input }, detail: { message } });
  };
  const loans = strict ? Number.POSITIVE_INFINITY : CHECKED_LOANS;
  store.checkWrites(new WriteCheck(pools, loans, changed));
}
