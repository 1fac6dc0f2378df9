import type { PlanGraph, PlannedOperator } from '@hsdk/compile';
import { type Duration, formatDuration, seconds } from '@hsdk/graph';
import type { OperatorStats, RunStats } from '@hsdk/runtime';

/** Options of the health check. */
export interface HealthOptions {
  /** How long an operator may stand still before it counts as hung, starved or failing; 10 s unless given. */
  readonly patience?: Duration;
}

/** Something that makes a run unhealthy. */
export interface Problem {
  /** The operator's path. */
  readonly operator: string;
  /** Whether it gets no samples, is stuck in a call, keeps failing, or has lost its device. */
  readonly kind: 'starved' | 'hung' | 'failing' | 'disconnected';
  /** What is wrong, in words. */
  readonly message: string;
}

/** An operator since it last made progress. */
interface Standstill {
  readonly progress: number;
  /** The samples that its drivers had been sent by then, and the candidates that it had skipped. */
  readonly offered: number;
  /** By path: the samples that each of its inputs had accepted by then. */
  readonly accepted: ReadonlyMap<string, number>;
  /** When that was, or when it last started. */
  sinceMs: number;
  /** Since when it has been seen to be busy, or to have been offered more; NaN if it has not. */
  busyMs: number;
  offeredMs: number;
}

/** An operator since an activation of it last succeeded. */
interface Streak {
  readonly successes: number;
  /** How many had failed by then. */
  readonly failures: number;
  /** Since when more have been seen to fail; NaN if none has. */
  failedMs: number;
}

/** A source with a declared rate is silent once it has missed this many samples. */
const SILENT_PERIODS = 3;

/** Judges a run's operators by their counts, which it must be shown every so often. */
export class HealthCheck {
  private readonly standstills = new Map<number, Standstill>();
  private readonly streaks = new Map<number, Streak>();
  readonly patienceMs: number;

  constructor(
    private readonly graph: PlanGraph,
    { patience = seconds(10) }: HealthOptions,
  ) {
    this.patienceMs = patience / 1e6;
  }

  problems(stats: RunStats, nowMs: number): Problem[] {
    return this.graph.operators.flatMap((operator) => {
      const own = stats.operators[operator.path];
      if (own === undefined || own.state === 'finished') return [];
      const standstill = this.follow(operator, stats, nowMs);
      const problem =
        this.failure(operator, own, nowMs) ??
        this.disconnection(operator, own) ??
        this.delay(operator, stats, standstill, nowMs);
      return problem ? { operator: operator.path, ...problem } : [];
    });
  }

  private follow(operator: PlannedOperator, stats: RunStats, nowMs: number): Standstill {
    const { activations, skipped, state, waitsFor } = stats.operators[operator.path];
    // A predicate that says no is doing its job.
    const declines = operator.predicate !== null && waitsFor.length === 0;
    const progress = activations + (declines ? skipped : 0);
    const inputs = operator.inputs.map((id) => this.graph.inputs[id]);
    const offered = inputs.reduce(
      (sum, { role, path }) => sum + (role === 'side' ? 0 : stats.inputs[path].accepted),
      skipped,
    );
    let standstill = this.standstills.get(operator.id);
    if (standstill?.progress !== progress) {
      const accepted = new Map(inputs.map(({ path }) => [path, stats.inputs[path].accepted]));
      const unseen = { busyMs: Number.NaN, offeredMs: Number.NaN };
      standstill = { progress, offered, accepted, sinceMs: nowMs, ...unseen };
      this.standstills.set(operator.id, standstill);
    }
    if (state === 'paused') standstill.sinceMs = nowMs;
    standstill.busyMs = state === 'busy' ? standstill.busyMs || nowMs : Number.NaN;
    if (offered > standstill.offered) standstill.offeredMs ||= nowMs;
    return standstill;
  }

  /** A restart policy may keep an operator going that never succeeds. */
  private failure(
    { id }: PlannedOperator,
    { activations, failures, state }: OperatorStats,
    nowMs: number,
  ): Omit<Problem, 'operator'> | undefined {
    // An activation that is under way has not succeeded yet.
    const successes = activations - failures - Number(state === 'busy');
    let streak = this.streaks.get(id);
    if (streak === undefined || successes > streak.successes) {
      streak = { successes, failures, failedMs: Number.NaN };
      this.streaks.set(id, streak);
    }
    const count = failures - streak.failures;
    if (count > 0) streak.failedMs ||= nowMs;
    if (count < 2 || nowMs - streak.failedMs < this.patienceMs) return undefined;
    return { kind: 'failing', message: `its last ${count} activations have failed` };
  }

  private disconnection(
    { id }: PlannedOperator,
    { state, connected, topic, restarts, activations }: OperatorStats,
  ): Omit<Problem, 'operator'> | undefined {
    const endpoint = this.graph.endpoints?.find(({ operator }) => operator === id);
    // On ipc, an export is linked only while somebody subscribes, and nobody need.
    const mayBeAlone = endpoint?.direction === 'export' && endpoint.uri.startsWith('ipc:');
    const kind = 'disconnected';
    if (topic?.linked === false && !mayBeAlone) return { kind, message: 'its topic has no link' };
    if (connected === false) return { kind, message: 'its device is away' };
    if (state !== 'paused') return undefined;
    return {
      kind,
      message: restarts + activations > 0 ? 'it is restarting' : 'it has not started',
    };
  }

  private delay(
    { path, inputs, outputs }: PlannedOperator,
    stats: RunStats,
    { accepted, sinceMs, busyMs, offeredMs }: Standstill,
    nowMs: number,
  ): Omit<Problem, 'operator'> | undefined {
    const { graph, patienceMs } = this;
    const { state, waitsFor } = stats.operators[path];
    const lasting = (fromMs: number): string =>
      formatDuration(Math.round((nowMs - fromMs) / 100) * 1e8);
    if (nowMs - busyMs >= patienceMs) {
      return { kind: 'hung', message: `its callback has not returned for ${lasting(busyMs)}` };
    }
    // An operator that is held suffers from one further on, which is named in its turn.
    if (state !== 'waiting') return undefined;
    if (nowMs - offeredMs >= patienceMs) {
      // Between two samples it also waits for an input that does get them, which is not the cause.
      const silent = waitsFor.filter((it) => stats.inputs[it]?.accepted === accepted.get(it));
      const causes = silent.length > 0 ? silent : waitsFor;
      const cause = causes.length > 0 ? `; it waits for ${causes.join(' and ')}` : '';
      return {
        kind: 'starved',
        message: `it has had work and not run for ${lasting(offeredMs)}${cause}`,
      };
    }
    const rateHz =
      inputs.length > 0 ? 0 : Math.max(0, ...outputs.map((id) => graph.outputs[id].rateHz ?? 0));
    if (nowMs - sinceMs < Math.max(patienceMs, (SILENT_PERIODS * 1000) / rateHz)) return undefined;
    return { kind: 'starved', message: `it has had no sample for ${lasting(sinceMs)}` };
  }
}
