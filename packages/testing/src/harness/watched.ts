import {
  type ExecutionContext,
  Input,
  Operator,
  type OperatorClass,
  type OperatorSpec,
  type Outcome,
} from '@hsdk/graph';
import { mapPorts } from './ports.ts';
import { readInput } from './reading.ts';
import type { InputSeen } from './types.ts';
import { ValueCopier } from './value-copier.ts';

function inputSeen(input: Input, { copy }: ValueCopier): InputSeen<unknown> {
  const reading = readInput(input, copy);
  return { ...reading, value: reading.samples.at(-1)?.data };
}

declare class Concrete extends Operator {
  compute(ctx: ExecutionContext): Outcome;
}

/** The same operator, but before each `compute()` it tells what it was given. */
export function watched(
  Class: OperatorClass,
  onActivation: (activation: unknown) => void,
): OperatorClass {
  const Watched = class extends (Class as typeof Concrete) {
    override setup(spec: OperatorSpec): void {
      const fields = new Map<string, object>(
        Object.entries(this).filter(([, it]) => it instanceof Object),
      );
      const input: OperatorSpec['input'] = (port, name) => {
        if (name !== undefined) fields.set(name, port);
        spec.input(port, name);
      };
      super.setup?.({ ...spec, input });
      // Wrapped on the instance, since `compute` may be a field as well as a method.
      const compute = this.compute.bind(this);
      this.compute = (ctx: ExecutionContext): Outcome => {
        const { activationTime: time, degraded } = ctx;
        const copier = new ValueCopier(ctx);
        const inputs = mapPorts(fields, Input, (port) => inputSeen(port, copier));
        onActivation({ at: ctx.clock.now(), time, degraded, inputs });
        return copier.whenCopied(() => compute(ctx));
      };
    }
  };
  return Object.defineProperty(Watched, 'name', { value: Class.name });
}
