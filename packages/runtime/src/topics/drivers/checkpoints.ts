import type { PlanGraph, PlannedInput } from '@hsdk/compile';
import { TopicExport } from '@hsdk/graph/backend';
import type { InputQueue } from '../../edges/input-queue.ts';
import type { Node } from '../../kernel/node.ts';
import type { OrderedMerger } from '../../replicas/merger.ts';
import type { ThreadLink } from '../../threads/link.ts';
import { drives, isInActivation, unfinishedOn } from './consumer-progress.ts';
import type { ExportDriver } from './export-driver.ts';

/** A place where samples wait their turn, and leave in order. */
export interface Checkpoint {
  /** How many have entered it. */
  entered(): number;
  unfinished(): number;
}

/** The inputs that an operator drives through blocking flows, in topological order. A replicated stage's merger stands for its replicas. */
export function drivenInputs(graph: PlanGraph, source: number): PlannedInput[] {
  const inputs: PlannedInput[] = [];
  const operators = new Set([source]);
  for (const operator of operators) {
    for (const id of graph.operators[operator].outputs.flatMap((it) => graph.outputs[it].flows)) {
      const input = graph.inputs[graph.flows[id].input];
      if (graph.flows[id].policy !== 'blocking' || input.role === 'side') continue;
      if (graph.operators[input.operator].part?.role === 'replica') continue;
      inputs.push(input);
      operators.add(input.operator);
    }
  }
  return inputs.sort((one, other) => one.id - other.id);
}

/** What a sample passes at an input: the ring from another thread, the queue, and the operator's topic. */
export function checkpointsAt(
  input: PlannedInput,
  node: Node,
  link: ThreadLink | undefined,
): Checkpoint[] {
  const queue = node.inputs[node.plan.inputs.indexOf(input.id)];
  if (node.plan.part?.role === 'merge')
    return [mergeCheckpoint(queue, node.trigger as OrderedMerger)];
  return [
    ...(link ? [ringCheckpoint(queue, link)] : []),
    drives(input) ? queueCheckpoint(queue) : joinCheckpoint(queue),
    ...exportCheckpoints(node),
  ];
}

function ringCheckpoint(queue: InputQueue, link: ThreadLink): Checkpoint {
  const unfinished = (): number => link.inRingOf(queue);
  return { entered: () => queue.counts.accepted + unfinished(), unfinished };
}

function queueCheckpoint(queue: InputQueue): Checkpoint {
  return { entered: () => queue.counts.accepted, unfinished: () => unfinishedOn(queue) };
}

/** A job is under way until its replica has finished it, and all of its results have left. */
function mergeCheckpoint(jobs: InputQueue, merger: OrderedMerger): Checkpoint {
  return { entered: () => jobs.counts.accepted, unfinished: () => merger.totalUnderWay };
}

/** A join may keep a sample for as long as it likes, so only the activations that are due count. */
function joinCheckpoint(queue: InputQueue): Checkpoint {
  const node = queue.consumer as Node;
  const due = (): number => node.trigger.countWaiting(queue.spec.depth);
  return {
    entered: () => node.activations + due(),
    unfinished: () => due() + Number(isInActivation(node)),
  };
}

function exportCheckpoints({ built: { instance } }: Node): Checkpoint[] {
  if (!(instance instanceof TopicExport)) return [];
  const driver = (): ExportDriver | undefined => instance.driver as ExportDriver | undefined;
  return [
    {
      entered: () => driver()?.end?.counts.samples ?? 0,
      unfinished: () => driver()?.end?.unconfirmed ?? 0,
    },
  ];
}
