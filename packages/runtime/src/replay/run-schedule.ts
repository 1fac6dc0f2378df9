import type { ExecutionPlan } from '@hsdk/compile';
import {
  createDiagnostic,
  type Diagnostic,
  DiagnosticLog,
  describeThrown,
} from '@hsdk/diagnostics';
import type { Stage } from '@hsdk/graph';
import { startupStages } from '@hsdk/graph/backend';
import { platform } from '#platform';
import type { Host } from '../kernel/host.ts';
import { Node } from '../kernel/node.ts';
import { Scheduler } from '../kernel/scheduler.ts';
import { Secrets } from '../lifecycle/secrets.ts';
import { Audience } from '../observe/audience.ts';
import { memoryNeededBy } from '../session/devices/devices.ts';
import { rebuild } from '../session/partition/rebuild.ts';
import { RunClock } from '../time/run-clock.ts';
import type { Schedule, ScheduledStep } from './schedule.ts';
import { ScheduledOperator } from './scheduled-operator.ts';

/** How long the thread is kept before the event loop gets a turn. */
const SLICE_MS = 20;
/** The steps between two readings of the system clock, for as long as they take under 1 ms in all. */
const QUICK_STRIDE = 16;
const CLEANUP: readonly Stage[] = ['stop', 'release'];
const NO_DEVICE =
  'An exact replay has no device. Feed the recording to a fresh run (hsdk replay --fresh), or replay only an operator on the host.';

/**
 * Runs some of a plan's operators as a schedule says, on this thread and one step at a time, with
 * their hooks before and after. Gives what went wrong outside their activations.
 */
export async function runSchedule(
  plan: ExecutionPlan,
  schedule: Schedule,
  signal?: AbortSignal,
): Promise<readonly Diagnostic[]> {
  const log = new DiagnosticLog();
  const operators = build(plan.requireNoErrors(), schedule, log);
  const all = [...operators.values()];
  const goesOn = (): boolean => !log.hasErrors && !signal?.aborted;
  const abort = (): void => {
    for (const operator of all) operator.abort();
  };
  signal?.addEventListener('abort', abort);
  try {
    for (const stage of startupStages) {
      for (const operator of all) if (goesOn()) await operator.runStage(stage);
    }
    let [sliceEndMs, readMs, untilReading] = [0, 0, 1];
    while (goesOn()) {
      const step = schedule.next();
      if (step === undefined) break;
      const pending = take(step, operators.get(step.operator) as ScheduledOperator);
      if (pending) await pending;
      if (--untilReading > 0) continue;
      const nowMs = performance.now();
      untilReading = nowMs - readMs < 1 ? QUICK_STRIDE : 1;
      readMs = nowMs;
      if (nowMs < sliceEndMs) continue;
      await new Promise<void>((resolve) => platform.nextTurn(resolve));
      sliceEndMs = performance.now() + SLICE_MS;
    }
  } finally {
    signal?.removeEventListener('abort', abort);
    for (const stage of CLEANUP)
      for (const operator of all.toReversed()) await operator.runStage(stage);
  }
  return log.records();
}

function take(step: ScheduledStep, operator: ScheduledOperator): Promise<void> | undefined {
  switch (step.kind) {
    case 'param':
      return void operator.assign(step.name, step.value);
    case 'teardown':
    case 'startup':
      return runStages(operator, step.kind === 'startup' ? startupStages : CLEANUP);
    default:
      return operator.activate(step);
  }
}

async function runStages(operator: ScheduledOperator, stages: readonly Stage[]): Promise<void> {
  for (const stage of stages) if (!(await operator.runStage(stage))) return;
}

function build(
  plan: ExecutionPlan,
  schedule: Schedule,
  log: DiagnosticLog,
): Map<number, ScheduledOperator> {
  const graph = plan.graph();
  const host: Host = {
    secrets: new Secrets(),
    report: (diagnostic) => void log.add(diagnostic),
    requestEnd(): void {},
    follow: (promise, resolved, rejected) => void promise.then(resolved, rejected),
  };
  const audience = new Audience();
  audience.seats.push({
    observer: { published: (publication) => schedule.published(publication) },
    fail: (error) =>
      log.add(createDiagnostic('RUNTIME_OBSERVER_FAILED', { detail: describeThrown(error) })),
  });
  // A node needs these, but they are never started.
  const scheduler = new Scheduler(false, graph.operators.length);
  const clock = new RunClock(undefined, scheduler);
  const operators = new Map<number, ScheduledOperator>();
  for (const id of schedule.operators) {
    const binding = plan.bindings().operators[id];
    const rebuilt = rebuild(graph.operators[id], binding, host);
    if (rebuilt === undefined) continue;
    const parts = { plan: graph.operators[id], built: rebuilt.built, site: binding.site };
    const node = new Node({ ...parts, clock, scheduler, host });
    if (memoryNeededBy(node)) {
      node.report('RUNTIME_RESOURCE_UNAVAILABLE', { message: NO_DEVICE });
      break;
    }
    const operator = new ScheduledOperator(node, schedule);
    operator.bindPorts(graph, rebuilt, audience);
    operators.set(id, operator);
  }
  return operators;
}
