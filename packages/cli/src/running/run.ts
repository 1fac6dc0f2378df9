import type { ExecutionPlan } from '@hsdk/compile';
import { checkNotInput } from '@hsdk/files';
import { SimulatedClock } from '@hsdk/graph';
import { type RunOptions, runAsync } from '@hsdk/runtime';
import { CommandError, usageError } from '../failure/command-error.ts';
import type { RunFlags } from '../flags.ts';
import { loaderExecArgv } from '../loader/install.ts';
import { compilePipeline, logProblems } from '../pipeline/load.ts';
import { reserveStdout } from '../terminal/streams.ts';
import { transportsFor } from '../topics/transports.ts';
import { devicesFor } from './devices.ts';
import { closeFoxglove, serveFoxglove } from './foxglove.ts';
import { openInstruments } from './instruments.ts';
import { openParamServer } from './param-server.ts';
import { recorders } from './record.ts';
import { watch } from './watch.ts';

function simulatedClocks(plan: ExecutionPlan): RunOptions['clocks'] {
  const clocks = plan.graph().clocks.map(({ name, epochNs }) => {
    return [name, new SimulatedClock(epochNs === null ? {} : { epochNs: BigInt(epochNs) })];
  });
  return Object.fromEntries(clocks);
}

/** The options of the run that the flags ask for. */
function runOptions(plan: ExecutionPlan, flags: RunFlags): RunOptions {
  return {
    signalPolicy: 'managed',
    duration: flags.duration,
    strict: flags.strict,
    workerExecArgv: loaderExecArgv,
    clocks: flags.simulated ? simulatedClocks(plan) : undefined,
  };
}

/** Loads, compiles and runs a pipeline. */
export async function runPipeline(file: string, flags: RunFlags): Promise<void> {
  if (flags.json) reserveStdout();
  if (flags.logFormat) process.env.HSDK_LOG_FORMAT = flags.logFormat;
  if (flags.patience && !flags.metrics) throw usageError('--patience needs --metrics PORT');
  // A flight recorder writes files of its own in a folder, which earlier runs may have made.
  for (const output of [flags.keepLast ? undefined : flags.record, flags.trace]) {
    if (output !== undefined) checkNotInput(output, [file, ...(flags.config ?? [])]);
  }
  const observers = await recorders(flags);
  const plan = await compilePipeline(file, flags);
  logProblems(plan);
  if (!plan.ok()) throw new CommandError(`${file} was rejected, and did not run`);
  const devices = await devicesFor(plan);
  const transports = await transportsFor((plan.graph().endpoints ?? []).map(({ uri }) => uri));
  const foxglove = await serveFoxglove(plan, flags);
  try {
    const instruments = await openInstruments(plan, flags);
    observers.push(...(instruments?.observers ?? []), ...(foxglove ? [foxglove.observer] : []));
    const params = await openParamServer(plan);
    const session = runAsync(plan, { ...runOptions(plan, flags), observers, devices, transports });
    for (const server of [instruments, foxglove, params]) server?.attach(session);
    process.exitCode = await watch(plan, session, flags, instruments);
  } finally {
    if (foxglove) await closeFoxglove(foxglove);
  }
}
