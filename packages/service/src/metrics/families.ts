import type { PlanGraph } from '@hsdk/compile';
import type { Buckets, Timer } from '@hsdk/inspector';
import type { RunStats } from '@hsdk/runtime';
import type { Problem } from './health.ts';

/** One series of a metric. `suffix` follows the metric's name, as `_sum` does. */
export interface Series {
  readonly labels: Readonly<Record<string, string>>;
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
  readonly read: (reading: Reading) => Series[];
}

/** The bounds of each histogram: 1, 2.5 and 5 times each power of ten, from 10 µs to 50 s. */
export const BOUNDS_NS: readonly number[] = [1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10].flatMap((ns) => [
  ns,
  2.5 * ns,
  5 * ns,
]);

const labelOf = { operators: 'operator', inputs: 'input', outputs: 'output' } as const;

/** A series for each part that `pick` gives a number for, or one for each key of what it gives. */
function each<K extends keyof typeof labelOf>(
  parts: K,
  pick: (stats: RunStats[K][string]) => number | Readonly<Record<string, number>> | undefined,
  keyLabel = 'reason',
): Family['read'] {
  return ({ stats }) =>
    Object.entries(stats[parts]).flatMap(([path, own]): Series[] => {
      const [labels, picked] = [{ [labelOf[parts]]: path }, pick(own) ?? {}];
      if (typeof picked === 'number') return [{ labels, value: picked }];
      return Object.entries(picked).map(([key, value]) => ({
        labels: { ...labels, [keyLabel]: key },
        value,
      }));
    });
}

function bucketSeries(labels: Series['labels'], { counts, count, sumNs }: Buckets): Series[] {
  if (count === 0) return [];
  const bucket = (le: string, value: number): Series => ({
    labels: { ...labels, le },
    value,
    suffix: '_bucket',
  });
  return [
    ...counts.map((value, at) => bucket(String(BOUNDS_NS[at] / 1e9), value)),
    bucket('+Inf', count),
    { labels, value: sumNs / 1e9, suffix: '_sum' },
    { labels, value: count, suffix: '_count' },
  ];
}

function durations(
  kind: keyof Reading['histograms'],
  parts: 'operators' | 'inputs',
): Family['read'] {
  return ({ graph, histograms }) =>
    graph[parts].flatMap(({ id, path }) =>
      bucketSeries({ [labelOf[parts]]: path }, histograms[kind][id]),
    );
}

function depths({ graph: { inputs, operators } }: Reading): Series[] {
  const inboxes = operators.flatMap(({ path, trigger }) =>
    trigger.kind === 'onNotified'
      ? { path: `${path}.${trigger.inbox}`, depth: trigger.capacity }
      : [],
  );
  return [...inputs, ...inboxes].map(({ path, depth }) => ({
    labels: { input: path },
    value: depth,
  }));
}

function health({ graph, problems }: Reading): Series[] {
  const unhealthy = new Set(problems.map(({ operator }) => operator));
  return graph.operators.map(({ path }) => ({
    labels: { operator: path },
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
