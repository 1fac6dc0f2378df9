import type { PlanGraph } from '@hsdk/compile';
import { createLogger, describeValue, hasHiddenUrl, suggest } from '@hsdk/diagnostics';
import { applyParamTexts } from '@hsdk/graph/add-on';
import type { RunSession } from '@hsdk/runtime';
import type { Request } from './protocol.ts';

type Change = readonly [name: string, text: string];

/** Logs the values in force as a plan writes them, and so without a secret. */
function logChanges(session: RunSession, operator: string, changes: readonly Change[]): void {
  const log = createLogger({ operator });
  const { params } = session.stats().operators[operator];
  for (const name of new Set(changes.map(([name]) => name))) {
    log.info(
      { parameter: name },
      `hsdk param set ${operator}.${name} to ${params?.[name] ?? '(hidden)'}`,
    );
  }
}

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
    const result = await applyParamTexts(changes, (values) => session.updateParams(path, values));
    const refusal = result.ok ? undefined : result.error.message;
    if (refusal) return done.length > 0 ? `${refusal} (${done.join(' and ')} did change)` : refusal;
    logChanges(session, path, changes);
    done.push(path);
  }
  return undefined;
}
