import type { PlanGraph } from '@hsdk/compile';
import { fail, type Result } from '@hsdk/diagnostics';
import type { Time } from '@hsdk/graph';
import { bindPort, scheduled } from '@hsdk/graph/backend';
import { TensorPool } from '@hsdk/tensor';
import { platform } from '#platform';
import { fallbackOf } from '../edges/fallback.ts';
import { queueSpecOf } from '../edges/input-queue.ts';
import { Context } from '../kernel/context.ts';
import { createOutput } from '../kernel/create-output.ts';
import { Node, type NodeParts } from '../kernel/node.ts';
import { Trigger, type Triggered } from '../kernel/triggers/trigger.ts';
import type { Rebuilt } from '../lifecycle/rebuild.ts';
import type { Schedule, ScheduledActivation } from './schedule.ts';
import { ScheduledInput } from './scheduled-input.ts';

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

/** A candidate for each `compute` of a schedule, and the end of the stream for its `finish`. */
export class ScheduledTrigger extends Trigger {
  /** The activation that is due, under way, or last ran. */
  activation: ScheduledActivation | undefined = undefined;
  private isDue = false;

  constructor(
    operator: Triggered,
    private readonly inputs: readonly ScheduledInput[],
  ) {
    super(operator);
  }

  setNext(activation: ScheduledActivation): void {
    this.activation = activation;
    this.isDue = activation.kind === 'compute';
    this.moment.time = activation.time;
    this.operator.wake();
  }

  hasCandidate(): boolean {
    return this.isDue;
  }

  take(): void {
    const { inputs } = this;
    const activation = this.activation as ScheduledActivation;
    this.isDue = false;
    for (let index = 0; index < inputs.length; index++)
      inputs[index].load(activation.inputs[index]);
  }

  settle(): void {
    for (const input of this.inputs) input.unload();
  }

  exhausted(): boolean {
    return this.activation?.kind === 'finish';
  }

  nextTime(): number {
    return this.isDue ? this.moment.time : Number.NaN;
  }
}

/** The `ctx` under a schedule, which has already decided when the operator runs and when it ends. */
class ScheduledContext extends Context {
  readonly [scheduled] = true;
  readonly #node: Node;

  constructor(node: Node, schedule: Schedule) {
    const { id } = node.plan;
    super(node, {
      now: (): Time => schedule.now(id),
      toEpochNs: (time) => schedule.epochNs(id) + BigInt(Math.round(time)),
      fromEpochNs: (epochNs) => Number(epochNs - schedule.epochNs(id)),
    });
    this.#node = node;
  }

  override get degraded(): boolean {
    const { state, trigger } = this.#node;
    return state.isBusy && (trigger as ScheduledTrigger).activation?.degraded === true;
  }

  /** Takes a turn of the event loop, so that a loop that polls between sleeps still sees I/O. */
  override sleep(): Promise<void> {
    return new Promise((resolve) => platform.nextTurn(resolve));
  }

  override wakeAt(): void {}

  override wakeAfter(): void {}

  override complete(): void {}
}
