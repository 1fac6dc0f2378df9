import {
  type BuiltOperator,
  overrideParam,
  type PlanGraph,
  type PlannedOperator,
} from '@hsdk/compile';
import {
  type Contract,
  type ContractClause,
  type ExecutionContext,
  type Operator,
  type Outcome,
  type Stage,
  startupStages,
} from '@hsdk/graph';
import { justAfter, type TimedChange } from './timeline.ts';

const RESTART: readonly Stage[] = ['stop', 'release', ...startupStages];

/** Whether the end of its inputs would never end it. */
export function wakesItself(graph: PlanGraph, { trigger, inputs }: PlannedOperator): boolean {
  if (trigger.kind !== 'onClock') return trigger.kind === 'onTimer' || trigger.kind === 'onReady';
  const flows = inputs.flatMap((id) => graph.flows[graph.inputs[id].flow ?? -1] ?? []);
  return flows.every(({ feedback }) => feedback);
}

/**
 * Has an operator of a fresh run see each recorded change of its parameters from its time on, and
 * end once `endTime` is past.
 */
export function followingTimeline(
  built: BuiltOperator,
  { trigger }: PlannedOperator,
  changes: readonly TimedChange[],
  endTime: number | undefined,
): BuiltOperator {
  const { instance } = built;
  const { compute, finish, contract } = instance;
  const params = new ParamPlayer(built, changes);
  instance.compute = (ctx) =>
    endTime !== undefined && ctx.clock.now() > endTime ? ctx.complete() : params.call(compute, ctx);
  if (finish) instance.finish = (ctx) => params.call(finish, ctx);
  if (contract) instance.contract = () => params.beforePredicate(contract.call(instance));
  const hook = (ctx: ExecutionContext): void => {
    params.ctx = ctx;
    if (trigger.kind === 'onTimer' && endTime !== undefined) ctx.wakeAt(justAfter(endTime));
  };
  return { ...built, hooks: [{ stage: 'start', hook }, ...built.hooks] };
}

/** Makes the changes that are due whenever the operator's code is about to run. */
class ParamPlayer {
  ctx!: ExecutionContext;
  private next = 0;
  private needsRestart = false;

  constructor(
    private readonly built: BuiltOperator,
    private readonly changes: readonly TimedChange[],
  ) {}

  call(callback: Operator['compute'], ctx: ExecutionContext): Outcome {
    this.catchUp();
    if (!this.needsRestart) return callback.call(this.built.instance, ctx);
    return this.restart(ctx).then(() => callback.call(this.built.instance, ctx));
  }

  /** A predicate may read a parameter, and decides whether `compute()` is called at all. */
  beforePredicate(contract: Contract): Contract {
    const clauses = contract.clauses.map((clause): ContractClause => {
      if (clause.kind !== 'trigger' || clause.trigger.kind !== 'onPredicate') return clause;
      const inner = clause.trigger.when;
      const when: typeof inner = (...args) => {
        this.catchUp();
        return inner(...args);
      };
      return { ...clause, trigger: { ...clause.trigger, when } };
    });
    return Object.create(contract, { clauses: { value: clauses } });
  }

  private catchUp(): void {
    const { changes } = this;
    while (this.next < changes.length && changes[this.next].time <= this.ctx.clock.now()) {
      const { name, value } = changes[this.next++];
      const param = this.built.params.find((it) => it.name === name);
      if (param === undefined) continue;
      overrideParam(param.member, value);
      this.needsRestart ||= param.member.mutable === 'restart';
    }
  }

  private async restart(ctx: ExecutionContext): Promise<void> {
    const { instance, hooks } = this.built;
    this.needsRestart = false;
    for (const stage of RESTART) {
      for (const it of hooks) if (it.stage === stage) (await it.hook(ctx))?.unwrap?.();
      if (stage === 'stop' || stage === 'start') (await instance[stage]?.(ctx))?.unwrap?.();
    }
  }
}
