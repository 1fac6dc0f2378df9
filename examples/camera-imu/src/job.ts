import { compile, type ExecutionPlan } from '@hsdk/compile';
import {
  isAutomaticDiagnosticLoggingEnabled,
  logDiagnostics,
  RuntimeError,
  setAutomaticDiagnosticLoggingEnabled,
} from '@hsdk/diagnostics';
import { openOutput } from '@hsdk/files';
import { Graph, SimulatedClock } from '@hsdk/graph';
import type { Inspector } from '@hsdk/inspector';
import { exitCodeOf, runAsync } from '@hsdk/runtime';
import { addFusion, type FusionOptions } from './fusion.ts';
import { Tally } from './operators/score.ts';
import { misuse } from './recording/inspect.ts';
import type { Recording } from './recording/layout.ts';
import { addRecording } from './recording/recording.ts';
import { addRig } from './rig/rig.ts';
import { formatSummary } from './summary.ts';

/** The job on simulated time, so as fast as it can go: on a recording, or else on the rig. */
export function cameraImuGraph(recording?: Recording, options?: FusionOptions): Graph {
  const graph = new Graph('camera-imu', { defaultClock: new SimulatedClock() });
  addFusion(graph, recording ? addRecording(graph, recording) : addRig(graph), options);
  return graph;
}

/** How a job ended. */
export interface JobResult {
  /** 0, or 130 if it was interrupted. */
  readonly exitCode: number;
  readonly summary: string;
}

/** Opens the inspector for a plan. The caller closes it. */
export type Inspect = (plan: ExecutionPlan) => Promise<Inspector>;

/** Compiles and runs a graph. A fault in a file is thrown as its own short message. */
export async function runGraph(graph: Graph, tally: Tally, inspect?: Inspect): Promise<JobResult> {
  const plan = compile(graph);
  const inspector = await inspect?.(plan);
  const wasLogging = isAutomaticDiagnosticLoggingEnabled();
  setAutomaticDiagnosticLoggingEnabled(false);
  const session = runAsync(plan, {
    signalPolicy: 'managed',
    observers: inspector && [inspector.observer],
  });
  inspector?.attach(session);
  const state = await session.wait();
  setAutomaticDiagnosticLoggingEnabled(wasLogging);
  const diagnostics = session.diagnostics();
  const inFile = diagnostics
    .map((it) => it.detail?.error)
    .find((it) => /^(CSV|BAG)_/.test(it?.token ?? ''));
  if (inFile) throw new RuntimeError('CodecError', inFile.message);
  logDiagnostics(diagnostics, plan.graph());
  if (state === 'failed') throw new RuntimeError('Failure', 'the run failed');
  return {
    exitCode: exitCodeOf(state),
    summary: formatSummary(tally, session.stats()),
  };
}

/**
 * Runs the graph that `build` makes with `addFusion`, and throws if that fails. The poses go to a
 * draft, which becomes `out` only if the whole run succeeds. A file that is there needs `overwrite`.
 */
export async function runJob(
  build: (options: FusionOptions) => Graph | Promise<Graph>,
  out?: string,
  overwrite = false,
): Promise<JobResult> {
  const tally = new Tally();
  const options = { overwrite, draft: true, overwriteOption: '--overwrite' };
  const draft = out === undefined ? undefined : openOutput(out, options);
  try {
    const result = await runGraph(await build({ tally, out: draft?.path }), tally);
    if (result.exitCode !== 0) {
      const notice = draft?.keep();
      if (notice !== undefined) console.error(notice);
      return result;
    }
    if (tally.staleFrames === tally.frames) {
      throw misuse('no frame was captured while the IMU ran; are the files of one recording?');
    }
    await draft?.commit();
    return result;
  } finally {
    draft?.discard();
  }
}
