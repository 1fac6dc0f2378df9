import type { PlanGraph } from '@hsdk/compile';
import type { Timer } from '@hsdk/inspector';
import type { RunStats } from '@hsdk/runtime';
import type { Problem } from './health.ts';

/** One series of a metric. `suffix` follows the metric's name, as `_sum` does. */
export interface Series {
  /** As they are written, such as `operator="gps",name="corrupt"`. */
  readonly labels: string;
  readonly value: number;
  readonly suffix?: string;
}

/** What one scrape is made from. */
export interface Reading {
  readonly graph: PlanGraph;
  readonly stats: RunStats;
  readonly histograms: ReturnType<Timer['histograms']>;
  readonly problems: readonly Problem[];
}

/** One metric. */
export interface Family {
  readonly name: string;
  readonly type: 'counter' | 'gauge' | 'histogram';
  readonly help: string;
  readonly read: (reading: Reading) => Iterable<Series>;
}

/** The bounds of each histogram: 1, 2.5 and 5 times each power of ten, from 10 µs to 50 s. */
export const BOUNDS_NS: readonly number[] = [1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10].flatMap((ns) => [
  ns,
  2.5 * ns,
  5 * ns,
]);

const BOUND_LABELS = BOUNDS_NS.map((ns) => label('le', String(ns / 1e9)));

/** A label in Prometheus's text format. */
export function label(name: string, value: string): string {
  return `${name}="${value.replace(/[\\"]/g, '\\$&').replaceAll('\n', '\\n')}"`;
}

const labelOf = { operators: 'operator', inputs: 'input', outputs: 'output' } as const;

/** A series for each part that `pick` gives a number for, or one for each key of what it gives. */
function each<K extends keyof typeof labelOf>(
  parts: K,
  pick: (stats: RunStats[K][string]) => number | Readonly<Record<string, number>> | undefined,
  keyLabel = 'reason',
): Family['read'] {
  return function* ({ stats }) {
    for (const [path, own] of Object.entries(stats[parts])) {
      const picked = pick(own);
      if (picked === undefined) continue;
      const labels = label(labelOf[parts], path);
      if (typeof picked === 'number') yield { labels, value: picked };
      else {
        for (const [key, value] of Object.entries(picked))
          yield { labels: `${labels},${label(keyLabel, key)}`, value };
      }
    }
  };
}

function durations(
  kind: keyof Reading['histograms'],
  parts: 'operators' | 'inputs',
): Family['read'] {
  return function* ({ graph, histograms }) {
    for (const { id, path } of graph[parts]) {
      const { counts, count, sumNs } = histograms[kind][id];
      if (count === 0) continue;
      const labels = label(labelOf[parts], path);
      for (let at = 0; at < counts.length; at++)
        yield { labels: `${labels},${BOUND_LABELS[at]}`, value: counts[at], suffix: '_bucket' };
      yield { labels: `${labels},le="+Inf"`, value: count, suffix: '_bucket' };
      yield { labels, value: sumNs / 1e9, suffix: '_sum' };
      yield { labels, value: count, suffix: '_count' };
    }
  };
}

function depths({ graph: { inputs, operators } }: Reading): Series[] {
  const inboxes = operators.flatMap(({ path, trigger }) =>
    trigger.kind === 'onNotified'
      ? { path: `${path}.${trigger.inbox}`, depth: trigger.capacity }
      : [],
  );
  return [...inputs, ...inboxes].map(({ path, depth }) => ({
    labels: label('input', path),
    value: depth,
  }));
}

function health({ graph, problems }: Reading): Series[] {
  const unhealthy = new Set(problems.map(({ operator }) => operator));
  return graph.operators.map(({ path }) => ({
    labels: label('operator', path),
    value: Number(!unhealthy.has(path)),
  }));
}

const family =
  (type: Family['type']) =>
  (name: string, help: string, read: Family['read']): Family => ({
    name: `hsdk_${name}`,
    type,
    help,
    read,
  });
const [counter, gauge, histogram] = [family('counter'), family('gauge'), family('histogram')];

/** Every metric of a run. None shows a payload or a parameter. */
export const families: readonly Family[] = [
  counter(
    'activations_total',
    'Calls of compute().',
    each('operators', (it) => it.activations),
  ),
  counter(
    'failures_total',
    'Calls of compute() that failed.',
    each('operators', (it) => it.failures),
  ),
  counter(
    'skipped_total',
    'Candidates that did not run.',
    each('operators', (it) => it.skipped),
  ),
  counter(
    'missed_ticks_total',
    'Ticks that came too late to run.',
    each('operators', (it) => it.missedTicks),
  ),
  counter(
    'restarts_total',
    'Restarts.',
    each('operators', (it) => it.restarts),
  ),
  counter(
    'lost_total',
    'Samples that an operator should have had, and did not.',
    each('operators', (it) => it.lost),
  ),
  counter(
    'emitted_total',
    'Samples emitted.',
    each('outputs', (it) => it.emitted),
  ),
  counter(
    'emits_refused_total',
    'Emits that gave a failure.',
    each('outputs', (it) => it.refused),
  ),
  counter(
    'dropped_total',
    'Samples that never reached compute(), needed or not, by reason.',
    each('inputs', ({ dropped, refused }) => ({ ...dropped, refused })),
  ),
  counter(
    'topic_lost_total',
    'Samples that a topic lost, by reason.',
    each(
      'operators',
      ({ topic: it }) => it && { missed: it.missed, overflow: it.overflow, refused: it.refused },
    ),
  ),
  gauge(
    'own_count',
    "What an operator's ownCounts() gives.",
    each('operators', (it) => it.counts, 'name'),
  ),
  gauge(
    'queue_samples',
    'Samples that wait in a queue.',
    each('inputs', (it) => it.queued),
  ),
  gauge('queue_depth', 'Samples that a queue can hold.', depths),
  gauge(
    'healthy',
    '0 while an operator is starved, hung, failing or disconnected, and otherwise 1.',
    health,
  ),
  histogram('compute_seconds', 'The time that compute() takes.', durations('compute', 'operators')),
  histogram(
    'queue_wait_seconds',
    'From an emit to the compute() that takes it.',
    durations('wait', 'inputs'),
  ),
  histogram(
    'latency_seconds',
    "From capture to the end of a sink's compute().",
    durations('latency', 'inputs'),
  ),
];
