import type { ExecutionPlan } from '@hsdk/compile';
import { createLogger } from '@hsdk/diagnostics';
import type { ParamServer } from '@hsdk/service/params';

/** Lets `hsdk param` reach a run that has parameters. The run goes ahead even if that cannot be done. */
export async function openParamServer(plan: ExecutionPlan): Promise<ParamServer | undefined> {
  const hasParams = plan.graph().operators.some(({ params }) => params.length > 0);
  if (!hasParams || process.platform === 'win32') return undefined;
  const { serveParams } = await import('@hsdk/service/params');
  return serveParams(plan).catch((error) => {
    createLogger({}).warn(`hsdk param cannot reach this run: ${error.message}`);
    return undefined;
  });
}
