import { Trigger, type Triggered } from '../kernel/triggers/trigger.ts';
import type { ScheduledActivation } from './schedule.ts';
import type { ScheduledInput } from './scheduled-input.ts';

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

  give(activation: ScheduledActivation): void {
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
