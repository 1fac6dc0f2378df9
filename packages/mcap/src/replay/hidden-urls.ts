import { inspect } from 'node:util';
import type { ExecutionPlan, PlannedOperator } from '@hsdk/compile';
import { createDiagnostic, type Diagnostic, hasHiddenUrl } from '@hsdk/diagnostics';
import { tokens } from '../tokens.ts';

const WHOLE = { depth: null, maxArrayLength: null, maxStringLength: null };

/** A warning, if a parameter's value holds a URL of which the recorder kept only the start. */
export function hiddenUrlWarning(
  { id, path }: PlannedOperator,
  name: string,
  value: unknown,
): Diagnostic | undefined {
  if (!hasHiddenUrl(inspect(value, WHOLE))) return undefined;
  const message = `The file holds only the start of the URL in ${path}.${name}.`;
  return createDiagnostic(tokens.REPLAY_URL_WITHHELD, {
    source: { operator: id },
    detail: { message },
  });
}

/** Such a warning for each value that these operators start with. */
export function hiddenUrlWarnings(plan: ExecutionPlan, operators: readonly number[]): Diagnostic[] {
  return operators.flatMap((id) =>
    [...plan.bindings().operators[id].blueprint.params].flatMap(
      ([name, value]) => hiddenUrlWarning(plan.graph().operators[id], name, value) ?? [],
    ),
  );
}
