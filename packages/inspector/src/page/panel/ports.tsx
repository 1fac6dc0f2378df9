import type { PlannedOperator } from '@hsdk/compile';
import { formatCount } from '@hsdk/diagnostics';
import type { JSX } from 'preact';
import type { InputFrame } from '../../live/protocol.ts';
import type { Percentiles } from '../../timing/histogram.ts';
import { duration, hertz } from '../figures.ts';
import type { View } from '../run.ts';

type Props = View & { operator: PlannedOperator };

function listCounts(counts: Record<string, number>): string[] {
  return Object.entries(counts).flatMap(([name, n]) =>
    n > 0 ? [`${name} ${formatCount(n)}`] : [],
  );
}

/** An operator's durations as percentiles. */
export function Durations({ graph, frame, operator }: Props): JSX.Element {
  const rows: [string, Percentiles | undefined][] = [
    ['compute', frame.operators[operator.id].compute],
  ];
  for (const kind of ['wait', 'latency'] as const) {
    for (const id of operator.inputs)
      rows.push([`${kind}, ${graph.inputs[id].name}`, frame.inputs[id][kind]]);
  }
  const keys = ['p50', 'p90', 'p99', 'max'] as const;
  return (
    <table>
      <thead>
        <tr>
          <th class="name" />
          {keys.map((key) => (
            <th key={key}>{key}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(
          ([name, spread]) =>
            spread && (
              <tr key={name}>
                <td class="name">{name}</td>
                {keys.map((key) => (
                  <td key={key}>{duration(spread[`${key}Ns`])}</td>
                ))}
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}

function describeQueue(stats: InputFrame, depth: number): string[] {
  const { queued, highWater, accepted, delivered, late, refused, lost, dropped } = stats;
  const queue = `queue ${formatCount(queued)} of ${formatCount(depth)}, peak ${formatCount(highWater)}`;
  return [queue, ...listCounts({ accepted, delivered, late, refused, lost, ...dropped })];
}

/** An operator's counts, and those of each port. */
export function Counts({ graph, frame, operator }: Props): JSX.Element {
  const { activations, skipped, missedTicks, restarts, lost, rate, inbox, counts, replicas } =
    frame.operators[operator.id];
  const inputs = operator.inputs.map((id) => {
    const { name, depth, payload } = graph.inputs[id];
    const stats = frame.inputs[id];
    return [
      `→ ${name}`,
      [hertz(stats.rate), ...describeQueue(stats, depth)],
      payload.identity,
    ] as const;
  });
  const { trigger } = operator;
  const inboxes =
    inbox && trigger.kind === 'onNotified'
      ? [[`→ ${trigger.inbox}`, describeQueue(inbox, trigger.capacity), undefined] as const]
      : [];
  const shares = (replicas ?? []).map(
    ({ activations, restarts }, index) =>
      [
        `replica ${index}`,
        [`runs ${formatCount(activations)}`, ...listCounts({ restarts })],
        undefined,
      ] as const,
  );
  const outputs = operator.outputs.map((id) => {
    const { name, payload } = graph.outputs[id];
    const { rate, emitted, refused, pool } = frame.outputs[id];
    const slots = pool ? [`${pool.available} of ${pool.slots} tensors free`] : [];
    return [
      `${name} →`,
      [hertz(rate), ...listCounts({ emitted, refused }), ...slots],
      payload.identity,
    ] as const;
  });
  const own = [
    hertz(rate),
    ...listCounts({
      runs: activations,
      skipped,
      'missed ticks': missedTicks,
      restarts,
      ...counts,
      lost,
    }),
  ];
  return (
    <dl class="contract">
      {[['compute', own, undefined] as const, ...shares, ...inboxes, ...inputs, ...outputs].map(
        ([name, facts, payload]) => [
          <dt key="name" title={payload}>
            {name}
          </dt>,
          <dd key="facts">{facts.join(' · ')}</dd>,
        ],
      )}
    </dl>
  );
}
