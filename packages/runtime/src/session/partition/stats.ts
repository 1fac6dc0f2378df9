import type { PlanGraph } from '@hsdk/compile';
import { Endpoint } from '@hsdk/graph/backend';
import { waitsOf } from '../../diagnose/waits.ts';
import type { InputStats } from '../../edges/input-counts.ts';
import type { Node } from '../../kernel/node.ts';
import type { OutputStats } from '../../kernel/output-port.ts';
import type { Supervisor } from '../../lifecycle/supervisor.ts';
import type { TopicEnd, TopicStats } from '../../topics/ends/topic-end.ts';

/** What one operator has done, and is doing. */
export interface OperatorStats {
  /** Calls of `compute()`. */
  readonly activations: number;
  /** Those of them that failed. Their samples count as delivered, and are not taken again. */
  readonly failures: number;
  /** Candidates that did not run: an input was missing, the predicate said no, or they expired. */
  readonly skipped: number;
  /** Ticks of `onClock` that passed while it could not run. */
  readonly missedTicks: number;
  /** How often it has been restarted. */
  readonly restarts: number;
  /** The samples that it should have had and did not: at its inputs, its inbox and its topic. */
  readonly lost: number;
  /** `'held'` by a full queue, `'paused'` to start or restart, or else `'waiting'` for a candidate. */
  readonly state: 'waiting' | 'busy' | 'held' | 'paused' | 'finished' | 'stopped';
  /** The full inputs that hold it, or else those of its own on which it lacks a sample, by path. */
  readonly waitsFor: readonly string[];
  /** From 0 to 1, while it is running and if its `fractionDone()` can tell. */
  readonly fractionDone?: number;
  /** What its `ownCounts()` gives. */
  readonly counts?: Readonly<Record<string, number>>;
  /** What its `isConnected()` gives. A replicated stage is connected while all of its replicas are. */
  readonly connected?: boolean;
  /** The parameters that were changed during the run, as a plan writes them; null if sensitive. */
  readonly params?: Readonly<Record<string, string | null>>;
  /** For an endpoint, once it has started. */
  readonly topic?: TopicStats;
  /** For a replicated stage, whose own counts are the sums: each replica's share. */
  readonly replicas?: readonly Pick<
    OperatorStats,
    'activations' | 'restarts' | 'counts' | 'connected'
  >[];
}

/** The counts of some operators, as plain data. Ports and inboxes are keyed as `operator.port`. */
export interface Counts {
  /** What each operator has done, by its path. */
  readonly operators: Readonly<Record<string, OperatorStats>>;
  /** What became of the samples at each input and inbox. */
  readonly inputs: Readonly<Record<string, InputStats>>;
  /** What each output has emitted. */
  readonly outputs: Readonly<Record<string, OutputStats>>;
}

/** A run's counts. */
export interface RunStats extends Counts {
  /** The samples that operators should have had, and did not. A healthy run has none. */
  readonly lost: number;
  /** The samples that were dropped because no activation had a use for them. */
  readonly notNeeded: number;
}

function stateOf({ state }: Node, isHeld: boolean): OperatorStats['state'] {
  if (state.isFinished) return 'finished';
  if (state.isBusy) return 'busy';
  if (state.isHalted) return 'stopped';
  if (state.isPaused) return 'paused';
  return isHeld ? 'held' : 'waiting';
}

function progressOf({ built, state }: Node): Pick<OperatorStats, 'fractionDone'> {
  if (state.isPaused || state.isFinished || state.isHalted) return {};
  try {
    const fraction = built.instance.fractionDone?.() ?? Number.NaN;
    return fraction >= 0 ? { fractionDone: Math.min(fraction, 1) } : {};
  } catch {
    // It is only an estimate, and reading the counts must never fail.
    return {};
  }
}

function ownCountsOf({ built }: Node): OperatorStats['counts'] {
  try {
    const counts = built.instance.ownCounts?.();
    if (!counts) return undefined;
    return Object.fromEntries(Object.entries(counts).filter(([, it]) => Number.isFinite(it)));
  } catch {
    // Reading the counts must never fail.
    return undefined;
  }
}

function connectionOf({ built }: Node): Pick<OperatorStats, 'connected'> {
  try {
    return built.instance.isConnected ? { connected: built.instance.isConnected() === true } : {};
  } catch {
    return { connected: false };
  }
}

function topicOf({ built: { instance } }: Node): TopicStats | undefined {
  if (!(instance instanceof Endpoint)) return undefined;
  const end = (instance.driver as { end?: TopicEnd } | undefined)?.end;
  return end && { ...end.counts };
}

/** Reads the counts of some operators. */
export function collectCounts(
  graph: PlanGraph,
  nodes: readonly Node[],
  supervisorOf: (node: Node) => Supervisor,
): Counts {
  const inputs: Record<string, InputStats> = {};
  const outputs: Record<string, OutputStats> = {};
  const operators = nodes.map((node): [string, OperatorStats] => {
    node.interrupt();
    const { restarts, params } = supervisorOf(node);
    const topic = topicOf(node);
    let lost = topic ? topic.missed + topic.overflow + topic.refused : 0;
    const counts = ownCountsOf(node);
    lost += counts?.lost ?? 0;
    for (const queue of node.inbox ? [...node.inputs, node.inbox.queue] : node.inputs) {
      inputs[queue.spec.path] = queue.stats();
      lost += inputs[queue.spec.path].lost;
    }
    for (const output of node.outputs) outputs[output.plan.path] = output.stats();
    const { heldBy, awaited, lacking } = waitsOf(node);
    const waitsFor = heldBy.length > 0 ? heldBy : lacking.concat(...awaited);
    const stats = {
      activations: node.activations,
      failures: node.completion.ownFailures,
      skipped: node.selection?.skipped ?? 0,
      missedTicks: node.trigger.declared.missedTicks,
      restarts,
      lost,
      state: stateOf(node, heldBy.length > 0),
      waitsFor: waitsFor.map((id) => graph.inputs[id].path),
      ...progressOf(node),
      ...connectionOf(node),
      ...(params.changed && { params: params.changed }),
      ...(counts && { counts }),
      ...(topic && { topic }),
    };
    return [node.path, stats];
  });
  // An operator's path has no dot, and so could be `__proto__`, which plain assignment would lose.
  return { operators: Object.fromEntries(operators), inputs, outputs };
}

/** Adds the totals to a run's counts. */
export function withTotals({ operators, inputs, outputs }: Counts): RunStats {
  let [lost, notNeeded] = [0, 0];
  for (const operator of Object.values(operators)) lost += operator.lost;
  for (const input of Object.values(inputs)) {
    const dropped = input.accepted - input.delivered - input.queued;
    // A history may lose a sample that an earlier activation has had, and so was never dropped.
    notNeeded += Math.max(0, dropped + input.refused - input.lost);
  }
  return { operators, inputs, outputs, lost, notNeeded };
}
