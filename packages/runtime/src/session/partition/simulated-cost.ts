import type { PlanGraph } from '@hsdk/compile';
import { describeValue, RuntimeError, suggest } from '@hsdk/diagnostics';
import type { ClockSource, Duration, ExecutionContext, Outcome, Time } from '@hsdk/graph';
import { bareDuration } from '@hsdk/graph/backend';
import type { Node } from '../../kernel/node.ts';

/** How long a `compute()` takes in simulated time: always the same, or by its activation's time. */
export type SimulatedCost = Duration | ((activationTime: Time) => Duration);

/** Says what is wrong with the option `simulatedCost`. */
export function checkCosts(
  { operators }: PlanGraph,
  clocks: readonly ClockSource[],
  costs: Readonly<Record<string, SimulatedCost>>,
): string[] {
  const paths = operators.map(({ path }) => path);
  return Object.entries(costs).flatMap(([path, cost]) => {
    const operator = operators[paths.indexOf(path)];
    if (operator === undefined) {
      return `simulatedCost names ${describeValue(path)}, which is no operator${suggest(path, paths)}`;
    }
    const kind = clocks[operator.clock ?? -1]?.kind;
    if (kind !== 'simulated' && kind !== 'manual') {
      return `${path} has a simulatedCost, so it must run on a SimulatedClock or a ManualClock.`;
    }
    if (typeof cost === 'function') return [];
    const what = `The simulatedCost of ${path}`;
    if (!(Number.isFinite(cost) && cost >= 0)) {
      return `${what} must be a duration such as ms(80), or a function that gives one, not ${describeValue(cost)}.`;
    }
    return bareDuration(what, cost, 'wait')?.concat('.') ?? [];
  });
}

/** Keeps an operator busy for its cost before each `compute()`, which so emits late on inputs picked early. */
export function addCost({ built: { instance }, state }: Node, cost: SimulatedCost): void {
  const { compute } = instance;
  instance.compute = async (ctx: ExecutionContext): Promise<Awaited<Outcome>> => {
    const time = ctx.activationTime;
    const duration = typeof cost === 'function' ? cost(time) : cost;
    if (!(Number.isFinite(duration) && duration >= 0)) {
      const message = `the simulatedCost of ${ctx.path} must give a duration such as ms(80), not ${describeValue(duration)}`;
      throw new RuntimeError('InvalidArgument', message);
    }
    await ctx.sleep(duration);
    return state.isHalted ? undefined : compute.call(instance, ctx);
  };
}
