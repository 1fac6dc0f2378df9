import { type ExecutionPlan, expandedPlan, foldDiagnostic } from '@hsdk/compile';
import {
  createDiagnostic,
  type Diagnostic,
  type DiagnosticDetail,
  DiagnosticLog,
  describeThrown,
} from '@hsdk/diagnostics';
import { type Stage, startupStages } from '@hsdk/graph';
import { paramCell } from '@hsdk/graph/backend';
import { memoryNeededBy } from '../kernel/device.ts';
import type { Hooks } from '../kernel/hooks.ts';
import type { Host } from '../kernel/host.ts';
import type { Node } from '../kernel/node.ts';
import { describeFailure } from '../kernel/outcome.ts';
import { RunStatus } from '../kernel/run-status.ts';
import { Scheduler } from '../kernel/scheduler.ts';
import { rebuild } from '../lifecycle/rebuild.ts';
import { Secrets } from '../lifecycle/secrets.ts';
import { Stages } from '../lifecycle/stages.ts';
import { PublicationRecord } from '../observe/publication.ts';
import { RunClock } from '../time/run-clock.ts';
import type { Schedule, ScheduledActivation } from './schedule.ts';
import { createScheduledNode, type ScheduledTrigger } from './scheduled-node.ts';

const CLEANUP: readonly Stage[] = ['stop', 'release'];
const NO_DEVICE =
  'An exact replay has no device. Feed the recording to a fresh run (hsdk replay --fresh), or replay only an operator on the host.';

/**
 * Runs some of a plan's operators as a schedule says, on this thread and one step at a time, with
 * their hooks before and after. Returns the diagnostics of failures outside activations.
 */
export async function runSchedule(
  plan: ExecutionPlan,
  schedule: Schedule,
  signal?: AbortSignal,
): Promise<readonly Diagnostic[]> {
  return new ScheduledRun(expandedPlan(plan.requireNoErrors()), schedule, signal).run();
}

/** Gives the scheduler one step of a schedule each time that it has nothing to run. */
class ScheduledRun implements Host {
  readonly secrets = new Secrets();
  readonly status: RunStatus;
  private readonly log = new DiagnosticLog();
  private readonly scheduler: Scheduler;
  private readonly stages: Stages[] = [];
  /** By operator: a failed startup that a later step may retry, as its restart policy did. */
  private readonly startupFailures: (DiagnosticDetail | undefined)[] = [];
  /** By operator: the teardowns since its last startup, each of which began one attempt. */
  private readonly attempts: number[] = [];
  /** The activation that is under way, and how it has failed. */
  private activation: ScheduledActivation | undefined;
  private failure: Diagnostic | undefined;

  constructor(
    private readonly plan: ExecutionPlan,
    private readonly schedule: Schedule,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.status = new RunStatus(plan);
    this.scheduler = new Scheduler(plan.graph(), false);
    for (const id of schedule.operators) if (!this.log.hasErrors) this.add(id);
  }

  /** The failure of an activation is not logged: it is passed to `schedule.ended()`. */
  report(diagnostic: Diagnostic): void {
    if (diagnostic.token === 'RUNTIME_EMIT_UNCHECKED') this.failure ??= diagnostic;
    else if (diagnostic.token !== 'RUNTIME_OPERATOR_CALLBACK_FAILED') this.log.add(diagnostic);
  }

  requestEnd(): void {}

  async run(): Promise<readonly Diagnostic[]> {
    const { scheduler, signal } = this;
    const nodes = scheduler.tasks.map(({ node }) => node);
    const abort = (): void => {
      for (const node of nodes) node.calls.abort();
    };
    signal?.addEventListener('abort', abort);
    try {
      for (const stage of startupStages) {
        for (const node of nodes) if (this.canContinue()) await this.runStages(node, [stage]);
      }
      for (const node of nodes) node.resume();
      await this.runSteps();
    } finally {
      scheduler.stop();
      signal?.removeEventListener('abort', abort);
      for (const stage of [...CLEANUP, 'dispose'] as const) {
        for (const node of nodes.toReversed()) await this.runStages(node, [stage]);
      }
    }
    return this.log.records().map((it) => foldDiagnostic(it, this.plan.graph()));
  }

  private canContinue(): boolean {
    return !this.log.hasErrors && !this.signal?.aborted;
  }

  private runSteps(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.scheduler.onIdle = () => {
        try {
          if (!this.advance()) resolve();
        } catch (error) {
          this.scheduler.stop();
          reject(error);
        }
      };
      this.scheduler.start();
    });
  }

  /** Ends the last step, and begins the next. False if there is none. */
  private advance(): boolean {
    const { scheduler, schedule, activation } = this;
    if (activation !== undefined) {
      const { state, calls } = scheduler.nodes[activation.operator];
      if (state.isPending && activation.interrupted) calls.abort();
      if (state.isPending) return true;
      const { failure } = this;
      this.activation = undefined;
      this.failure = undefined;
      schedule.ended(failure && foldDiagnostic(failure, this.plan.graph()));
    }
    for (let step = this.nextStep(); step !== undefined; step = this.nextStep()) {
      const node = scheduler.nodes[step.operator];
      if (step.kind === 'param') {
        const { name, value } = step;
        const param = node.built.params.find((it) => it.name === name);
        if (param) paramCell(param.member).current = { value };
        continue;
      }
      if ('time' in step) {
        const failure = this.startupFailures[step.operator];
        if (failure) {
          node.report('RUNTIME_LIFECYCLE_CALLBACK_FAILED', failure);
          continue;
        }
        this.activation = step;
        this.status.stopping = step.stopping === true;
        if (step.cutShort) this.status.noteCutShort();
        (node.trigger as ScheduledTrigger).setNext(step);
      } else {
        scheduler.block();
        const done = step.kind === 'startup' ? this.startAgain(node) : this.tearDown(node);
        void done.then(() => scheduler.unblock());
      }
      return true;
    }
    scheduler.stop();
    return false;
  }

  private nextStep(): ReturnType<Schedule['next']> {
    return this.canContinue() ? this.schedule.next() : undefined;
  }

  private tearDown(node: Node): Promise<void> {
    const { id } = node.plan;
    this.attempts[id] = (this.attempts[id] ?? 0) + 1;
    return this.runStages(node, CLEANUP);
  }

  /** Takes at most as many attempts as the scheduled run did. */
  private async startAgain(node: Node): Promise<void> {
    const { id } = node.plan;
    for (let left = this.attempts[id] ?? 1; left > 0 && this.canContinue(); left--) {
      this.startupFailures[id] = undefined;
      await this.runStages(node, startupStages);
      if (this.startupFailures[id] === undefined) break;
      await this.runStages(node, CLEANUP);
    }
    this.attempts[id] = 0;
  }

  /** Runs stages up to the first that fails, and reports that unless a restart policy covers it. */
  private async runStages(node: Node, stages: readonly Stage[]): Promise<void> {
    const { id, restart } = node.plan;
    for (const stage of stages) {
      const isRetried = restart !== null && startupStages.some((it) => it === stage);
      if (isRetried && this.startupFailures[id]) return;
      if (stage === 'stop') node.calls.abort();
      if (stage === startupStages[0]) node.calls.renew();
      const failures = await this.stages[id].run(stage);
      if (isRetried) this.startupFailures[id] = failures[0];
      else for (const it of failures) node.report('RUNTIME_LIFECYCLE_CALLBACK_FAILED', it);
      if (failures.length > 0) return;
    }
  }

  private add(id: number): void {
    const { scheduler, schedule } = this;
    const graph = this.plan.graph();
    const binding = this.plan.bindings().operators[id];
    const rebuilt = rebuild(graph.operators[id], binding, this);
    if (rebuilt === undefined) return;
    for (const param of rebuilt.built.secrets) this.secrets.add(paramCell(param).current?.value);
    for (const { member } of rebuilt.built.params)
      this.secrets.addUrls(paramCell(member).current?.value);
    const parts = {
      plan: graph.operators[id],
      built: rebuilt.built,
      site: binding.site,
      // Its context reads the recorded clock, and nothing waits for this one.
      clock: new RunClock(undefined, scheduler),
      scheduler,
      host: this,
      createHooks: (node: Node) => this.hooksFor(node),
    };
    const node = createScheduledNode(graph, parts, rebuilt, schedule);
    if (memoryNeededBy(node)) node.report('RUNTIME_RESOURCE_UNAVAILABLE', { message: NO_DEVICE });
    scheduler.add(node);
    this.stages[id] = new Stages(node);
  }

  private hooksFor(node: Node): Hooks {
    const { outputs } = node.plan;
    const records = outputs.map((id) => new PublicationRecord(this.plan.graph().outputs[id]));
    return {
      published: (output, sample) => {
        const record = records[output - outputs[0]];
        record.fill(sample);
        try {
          this.schedule.published(record);
        } catch (error) {
          this.log.add(
            createDiagnostic('RUNTIME_OBSERVER_FAILED', { detail: describeThrown(error) }),
          );
        }
        record.clear();
      },
      ended: (thrown) => {
        if (thrown === undefined) return;
        const detail = { ...describeFailure(thrown.error), operation: node.completion.operation };
        this.failure = node.diagnose('RUNTIME_OPERATOR_CALLBACK_FAILED', { detail });
      },
    };
  }
}
