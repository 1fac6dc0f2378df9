import type { BuiltOperator, ExecutionPlan, PlannedOperator } from '@hsdk/compile';
import { type ExecutionContext, Operator } from '@hsdk/graph';
import { OptionChecker } from '@hsdk/graph/add-on';

/** Which sinks a replay runs. A sink is an operator with no output. */
export interface SinkOptions {
  /**
   * `true` runs them all, and `false` none. Unless it is given, all run but for topic exports and
   * operators whose class has `static writesFiles = true`. One whose class has
   * `static drivesDevice = true` never runs.
   */
  readonly sinks?: boolean;
}

/** The ids of the sinks that are not to run. */
export function sinksLeftOff(plan: ExecutionPlan, { sinks }: SinkOptions): Set<number> {
  new OptionChecker().optionalChoice('sinks', sinks, [true, false]);
  const { operators, endpoints = [] } = plan.graph();
  const topics = new Set(endpoints.map(({ operator }) => operator));
  const declares = (id: number, flag: string): boolean =>
    Reflect.get(plan.bindings().operators[id].blueprint.Class, flag) === true;
  const reachesOutside = (id: number): boolean => topics.has(id) || declares(id, 'writesFiles');
  const isOff = ({ id, outputs, part }: PlannedOperator): boolean =>
    // A replica has one output beside its own.
    outputs.length === (part?.role === 'replica' ? 1 : 0) &&
    (declares(id, 'drivesDevice') || (sinks === undefined ? reachesOutside(id) : !sinks));
  return new Set(operators.filter(isOff).map(({ id }) => id));
}

/** A sink that takes its samples as it would, and runs none of its hooks and callbacks. */
export function switchedOff(built: BuiltOperator, { trigger }: PlannedOperator): BuiltOperator {
  const wakesItself = ['onReady', 'onTimer', 'onNotified'].includes(trigger.kind);
  return { ...built, instance: new Discard(built.instance, wakesItself), hooks: [] };
}

class Discard extends Operator {
  constructor(
    sink: Operator,
    private readonly wakesItself: boolean,
  ) {
    super();
    this.contract = sink.contract?.bind(sink);
  }

  override start(ctx: ExecutionContext): void {
    if (this.wakesItself) ctx.complete();
  }

  compute(): void {}
}
