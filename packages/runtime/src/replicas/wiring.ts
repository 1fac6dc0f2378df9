import type { PlanGraph, StagePart } from '@hsdk/compile';
import type { DriverQueue } from '../edges/driver-queue.ts';
import type { Edge } from '../edges/edge.ts';
import type { InputQueue } from '../edges/input-queue.ts';
import type { Node } from '../kernel/node.ts';
import type { OutputPort } from '../kernel/output-port.ts';
import type { Trigger } from '../kernel/triggers/trigger.ts';
import { Dispatcher, Route } from './dispatcher.ts';
import { OrderedMerger } from './merger.ts';
import { ReplicaTrigger } from './replica.ts';

/** Makes the triggers and routes of one thread's parts of replicated stages. */
export class StageWiring {
  /** By stage. A stage's merger is on its dispatcher's thread. */
  private readonly dispatchers = new Map<string, Dispatcher>();

  constructor(
    private readonly graph: PlanGraph,
    private readonly isThreaded: boolean,
  ) {}

  createTrigger(
    node: Node,
    inputs: readonly InputQueue[],
    outputs: readonly OutputPort[],
  ): Trigger {
    const { stage, role, replicas } = node.plan.part as StagePart;
    const queues = inputs as readonly DriverQueue[];
    if (role === 'replica') return new ReplicaTrigger(node, queues[0], queues[1], outputs);
    if (role === 'merge') {
      return new OrderedMerger(node, queues, replicas, this.dispatchers.get(stage) as Dispatcher);
    }
    const dispatcher = new Dispatcher(node, queues, this.isThreaded);
    this.dispatchers.set(stage, dispatcher);
    return dispatcher;
  }

  /** Gives a dispatcher's outputs, its jobs and its samples, one route each in place of a flow to every replica. */
  connect(
    { trigger, outputs: [jobs, samples] }: Node,
    edgesOf: (output: OutputPort) => Edge[],
  ): void {
    const dispatcher = trigger as Dispatcher;
    const { inputs, operators } = this.graph;
    const placeOf = ({ input }: Edge): number => {
      const { role, index, replicas } = operators[inputs[input].operator].part as StagePart;
      return role === 'merge' ? replicas : index;
    };
    const inOrder = (output: OutputPort) => edgesOf(output).sort((a, b) => placeOf(a) - placeOf(b));
    const toReplicas = inOrder(jobs);
    const toMerger = toReplicas.pop() as Edge;
    dispatcher.edges = inOrder(samples);
    dispatcher.window = inputs[dispatcher.edges[0].input].depth;
    jobs.connect(toMerger);
    jobs.connect(new Route(dispatcher, toReplicas, toMerger.input));
    samples.connect(new Route(dispatcher, dispatcher.edges, toMerger.input));
  }
}
