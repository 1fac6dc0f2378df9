import { createLogger, type Result } from '@hsdk/diagnostics';
import type { Receipt } from '../lifecycle/supervisor.ts';
import type { RunSession } from './run-session.ts';

/**
 * `updateParams` for a person's edit, which is logged with the tool that made it. The values are
 * logged as a plan writes them, and so without a secret.
 * @internal
 */
export async function editParams(
  session: RunSession,
  operator: string,
  values: Readonly<Record<string, unknown>>,
  tool: string,
): Promise<Result<Receipt>> {
  const result = await session.updateParams(operator, values);
  if (!result.ok) return result;
  const log = createLogger({ operator });
  const { params } = session.stats().operators[operator];
  for (const name of Object.keys(values)) {
    const value = params?.[name] ?? '(hidden)';
    log.info({ parameter: name }, `${tool} set ${operator}.${name} to ${value}`);
  }
  return result;
}
