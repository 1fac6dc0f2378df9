import type { PlanGraph, PlannedOutput } from '@hsdk/compile';
import { isPackedType, type Output } from '@hsdk/graph';
import { bindPort } from '@hsdk/graph/backend';
import { TensorPool, type TensorSpec } from '@hsdk/tensor';
import { Alignment } from '../../edges/alignment.ts';
import type { Edge, Producer } from '../../edges/edge.ts';
import type { InputQueue } from '../../edges/input-queue.ts';
import { SideQueue } from '../../edges/side-queue.ts';
import { createOutput } from '../../kernel/create-output.ts';
import { InboxPort } from '../../kernel/inbox-port.ts';
import { Node, type NodeParts } from '../../kernel/node.ts';
import type { OutputPort } from '../../kernel/output-port.ts';
import { Selection } from '../../kernel/selection.ts';
import { Turn } from '../../kernel/turn.ts';
import type { Rebuilt } from '../../lifecycle/rebuild.ts';
import { StageWiring } from '../../replicas/wiring.ts';
import type { ThreadLink } from '../../threads/link.ts';
import { MAPPING_BYTES_PER_SLOT, MappedPool } from '../../threads/mapping/mapped-pool.ts';
import { type PoolMapping, poolMappings } from '../../threads/mapping/plan.ts';
import type { Inlet } from '../../threads/rings/inlet.ts';
import { createQueue } from './create-queue.ts';
import { createTrigger } from './create-trigger.ts';
import { catchKeptSamples, checkSharedTensors } from './input-checks.ts';

/** A feedback flow never holds its producer, so there is nothing to wake. */
const FEEDBACK: Producer = { wake() {} };

/** Builds one thread's nodes, queues and pools from the plan, upstream first. */
export class Wiring {
  /** By id. */
  private readonly inputs: InputQueue[] = [];
  private readonly outputs: OutputPort[] = [];
  private readonly inlets: Inlet[] = [];
  private readonly stages: StageWiring;
  private readonly mappings: ReadonlyMap<number, PoolMapping>;

  constructor(
    private readonly graph: PlanGraph,
    private readonly strict: boolean,
    private readonly link: ThreadLink | undefined,
    private readonly loopRestarts: Int32Array,
  ) {
    this.stages = new StageWiring(graph, link !== undefined);
    this.mappings = poolMappings(graph);
  }

  /** Makes an operator's node and ports. Throws if their memory cannot be allocated. */
  add(parts: NodeParts, { clauses }: Rebuilt): Node {
    const { plan, built } = parts;
    const node = new Node(parts);
    const common = {
      node,
      clauses,
      alignment: this.createAlignment(node),
      loopRestarts: this.loopRestarts,
    };
    const inputs = plan.inputs.map((id, index) => {
      const port = built.inputs[index].member;
      const wiring = { ...common, port, producer: this.producerOf(id) };
      this.inputs[id] = createQueue(this.graph, { ...wiring, plan: this.graph.inputs[id] });
      bindPort(port, this.inputs[id]);
      checkSharedTensors(this.graph, this.inputs[id], this.strict);
      if (this.strict) catchKeptSamples(port, this.inputs[id].spec.path);
      return this.inputs[id];
    });
    const outputs = plan.outputs.map((id, index) => {
      const port = built.outputs[index].member;
      this.outputs[id] = this.createOutput(node, this.graph.outputs[id], port, inputs);
      bindPort(port, this.outputs[id]);
      return this.outputs[id];
    });
    const [inbox] = built.inboxes.map(({ name, member }) => {
      const port = new InboxPort(node, name, member);
      bindPort(member, port);
      return port;
    });
    const sides = inputs.filter((input) => input instanceof SideQueue);
    const declared = clauses.find((clause) => clause.kind === 'trigger')?.trigger;
    const predicate = declared?.kind === 'onPredicate' ? declared.when : undefined;
    const selects = sides.length > 0 || predicate !== undefined || plan.maxStartDelay !== null;
    node.connect({
      inputs,
      outputs,
      inbox,
      trigger: plan.part
        ? this.stages.createTrigger(node, inputs, outputs)
        : createTrigger(node, inbox ? [inbox.queue, ...inputs] : inputs, common.alignment),
      selection: selects ? new Selection(node, sides, predicate) : undefined,
      turn: plan.part
        ? undefined
        : this.createTurn(
            node,
            inputs.filter(({ kind }) => kind !== 'previous'),
          ),
    });
    for (const queue of inputs) this.inlets[queue.input]?.connect(queue, node);
    return node;
  }

  /** Gives each output its edges, once every input exists. */
  connect(node: Node): void {
    const edgesOf = (output: OutputPort): Edge[] =>
      output.plan.flows.map((id) => {
        const flow = this.graph.flows[id];
        return (flow.ring && this.link?.outletFor(flow, output)) ?? this.inputs[flow.input];
      });
    if (node.plan.part?.role === 'dispatch') {
      this.stages.connect(node, edgesOf);
      return;
    }
    for (const output of node.outputs) for (const edge of edgesOf(output)) output.connect(edge);
  }

  private producerOf(input: number): Producer | undefined {
    const flow = this.graph.flows[this.graph.inputs[input].flow ?? -1];
    if (flow?.ring && this.link) this.inlets[input] = this.link.inletFor(flow);
    return this.inlets[input] ?? (flow?.feedback ? FEEDBACK : this.outputs[flow?.output]);
  }

  private createAlignment({ plan: { trigger }, scheduler }: Node): Alignment | undefined {
    if (trigger.kind !== 'onAligned') return undefined;
    const { flows, inputs, outputs } = this.graph;
    const producerOf = (id: number): number =>
      outputs[flows[inputs[id].flow ?? -1]?.output]?.operator;
    // An activation that feeds two members may be about to replace one's head, by a clock reset.
    const areApart = new Set(trigger.members.map(producerOf)).size === trigger.members.length;
    return new Alignment(
      trigger.windowNs,
      trigger.members.length,
      areApart && !scheduler.simulated,
    );
  }

  /** Order makes no difference to an operator with one input and no clock, nor to an input in lock-step. */
  private createTurn(node: Node, inputs: readonly InputQueue[]): Turn | undefined {
    if (inputs.length < 2 && !inputs[0]?.isSide) return undefined;
    const isBelowOnReady = inputs.some(({ input }) => {
      const flow = this.graph.flows[this.graph.inputs[input].flow ?? -1];
      return (
        !flow?.feedback && (this.outputs[flow?.output]?.node.plan.readySources ?? 'none') !== 'none'
      );
    });
    const dropsOldest = inputs.some(({ spec }) => spec.dropsOldest);
    // With no side input, waiting for a source that is never idle could bring it nothing.
    const hasSides = inputs.some((input) => input instanceof SideQueue);
    if (isBelowOnReady && !dropsOldest && !hasSides && !node.scheduler.simulated) return undefined;
    return new Turn(node, isBelowOnReady, dropsOldest);
  }

  private createOutput(
    node: Node,
    plan: PlannedOutput,
    { type }: Output,
    inputs: readonly InputQueue[],
  ): OutputPort {
    const { link } = this;
    if (link && isPackedType(type) && plan.flows.some((id) => this.graph.flows[id].ring)) {
      return link.createEncodingOutput(node, plan, type);
    }
    return createOutput({
      node,
      plan,
      type,
      inputs,
      createPool: (spec, slots) =>
        link?.pools.byOutput[plan.id] ?? this.createPool(plan, spec, slots),
    });
  }

  /** A pool whose tensors stay on this thread. */
  private createPool({ id, path }: PlannedOutput, spec: TensorSpec, planned: number): TensorPool {
    const options = { name: path, poison: this.strict };
    const mapping = this.mappings.get(id);
    if (mapping === undefined) return new TensorPool(spec, planned, options);
    const slots = planned + mapping.spareSlots;
    const counts = new ArrayBuffer(4 * slots);
    const tables = new ArrayBuffer(MAPPING_BYTES_PER_SLOT * slots);
    return new MappedPool(spec, { ...options, mapping, counts, tables });
  }
}
