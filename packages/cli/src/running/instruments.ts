import type { ExecutionPlan } from '@hsdk/compile';
import { escapeControls, formatBytes } from '@hsdk/diagnostics';
import type { Timings } from '@hsdk/inspector';
import type { ObserverSpec, RunSession } from '@hsdk/runtime';
import type { RunFlags } from '../flags.ts';
import { printLog } from '../terminal/streams.ts';

/** What `--inspect`, `--metrics`, `--trace` and `--timings` add to a run. */
export interface Instruments {
  readonly observers: readonly ObserverSpec[];
  attach(session: RunSession): void;
  timings(): Timings;
  /** Ends the trace and the page. On a terminal, the page of a run that ended by itself stays. */
  close(): Promise<void>;
}

/** Opens what the flags ask for, if they ask for any. */
export async function openInstruments(
  plan: ExecutionPlan,
  { inspect, inspectPort, metrics: address, patience, trace: file, timings, overwrite }: RunFlags,
): Promise<Instruments | undefined> {
  if (!inspect && !address && !timings && file === undefined) return undefined;
  const { measureTimings, openInspector, openTrace } = await import('@hsdk/inspector');
  const inspector = inspect ? await openInspector(plan, { port: inspectPort }) : undefined;
  const timer = inspector ?? measureTimings(plan);
  const service = address && (await import('@hsdk/service'));
  const metrics = await service?.serveMetrics(plan, { ...address, patience, timer });
  // Last, so that a port that is taken leaves no file behind.
  const trace = file === undefined ? undefined : openTrace(plan, file, { overwrite });
  if (inspector) printLog(`inspector: ${inspector.url}`);
  if (metrics) printLog(`metrics: ${metrics.url}/metrics`);
  return {
    observers: trace ? [timer.observer, trace.observer] : [timer.observer],
    attach(session): void {
      inspector?.attach(session);
      metrics?.attach(session);
    },
    timings: timer.timings,
    async close(): Promise<void> {
      try {
        const { path = '', bytes = 0, truncated } = trace?.close() ?? {};
        if (bytes > 0) {
          const limit = truncated ? ', its limit, so the end of the run is missing' : '';
          printLog(
            `trace: ${escapeControls(path)}, ${formatBytes(bytes)}${limit}; open it at https://ui.perfetto.dev`,
          );
        }
        await inspector?.linger(printLog);
      } finally {
        await Promise.all([inspector?.close(), metrics?.close()]);
      }
    },
  };
}
