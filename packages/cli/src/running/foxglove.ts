import type { ExecutionPlan } from '@hsdk/compile';
import type { FoxgloveServer } from '@hsdk/mcap';
import { loadAddOn } from '../add-ons.ts';
import { usageError } from '../failure/command-error.ts';
import type { RunFlags } from '../flags.ts';
import { printLog } from '../terminal/streams.ts';

/** Opens the server that `--foxglove` asks for, if it was given. */
export async function serveFoxglove(
  plan: ExecutionPlan,
  { foxglove: port, foxgloveOrigin: origins }: RunFlags,
): Promise<FoxgloveServer | undefined> {
  if (port === undefined && origins) throw usageError('--foxglove-origin needs --foxglove PORT');
  if (port === undefined) return undefined;
  const { openFoxglove } = await loadAddOn<typeof import('@hsdk/mcap')>('@hsdk/mcap', '--foxglove');
  const server = await openFoxglove(plan, { port, origins });
  printLog(`foxglove: ${server.url}`);
  return server;
}

/** Closes it, and says what its viewers have missed. */
export async function closeFoxglove(server: FoxgloveServer): Promise<void> {
  await server.close();
  const { sent, dropped } = server.stats();
  if (dropped > 0) printLog(`foxglove: viewers got ${sent} samples, and missed ${dropped}`);
}
