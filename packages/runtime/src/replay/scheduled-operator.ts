import type { PlanGraph, PlannedOutput } from '@hsdk/compile';
import { fail } from '@hsdk/diagnostics';
import { isTensorType, type PayloadType, type Stage } from '@hsdk/graph';
import { bindPort, paramCell, startupStages } from '@hsdk/graph/backend';
import { TensorPool } from '@hsdk/tensor';
import type { TensorStore } from '../edges/storage/tensor-store.ts';
import { Gate } from '../kernel/gate.ts';
import type { Node } from '../kernel/node.ts';
import { describeFailure, isPromise, raiseFailure } from '../kernel/outcome.ts';
import { OutputPort } from '../kernel/output-port.ts';
import { TensorOutput } from '../kernel/tensor-output.ts';
import { Stages } from '../lifecycle/stages.ts';
import type { Audience } from '../observe/audience.ts';
import { OutputTap } from '../observe/output-tap.ts';
import { fallbackOf } from '../session/partition/queues.ts';
import type { Rebuilt } from '../session/partition/rebuild.ts';
import type { Schedule, ScheduledActivation } from './schedule.ts';
import { ScheduledContext } from './scheduled-context.ts';
import { ScheduledInput } from './scheduled-input.ts';

/** One operator under a schedule. Its ports check and lend just as they do in a live run. */
export class ScheduledOperator {
  private readonly inputs: ScheduledInput[] = [];
  private readonly stages: Stages;

  constructor(
    private readonly node: Node,
    private readonly schedule: Schedule,
  ) {
    this.stages = new Stages(node);
    Object.assign(node, { context: new ScheduledContext(node, schedule) });
  }

  bindPorts(graph: PlanGraph, { built, clauses }: Rebuilt, audience: Audience): void {
    const { node, schedule, inputs } = this;
    for (const [index, id] of node.plan.inputs.entries()) {
      const port = built.inputs[index].member;
      const capacity = Math.max(1, schedule.largestSelection(id));
      inputs.push(
        new ScheduledInput(node, graph.inputs[id], port, capacity, fallbackOf(port, clauses)),
      );
      bindPort(port, inputs[index]);
    }
    for (const [index, id] of node.plan.outputs.entries()) {
      const { member } = built.outputs[index];
      const output = this.createOutput(graph.outputs[id], member.type);
      output.connect([new OutputTap(output, audience)]);
      node.outputs.push(output);
      bindPort(member, {
        allocateTensor: (shape) => output.allocateTensor(shape),
        emit(value, captureTime) {
          const code = schedule.refusal(id);
          return code === undefined ? output.emit(value, captureTime) : fail(code);
        },
      });
    }
  }

  /** Runs a stage's hooks, and reports those that fail. */
  async runStage(stage: Stage): Promise<boolean> {
    if (stage === 'stop') this.node.waits.abort();
    if (stage === startupStages[0]) this.node.waits.renew();
    const failures = await this.stages.run(stage);
    for (const failure of failures) this.node.report('RUNTIME_LIFECYCLE_CALLBACK_FAILED', failure);
    return failures.length === 0;
  }

  assign(name: string, value: unknown): void {
    const param = this.node.built.params.find((it) => it.name === name);
    if (param) paramCell(param.member).current = { value };
  }

  abort(): void {
    this.node.waits.abort();
  }

  /** Gives a promise only if the callback does. */
  activate(step: ScheduledActivation): Promise<void> | undefined {
    const { node, inputs } = this;
    for (let index = 0; index < inputs.length; index++) inputs[index].load(step.inputs[index]);
    for (const output of node.outputs) output.open();
    node.time = step.time;
    node.degraded = step.degraded;
    node.gate = step.kind === 'compute' ? Gate.Active : Gate.Writable;
    const threw = (error: unknown): void => this.end(step, { error });
    try {
      const outcome = node.built.instance[step.kind]?.(node.context);
      if (isPromise(outcome)) {
        if (step.interrupted) this.abort();
        return Promise.resolve(outcome)
          .then(raiseFailure)
          .then(() => this.end(step), threw);
      }
      raiseFailure(outcome);
    } catch (error) {
      return void threw(error);
    }
    return void this.end(step);
  }

  private end({ kind }: ScheduledActivation, thrown?: { error: unknown }): void {
    const { node } = this;
    node.gate = 0;
    for (const output of node.outputs) output.shut();
    for (const input of this.inputs) input.unload();
    const unseen = node.refusals.collect();
    const token = thrown ? 'RUNTIME_OPERATOR_CALLBACK_FAILED' : 'RUNTIME_EMIT_UNCHECKED';
    const detail = (thrown || unseen) && {
      ...describeFailure(thrown ? thrown.error : unseen),
      operation: kind,
    };
    this.schedule.ended(detail && node.diagnose(token, { detail }));
  }

  private createOutput(plan: PlannedOutput, type: PayloadType): OutputPort {
    const { node } = this;
    if (!isTensorType(type)) return new OutputPort(node, plan, type);
    // No receiver holds a slot, so one activation's loans are all that the pool needs.
    const pool = plan.pool
      ? new TensorPool(type.spec, plan.maxEmitsPerCompute, { name: plan.path })
      : undefined;
    const output = new TensorOutput(node, plan, type, pool);
    for (const id of plan.forwards) {
      output.forwards.push((this.inputs[node.plan.inputs.indexOf(id)].store as TensorStore).origin);
    }
    return output;
  }
}
