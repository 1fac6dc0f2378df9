import type { Diagnostic } from '@hsdk/diagnostics';
import type { GraphOrigin } from '@hsdk/graph/backend';
import { hash } from '#hash';
import type { Draft } from '../draft/draft.ts';
import type { ExecutionPlan, PlanBindings } from '../execution-plan.ts';
import type { PlanGraph } from '../plan-graph.ts';
import { CompileError } from './compile-error.ts';
import { planJson } from './document.ts';
import { toPlanGraph } from './records.ts';

class Plan implements ExecutionPlan {
  readonly #graph: PlanGraph;
  readonly #diagnostics: readonly Diagnostic[];
  readonly #bindings: PlanBindings;
  #digest: string | undefined;

  constructor(graph: PlanGraph, diagnostics: readonly Diagnostic[], bindings: PlanBindings) {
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
    return planJson(this.#graph, this.#diagnostics);
  }

  digest(): string {
    this.#digest ??= hash(this.json());
    return this.#digest;
  }

  bindings(): PlanBindings {
    return this.#bindings;
  }
}

/** Makes the plan. It keeps nothing of the draft, so the instances that were built can go. */
export function sealPlan(draft: Draft, origin: GraphOrigin | undefined): ExecutionPlan {
  const { freeze } = Object;
  const operators = draft.operators.map(({ view: { blueprint, site }, signature }) =>
    freeze({ blueprint, signature, site }),
  );
  const clocks = draft.clocks.map(({ source }) => source);
  const bindings = freeze({
    operators: freeze(operators),
    clocks: freeze(clocks),
    origin,
    options: freeze(draft.settings),
  });
  return new Plan(toPlanGraph(draft), freeze(draft.problems.sorted()), bindings);
}
