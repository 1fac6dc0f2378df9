import {
  type ExecutionContext,
  Input,
  Operator,
  type OperatorClass,
  type OperatorSpec,
  type Outcome,
} from '@hsdk/graph';
import { Keeper } from './keeper.ts';
import { mapPorts } from './ports.ts';
import { readInput } from './reading.ts';
import type { InputSeen } from './types.ts';

function look(input: Input, { keep }: Keeper): InputSeen<unknown> {
  const reading = readInput(input, keep);
  return { ...reading, value: reading.samples.at(-1)?.data };
}

declare class Concrete extends Operator {
  compute(ctx: ExecutionContext): Outcome;
}

/** The same operator, but before each `compute()` it tells what it was given. */
export function watched(Class: OperatorClass, tell: (activation: unknown) => void): OperatorClass {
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
        const keeper = new Keeper(ctx);
        const inputs = mapPorts(fields, Input, (port) => look(port, keeper));
        tell({ at: ctx.clock.now(), time, degraded, inputs });
        return keeper.whenKept(() => compute(ctx));
      };
    }
  };
  return Object.defineProperty(Watched, 'name', { value: Class.name });
}
