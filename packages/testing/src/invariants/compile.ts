import { type CompileOptions, compile, diffPlans, type ExecutionPlan } from '@hsdk/compile';
import { Graph, type GraphView } from '@hsdk/graph';
import fc, { type Arbitrary, type IProperty } from 'fast-check';

/** The names of the invariants that {@link compileProperties} gives. */
export type CompileInvariant =
  'compiles' | 'repeatable' | 'ignoresAuthoringOrder' | 'topological' | 'depthsAboveFloors';

function assert(holds: boolean, message: string): void {
  if (!holds) throw new Error(message);
}

function assertSamePlan(one: ExecutionPlan, other: ExecutionPlan, message: string): void {
  if (one.json() === other.json() && one.digest() === other.digest()) return;
  throw new Error(`${message}: ${JSON.stringify(diffPlans(one.json(), other.json()))}`);
}

/** Shows the compiler another graph's operators, flows and clocks, as if authored last to first. */
class Reversed extends Graph {
  constructor(private readonly original: Graph) {
    super();
  }

  override view(): GraphView {
    const view = this.original.view();
    const operators = view.operators.toReversed();
    return { ...view, operators, flows: view.flows.toReversed(), clocks: view.clocks.toReversed() };
  }
}

/**
 * What must hold for every graph that `build` makes from a value of `settings`, as one fast-check
 * property each. Only `compiles` minds a rejected plan; a throw from `build` fails them all.
 */
export function compileProperties<T>(
  settings: Arbitrary<T>,
  build: (settings: T) => Graph,
  options?: CompileOptions,
): Readonly<Record<CompileInvariant, IProperty<[T]>>> {
  const forAll = (check: (plan: ExecutionPlan, value: T, graph: Graph) => void): IProperty<[T]> =>
    fc.property(settings, (value) => {
      const graph = build(value);
      check(compile(graph, options), value, graph);
    });
  return {
    compiles: forAll((plan) => void plan.requireNoErrors()),
    repeatable: forAll((plan, value) => {
      assertSamePlan(plan, compile(build(value), options), 'building twice gives two plans');
    }),
    ignoresAuthoringOrder: forAll((plan, _, graph) => {
      assertSamePlan(plan, compile(new Reversed(graph), options), 'the order of authoring matters');
    }),
    topological: forAll((plan) => {
      const { flows, inputs, outputs } = plan.graph();
      for (const flow of flows.filter(({ feedback }) => !feedback)) {
        const [from, to] = [outputs[flow.output], inputs[flow.input]];
        assert(from.operator < to.operator, `${to.path} is planned before ${from.path}`);
      }
    }),
    depthsAboveFloors: forAll((plan) => {
      for (const { path, depth, evidence } of plan.graph().inputs) {
        assert(
          !plan.ok() || depth >= evidence.floor,
          `${path} has depth ${depth}, below its floor`,
        );
      }
    }),
  };
}
