import type { PlanGraph, PlannedOutput } from '@hsdk/compile';
import { isTensorType, type Output } from '@hsdk/graph';
import { bindPort } from '@hsdk/graph/backend';
import { TensorPool } from '@hsdk/tensor';
import type { Driver } from '../../edges/driver-queue.ts';
import type { InputQueue } from '../../edges/input-queue.ts';
import { SideQueue } from '../../edges/side-queue.ts';
import type { TensorStore } from '../../edges/storage/tensor-store.ts';
import { InboxPort } from '../../kernel/inbox-port.ts';
import { Node, type NodeParts } from '../../kernel/node.ts';
import { OutputPort } from '../../kernel/output-port.ts';
import { outputSetOf } from '../../kernel/output-set.ts';
import { SelectingNode } from '../../kernel/selecting-node.ts';
import { TensorOutput } from '../../kernel/tensor-output.ts';
import { createTrigger } from '../../kernel/triggers/create-trigger.ts';
import type { Link } from '../../threads/link.ts';
import { createQueue } from './queues.ts';
import type { Rebuilt } from './rebuild.ts';
import { freezingDeeply } from './strict.ts';

/** Builds one thread's nodes, queues and pools from the plan, upstream first. */
export class Wiring {
  /** By id. */
  readonly inputs: InputQueue[] = [];
  readonly outputs: OutputPort[] = [];

  constructor(
    private readonly graph: PlanGraph,
    private readonly strict: boolean,
    private readonly link: Link | undefined,
  ) {}

  /** Makes an operator's node and ports. Throws if their memory cannot be had. */
  add(parts: NodeParts, { clauses }: Rebuilt): Node {
    const { plan, built } = parts;
    const trigger = clauses.find((clause) => clause.kind === 'trigger')?.trigger;
    const predicate = trigger?.kind === 'onPredicate' ? trigger.when : undefined;
    const inputs = plan.inputs.map((id) => this.graph.inputs[id]);
    const ordered = inputs.length > 1 || inputs.some(({ role }) => role === 'side');
    const selects = ordered || predicate !== undefined || plan.maxStartDelay !== null;
    const node = selects ? new SelectingNode(parts, predicate) : new Node(parts);

    for (const [index, input] of inputs.entries()) {
      const port = built.inputs[index].member;
      const flow = input.flow === null ? undefined : this.graph.flows[input.flow];
      const inlet = flow?.ring && this.link?.inletFor(flow);
      const output = inlet ?? (flow && this.outputs[flow.output]);
      const queue = createQueue(this.graph, { node, plan: input, port, clauses, output });
      inlet?.connect(queue);
      this.inputs[input.id] = queue;
      node.inputs.push(queue);
      if (input.role !== 'side') node.drivers.push(queue as Driver);
      if (queue instanceof SideQueue) node.sides.push(queue);
      if (output && (input.role !== 'side' || plan.trigger.kind === 'onClock'))
        node.isSource = false;
      bindPort(port, queue);
    }
    for (const [index, id] of plan.outputs.entries()) {
      const port = built.outputs[index].member;
      this.outputs[id] = this.createOutput(node, this.graph.outputs[id], port);
      node.outputs.push(this.outputs[id]);
      bindPort(port, this.outputs[id]);
    }
    for (const { name, member } of built.inboxes) {
      node.inbox = new InboxPort(node, name, member);
      bindPort(member, node.inbox);
    }
    node.outputSet = outputSetOf(node.outputs);
    node.trigger = createTrigger(node);
    node.selecting?.prepare(ordered);
    return node;
  }

  /** Gives each output its edges, once every input exists. */
  connect(node: Node): void {
    this.link?.lookout.add(node);
    for (const output of node.outputs) {
      const edges = output.plan.flows.map((id) => {
        const flow = this.graph.flows[id];
        if (flow.ring && this.link) return this.link.outletFor(flow, output);
        node.hold.queues.push(this.inputs[flow.input]);
        return this.inputs[flow.input];
      });
      output.connect(edges);
      for (const edge of edges) node.hold.edges.push(edge);
    }
  }

  private createOutput(node: Node, plan: PlannedOutput, { type }: Output): OutputPort {
    if (!isTensorType(type)) {
      const Port = this.link?.portFor(plan) ?? OutputPort;
      return new Port(node, plan, this.strict ? freezingDeeply(type) : type);
    }
    const options = { name: plan.path, poison: this.strict };
    const shared = this.link?.pools.byOutput[plan.id];
    const pool =
      plan.pool && !plan.pool.memory
        ? (shared ?? new TensorPool(type.spec, plan.pool.slots, options))
        : undefined;
    const output = new TensorOutput(node, plan, type, pool);
    for (const id of plan.forwards)
      output.forwards.push((this.inputs[id].store as TensorStore).origin);
    return output;
  }
}
