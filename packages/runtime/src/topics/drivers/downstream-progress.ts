import type { PlanGraph } from '@hsdk/compile';
import { TopicExport } from '@hsdk/graph/backend';
import type { InputQueue } from '../../edges/input-queue.ts';
import type { Node } from '../../kernel/node.ts';
import { drives, isInActivation, unfinishedOn } from './consumer-progress.ts';
import type { ExportDriver } from './export-driver.ts';

/** A place where samples wait their turn, and leave in order. */
interface Stage {
  /** How many have entered it. */
  entered(): number;
  unfinished(): number;
}

/**
 * Follows an import's samples through all the operators that they drive, and out of blocking exports.
 * It visits the stages in topological order, and waits at each for what had entered it by then, so
 * other traffic through a stage delays it only so long. The compiler has put them all on one thread.
 */
export class DownstreamProgress {
  private readonly stages: Stage[];
  /** How many samples it is following, and how many it has followed to the end. */
  private followed = 0;
  private finished = 0;
  private at = 0;
  private awaited: number | undefined;

  constructor(
    graph: PlanGraph,
    node: Node,
    private readonly countRead: () => number,
  ) {
    const queues = drivenQueues(graph, node);
    this.stages = queues.flatMap((queue) => [
      drives(graph.inputs[queue.input]) ? queueStage(queue) : joinStage(queue),
      ...exportStages(queue.consumer as Node),
    ]);
  }

  /** How many of the import's latest samples may still be under way. */
  unfinished(): number {
    const read = this.countRead();
    if (read !== this.followed) {
      this.followed = read;
      this.at = 0;
      this.awaited = undefined;
    }
    for (; this.at < this.stages.length; this.at++) {
      const stage = this.stages[this.at];
      this.awaited ??= stage.entered();
      if (stage.entered() - stage.unfinished() < this.awaited) return read - this.finished;
      this.awaited = undefined;
    }
    this.finished = read;
    return 0;
  }
}

/** In the order of their inputs' ids, which is topological. */
function drivenQueues(graph: PlanGraph, source: Node): InputQueue[] {
  const queues: InputQueue[] = [];
  const nodes = new Set([source]);
  for (const { outputs } of nodes) {
    for (const { plan, edges } of outputs) {
      for (const [index, id] of plan.flows.entries()) {
        const { input, policy } = graph.flows[id];
        if (policy !== 'blocking' || graph.inputs[input].role === 'side') continue;
        const queue = edges[index] as InputQueue;
        queues.push(queue);
        nodes.add(queue.consumer as Node);
      }
    }
  }
  return queues.sort((one, other) => one.input - other.input);
}

function queueStage(queue: InputQueue): Stage {
  return { entered: () => queue.counts.accepted, unfinished: () => unfinishedOn(queue) };
}

/** A join may keep a sample for as long as it likes, so only the activations that are due count. */
function joinStage(queue: InputQueue): Stage {
  const node = queue.consumer as Node;
  const due = (): number => node.trigger.countWaiting(queue.spec.depth);
  return {
    entered: () => node.activations + due(),
    unfinished: () => due() + Number(isInActivation(node)),
  };
}

function exportStages({ built: { instance } }: Node): Stage[] {
  if (!(instance instanceof TopicExport)) return [];
  const driver = (): ExportDriver | undefined => instance.driver as ExportDriver | undefined;
  return [
    {
      entered: () => driver()?.end?.counts.samples ?? 0,
      unfinished: () => driver()?.end?.unconfirmed ?? 0,
    },
  ];
}
