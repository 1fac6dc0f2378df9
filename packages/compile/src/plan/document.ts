import type { Diagnostic } from '@hsdk/diagnostics';
import type { PlanGraph } from '../plan-graph.ts';

/** Names the layout of a plan's JSON. It changes when older readers could misread it. */
export const planFormat = 'hsdk-plan/1';

/** What `json()` holds. */
export interface PlanDocument extends PlanGraph {
  readonly format: typeof planFormat;
  readonly diagnostics: readonly Omit<Diagnostic, 'detail'>[];
}

/** A plan as text. It is canonical because each record is always built with its keys in one order. */
export function planJson(graph: PlanGraph, problems: readonly Diagnostic[]): string {
  const diagnostics = problems.map(({ detail: _, ...record }) => record);
  const document: PlanDocument = { format: planFormat, ...graph, diagnostics };
  return JSON.stringify(document);
}
