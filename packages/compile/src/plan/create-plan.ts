import type { Diagnostic } from '@hsdk/diagnostics';
import type { GraphOrigin } from '@hsdk/graph/backend';
import { paramCell } from '@hsdk/graph/backend';
import { hash } from '#hash';
import type { Draft } from '../draft/draft.ts';
import type { ExecutionPlan, OperatorBinding, PlanBindings } from '../execution-plan.ts';
import type { PlanGraph } from '../plan-graph.ts';
import { CompileError } from './compile-error.ts';
import { planJson } from './document.ts';
import { foldDiagnostic, foldStages } from './fold.ts';
import { toPlanGraph } from './to-plan-graph.ts';

class Plan implements ExecutionPlan {
  readonly #graph: PlanGraph;
  readonly #diagnostics: readonly Diagnostic[];
  readonly #bindings: PlanBindings;
  readonly #json: () => string;
  #digest: string | undefined;

  constructor(
    graph: PlanGraph,
    diagnostics: readonly Diagnostic[],
    bindings: PlanBindings,
    json = (): string => planJson(graph, diagnostics),
  ) {
    this.#json = json;
    this.#graph = graph;
    this.#diagnostics = diagnostics;
    this.#bindings = bindings;
    Object.freeze(this);
  }

  ok(): boolean {
    return this.#diagnostics.every(({ severity }) => severity !== 'error');
  }

  diagnostics(): readonly Diagnostic[] {
    return this.#diagnostics;
  }

  requireNoErrors(): ExecutionPlan {
    if (this.ok()) return this;
    throw new CompileError(this.#diagnostics, this.#graph);
  }

  graph(): PlanGraph {
    return this.#graph;
  }

  json(): string {
    return this.#json();
  }

  digest(): string {
    this.#digest ??= hash(this.json());
    return this.#digest;
  }

  bindings(): PlanBindings {
    return this.#bindings;
  }
}

function hasNumericSecret({ params }: Draft['operators'][number]['built']): boolean {
  return params.some(({ member }) => {
    if (!member.sensitive) return false;
    const value = paramCell(member).current?.value;
    return typeof value !== 'string' || !/\p{L}/u.test(value) || Number.isFinite(Number(value));
  });
}

/** Makes the plan. It keeps nothing of the draft, so the instances that were built can go. */
export function createPlan(draft: Draft, origin: GraphOrigin | undefined): ExecutionPlan {
  const { freeze } = Object;
  const operators = draft.operators.map(({ view: { blueprint, site }, signature, built }) =>
    freeze({ blueprint, signature, site, hasNumericSecret: hasNumericSecret(built) }),
  );
  const clocks = draft.clocks.map(({ source }) => source);
  const bindings = freeze({
    operators: freeze(operators),
    clocks: freeze(clocks),
    origin,
    options: freeze(draft.settings),
  });
  const plan = new Plan(toPlanGraph(draft), freeze(draft.problems.sorted()), bindings);
  return draft.operators.some(({ part }) => part) ? withStagesFolded(plan) : plan;
}

/** Shows each replicated stage as one operator, with its first replica's diagnostics. */
function withStagesFolded(plan: ExecutionPlan): ExecutionPlan {
  const { freeze } = Object;
  const parts = plan.graph();
  const { graph, operators: ids } = foldStages(parts);
  const diagnostics = plan
    .diagnostics()
    .filter(({ source }) => !parts.operators[source.operator ?? -1]?.part?.index)
    .map((diagnostic) => foldDiagnostic(diagnostic, parts));
  const operators: OperatorBinding[] = [];
  for (const { id, part } of parts.operators) {
    if (!part || part.role === 'replica') operators[ids[id]] ??= plan.bindings().operators[id];
  }
  // It gives the folded plan's JSON, which is all that is ever saved or compared.
  const expanded = new Plan(parts, plan.diagnostics(), plan.bindings(), () => folded.json());
  const bindings = freeze({ ...plan.bindings(), operators: freeze(operators), expanded });
  const folded: ExecutionPlan = new Plan(graph, freeze(diagnostics), bindings);
  return folded;
}
