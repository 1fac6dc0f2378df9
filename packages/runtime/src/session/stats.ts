import { Endpoint } from '@hsdk/graph/backend';
import type { InputStats } from '../edges/tally.ts';
import { Gate } from '../kernel/gate.ts';
import type { Node } from '../kernel/node.ts';
import type { OutputStats } from '../kernel/output-port.ts';
import type { TopicStats } from '../topics/ends/stats.ts';
import type { TopicEnd } from '../topics/ends/topic-end.ts';

/** What one operator has done, and is doing. */
export interface OperatorStats {
  /** Calls of `compute()`. */
  readonly activations: number;
  /** Candidates that did not run: an input was missing, the predicate said no, or they expired. */
  readonly skipped: number;
  readonly missedTicks: number;
  readonly restarts: number;
  /** `'held'` by a full queue, `'paused'` to start or restart, or else `'waiting'` for a candidate. */
  readonly state: 'waiting' | 'busy' | 'held' | 'paused' | 'finished' | 'stopped';
  /** From 0 to 1, while it is running and if its `fractionDone()` can tell. */
  readonly fractionDone?: number;
  /** For an endpoint, once it has started. */
  readonly topic?: TopicStats;
}

/** A run's counts, as plain data. Ports and inboxes are keyed as `operator.port`. */
export interface RunStats {
  readonly operators: Readonly<Record<string, OperatorStats>>;
  readonly inputs: Readonly<Record<string, InputStats>>;
  readonly outputs: Readonly<Record<string, OutputStats>>;
}

function stateOf({ gate, hold }: Node): OperatorStats['state'] {
  if (gate & Gate.Finished) return 'finished';
  if (gate & (Gate.Active | Gate.Pending)) return 'busy';
  if (gate & Gate.Halted) return 'stopped';
  if (gate & Gate.Paused) return 'paused';
  return hold.edges.some((edge) => edge.holds()) ? 'held' : 'waiting';
}

function progressOf({ original, gate }: Node): Pick<OperatorStats, 'fractionDone'> {
  if (gate & (Gate.Paused | Gate.Finished | Gate.Halted)) return {};
  try {
    const fraction = original.fractionDone?.() ?? Number.NaN;
    return fraction >= 0 ? { fractionDone: Math.min(fraction, 1) } : {};
  } catch {
    // It is only an estimate, and reading the counts must never fail.
    return {};
  }
}

function topicOf({ original: instance }: Node): Pick<OperatorStats, 'topic'> {
  if (!(instance instanceof Endpoint)) return {};
  const end = (instance.driver as { end?: TopicEnd } | undefined)?.end;
  return end ? { topic: { ...end.counts } } : {};
}

/** Reads the counts of some operators. */
export function collectStats(nodes: readonly Node[], restartsOf: (node: Node) => number): RunStats {
  const inputs: Record<string, InputStats> = {};
  const outputs: Record<string, OutputStats> = {};
  const operators = nodes.map((node) => {
    const { activations, skipped, missedTicks, inbox } = node;
    for (const input of node.inputs) inputs[input.spec.path] = input.stats();
    if (inbox) inputs[inbox.queue.spec.path] = inbox.queue.stats();
    for (const output of node.outputs) outputs[output.plan.path] = output.stats();
    const [restarts, state] = [restartsOf(node), stateOf(node)];
    const stats = {
      activations,
      skipped,
      missedTicks,
      restarts,
      state,
      ...progressOf(node),
      ...topicOf(node),
    };
    return [node.path, stats] as const;
  });
  // An operator's path has no dot, and so could be `__proto__`, which plain assignment would lose.
  return { operators: Object.fromEntries(operators), inputs, outputs };
}
