import { paramCell } from '@hsdk/graph/backend';
import type { Draft } from '../draft/draft.ts';

/** Warns of each mutable parameter that shaped the plan, where a later value would go unheeded. */
export function checkParameters({ operators, problems }: Draft): void {
  for (const operator of operators) {
    for (const { name, member } of operator.built.params) {
      if (member.mutable === undefined || !paramCell(member).read) continue;
      const message = `${operator.path}.${name} may change during a run, but setup() or contract() has read it.`;
      problems.report('GRAPH_PARAMETER_FIXED_BY_PLAN', operator, message, { provided: name });
    }
  }
}
