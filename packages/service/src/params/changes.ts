import type { PlanGraph } from '@hsdk/compile';
import { describeValue, hasHiddenUrl, suggest } from '@hsdk/diagnostics';
import { applyParamTexts } from '@hsdk/graph/add-on';
import { editParams, type RunSession } from '@hsdk/runtime';
import type { Request } from './protocol.ts';

type Change = readonly [name: string, text: string];

/** Applies changes an operator at a time, up to the first that is refused. Gives the reason for that. */
export async function applyChanges(
  { operators }: PlanGraph,
  session: RunSession | undefined,
  set: NonNullable<Request['set']>,
): Promise<string | undefined> {
  if (session === undefined) return 'the run has not started yet';
  const known = new Map(
    operators.flatMap(({ path, params }) =>
      params.map(({ name }) => [`${path}.${name}`, { path, name }]),
    ),
  );
  const byOperator = new Map<string, Change[]>();
  for (const [given, text] of set) {
    const param = known.get(given);
    if (!param)
      return `there is no parameter ${describeValue(given)}${suggest(given, [...known.keys()])}`;
    if (hasHiddenUrl(text))
      return `only the start of a URL is shown; give ${given} the whole of it`;
    byOperator.set(param.path, [...(byOperator.get(param.path) ?? []), [param.name, text]]);
  }
  const done: string[] = [];
  for (const [path, changes] of byOperator) {
    const result = await applyParamTexts(changes, (values) =>
      editParams(session, path, values, 'hsdk param'),
    );
    const refusal = result.ok ? undefined : result.error.message;
    if (refusal) return done.length > 0 ? `${refusal} (${done.join(' and ')} did change)` : refusal;
    done.push(path);
  }
  return undefined;
}
