import type { PlannedOperator } from '@hsdk/compile';
import { type DiagnosticDetail, fail, ok, type Result } from '@hsdk/diagnostics';
import { type Stage, startupStages } from '@hsdk/graph';
import { Endpoint } from '@hsdk/graph/backend';
import { platform } from '#platform';
import type { Node } from '../kernel/node.ts';
import { OperatorParams, type Values } from './parameters.ts';
import type { Secrets } from './secrets.ts';
import { Stages } from './stages.ts';

/** What a restart or a change of parameters gives back. */
export interface Receipt {
  /** Numbers the run's transactions; the diagnostics of a restart carry it. */
  readonly transactionId: number;
  /** Whether the operator was stopped and started again. */
  readonly restarted: boolean;
}

/** A change warns after waiting this long for a callback, which may itself be awaiting the change. */
const WARN_AFTER_MS = 5000;

type Policy = NonNullable<PlannedOperator['restart']>;

const isStartup = (stage: string | undefined): boolean => startupStages.some((it) => it === stage);

/** Applies parameter changes and restarts to one running operator, one change at a time. */
export class Supervisor {
  readonly stages: Stages;
  readonly params: OperatorParams;
  restarts = 0;
  /** Each is called as it is taken down for a restart, if it has ever run. */
  readonly onRestart: (() => void)[] = [];
  /** Settles when the last transaction that was asked for has ended. */
  idle: Promise<unknown>;
  private pendingChanges = 0;
  private draining = false;
  /** Whether its first startup failed, and was left to the restart policy. */
  private startupFailed = false;
  /** Whether its inbox had an end or a failure waiting when it was last taken down. */
  private keepsInboxEnd = false;
  private attempts = 0;
  private successesAtFailure = 0;
  /** What the last `updateParams` replaced. */
  private replaced: Values = new Map();

  constructor(
    private readonly node: Node,
    secrets: Secrets,
    fixedParams: ReadonlySet<string>,
    private readonly nextTransactionId: () => number,
    /** Resolves when startup has ended, well or not. */
    started: Promise<void>,
  ) {
    this.stages = new Stages(node);
    this.params = new OperatorParams(node, secrets, fixedParams);
    this.idle = started;
    if (node.plan.restart) node.completion.recover = (detail) => this.recover(detail);
  }

  /** Runs a stage of the run's own startup or cleanup, and returns the failures that fail the run. */
  runStage(stage: Stage): DiagnosticDetail[] | Promise<DiagnosticDetail[]> {
    const { node, stages } = this;
    if (node.plan.restart === null || !isStartup(stage)) return stages.run(stage);
    if (this.startupFailed) return [];
    return Promise.resolve(stages.run(stage)).then((failures) => {
      if (failures.length === 0 || node.state.isOver) return failures;
      this.startupFailed = true;
      node.report('RUNTIME_OPERATOR_RESTARTED', { ...failures[0], phase: 'startup' });
      return [];
    });
  }

  /** Lets the operator run after startup, or begins to retry it. */
  start(): void {
    if (this.startupFailed) this.retry();
    this.resumeUnlessChanging();
  }

  /** Ends a source. One with an inbox first works through that, unless it is down for a restart. */
  drain(): void {
    const { node } = this;
    const { status } = node.host;
    const neverStarted = this.startupFailed && this.restarts === 0;
    if (neverStarted || (status.stopping && !node.state.isEnding && this.isFinite()))
      status.noteCutShort();
    this.draining = true;
    node.inbox?.close();
    if (node.state.isEnding || (node.inbox && this.stages.isStarted)) return;
    if (this.stages.isStarted && node.trigger.requestLastTick()) return;
    node.complete();
    node.calls.abort();
  }

  /** Applies all of the values between two activations, or none of them. */
  updateParams(given: unknown): Promise<Result<Receipt>> {
    const values = this.params.check(given);
    if (!values.ok) return Promise.resolve(values);
    this.replaced = this.params.current(values.value);
    return this.apply(values.value);
  }

  /** Undoes the last `updateParams`, which another replica of its stage could not follow. */
  revert(): Promise<Result<Receipt>> {
    return this.apply(this.replaced);
  }

  private apply(values: Values): Promise<Result<Receipt>> {
    if (this.params.needRestart(values)) return this.restart(values);
    return this.transact(async (transactionId) => {
      this.params.assign(values);
      return ok({ transactionId, restarted: false });
    });
  }

  /** Stops the operator and starts it again. If that fails, it tries again with the old parameters. */
  restart(values: Values = new Map()): Promise<Result<Receipt>> {
    const { node } = this;
    if (node.built.instance instanceof Endpoint) {
      const message = `${node.path} is a topic's endpoint, which mends its link by itself; a restart would lose or repeat samples`;
      return Promise.resolve(fail('NotSupported', message));
    }
    // A source may wait for its device forever, so it is aborted. Other operators finish their call.
    if (node.isSource && node.state.isPending && !node.state.isEnding) node.calls.abort();
    return this.transact(async (transactionId) => {
      const previous = this.params.current();
      const isDown = !this.stages.isStarted;
      if (!isDown) this.keepsInboxEnd = node.inbox?.hasEnded === true;
      const [failure] = await this.stopAndStart(values);
      if (failure === undefined)
        return this.endedResult() ?? ok({ transactionId, restarted: true });
      const message = `${node.path} failed in ${failure.stage} as it restarted: ${failure.error?.message}`;
      if (isDown) {
        // The restart policy will make the next attempt.
        this.params.assign(previous);
        return fail('Failure', message);
      }
      const [restoreFailure] = await this.stopAndStart(previous);
      const detail = { ...failure, phase: 'restart', transactionId };
      if (restoreFailure === undefined && !node.state.isOver) {
        node.report('RUNTIME_RESTART_RESTORED', detail);
      } else {
        node.report('RUNTIME_LIFECYCLE_CALLBACK_FAILED', detail);
        const role = 'restoration';
        if (restoreFailure)
          node.report('RUNTIME_LIFECYCLE_CALLBACK_FAILED', { ...detail, ...restoreFailure, role });
      }
      return fail('Failure', message);
    });
  }

  /** Whether a source can end by itself. Stopping such a source cuts its stream short. */
  private isFinite(): boolean {
    const { plan, built } = this.node;
    if (built.instance instanceof Endpoint) return true;
    const isLive = plan.trigger.kind === 'onClock' || plan.trigger.kind === 'onNotified';
    return !isLive || plan.completeAfter !== null || built.instance.fractionDone !== undefined;
  }

  /** Applies the restart policy to a failed callback. Returns false if the failure is not handled. */
  private recover(detail: DiagnosticDetail): boolean {
    const { node } = this;
    const successes = node.activations - node.completion.failures;
    if (successes !== this.successesAtFailure) this.attempts = 0;
    this.successesAtFailure = successes;
    if (node.state.isOver) return false;
    const message = this.noAttemptsLeftMessage();
    if (message) {
      node.report('RUNTIME_OPERATOR_CALLBACK_FAILED', { message, ...detail });
      return true;
    }
    node.report('RUNTIME_OPERATOR_RESTARTED', detail);
    this.keepsInboxEnd = detail.operation !== 'inbox' && node.inbox?.hasEnded === true;
    this.retry();
    return true;
  }

  /** Makes one attempt under the restart policy. Other changes get their turn before the next. */
  private retry(): void {
    const { node, stages } = this;
    const { backoffNs, maxBackoffNs } = node.plan.restart as Policy;
    const { restarts } = this;
    const isDown = !stages.isStarted;
    void this.transact(async (transactionId) => {
      const receipt = ok({ transactionId, restarted: true });
      if (isDown && this.restarts > restarts) return receipt;
      // Attempts that fail at once must not block the event loop, whatever the clock and the backoff.
      if (isDown) await new Promise<void>((resolve) => platform.nextTurn(resolve));
      const waitNs = backoffNs && Math.min(backoffNs * 2 ** this.attempts, maxBackoffNs);
      this.attempts++;
      const [failure] = await this.stopAndStart(new Map(), waitNs);
      // A device that is still gone as the run ends does not fail the run.
      if (failure === undefined || (node.state.isOver && isStartup(failure.stage))) return receipt;
      const message = node.state.isOver ? undefined : this.noAttemptsLeftMessage();
      if (node.state.isOver || message) {
        const detail = { ...failure, phase: 'restart', transactionId, message };
        node.report('RUNTIME_LIFECYCLE_CALLBACK_FAILED', detail);
      } else {
        this.retry();
      }
      return receipt;
    });
  }

  /** Undefined while the restart policy allows another attempt. */
  private noAttemptsLeftMessage(): string | undefined {
    const { attempts } = this.node.plan.restart as Policy;
    if (attempts === null || this.attempts < attempts) return undefined;
    return `${this.node.path} has used up its restarts (attempts: ${attempts}).`;
  }

  private resumeUnlessChanging(): void {
    if (this.pendingChanges === 0) this.node.resume();
  }

  /** Pauses the operator from this moment until `work` is done. Its queues keep what they get. */
  private transact(work: (id: number) => Promise<Result<Receipt>>): Promise<Result<Receipt>> {
    const { node } = this;
    this.pendingChanges++;
    node.pause();
    const release = node.calls.holdSimulation();
    const warning = setTimeout(() => this.reportHeld(), WARN_AFTER_MS);
    const done = this.idle.then(async () => {
      await node.completion.settled();
      clearTimeout(warning);
      const result = this.endedResult() ?? (await work(this.nextTransactionId()));
      node.completion.down = !this.stages.isStarted;
      this.pendingChanges--;
      release();
      this.resumeUnlessChanging();
      return result;
    });
    this.idle = done;
    return done;
  }

  private reportHeld(): void {
    const { node, stages } = this;
    const operation = stages.current ?? (node.state.isBusy ? node.completion.operation : undefined);
    // It may only be waiting out the backoff of an earlier restart.
    if (operation || !node.scheduler.running) node.report('RUNTIME_CHANGE_HELD', { operation });
  }

  private async stopAndStart(values: Values, backoffNs = 0): Promise<DiagnosticDetail[]> {
    const { node, stages } = this;
    node.hooks?.restarting?.();
    if (node.activations > 0) for (const listener of this.onRestart) listener();
    node.calls.abort();
    const teardown = [...(await stages.run('stop')), ...(await stages.run('release'))];
    if (teardown.length > 0 || node.state.isOver) return teardown;
    node.trigger.cancel();
    if (!this.keepsInboxEnd) node.inbox?.reopen();
    if (this.draining) node.inbox?.close();
    node.calls.renew();
    this.params.assign(values);
    if (backoffNs > 0) await node.calls.sleep(backoffNs);
    for (const stage of startupStages) {
      const failures = node.state.isOver ? [] : await stages.run(stage);
      if (failures.length > 0) return failures;
    }
    if (node.state.isOver) return [];
    this.restarts++;
    node.hooks?.restarted?.();
    return [];
  }

  private endedResult(): Result<never> | undefined {
    const { state, path } = this.node;
    return state.isOver ? fail('Closed', `${path} has ended`) : undefined;
  }
}
