import type { PlannedOperator } from '@hsdk/compile';
import { formatCount } from '@hsdk/diagnostics';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { duration, fill, hertz, isHistory, worst } from '../figures.ts';
import { Path } from '../path.tsx';
import type { View } from '../run.ts';

/** A column of figures: how to find an operator's, and how to write it. */
type Column = readonly [
  (operator: PlannedOperator, view: View) => number | undefined,
  (value: number) => string,
];

const percent = (share: number): string => `${Math.round(share * 100)}%`;

const columns: Record<string, Column> = {
  rate: [({ id }, { frame }) => frame.operators[id].rate, hertz],
  busy: [({ id }, { frame }) => frame.operators[id].load, percent],
  'run p50': [({ id }, { frame }) => frame.operators[id].compute?.p50Ns, duration],
  'run p99': [({ id }, { frame }) => frame.operators[id].compute?.p99Ns, duration],
  queue: [
    ({ inputs }, { graph, frame }) =>
      inputs
        .filter((id) => !isHistory(graph.inputs[id]))
        .map((id) => fill(graph, frame, id))
        .sort((a, b) => b - a)[0],
    percent,
  ],
  'wait p99': [({ inputs }, { frame }) => worst(frame, inputs, 'wait')?.p99Ns, duration],
  'latency p99': [({ inputs }, { frame }) => worst(frame, inputs, 'latency')?.p99Ns, duration],
  lost: [({ id }, { frame }) => frame.operators[id].lost || undefined, formatCount],
  refused: [({ id }, { frame }) => frame.operators[id].refused || undefined, formatCount],
};

/** A page that redraws more rows than this, four times a second, falls behind. */
const MAX_ROWS = 300;

/** Every operator whose name, class, thread or status has each word of `filter`. A heading sorts by its column. */
export function OperatorTable(view: View & { filter: string }): JSX.Element {
  const { graph, frame, selected, select, filter } = view;
  const [order, setOrder] = useState<string>();
  const words = filter.toLowerCase().split(/\s+/);
  const rows = frame.operators
    .map(({ diagnosis }, id) => {
      const operator = graph.operators[id];
      return {
        operator,
        status: diagnosis.status,
        thread: operator.replicas
          ? `replicas: ${operator.replicas}`
          : graph.partitions[operator.partition].name,
      };
    })
    .filter(({ operator, status, thread }) => {
      const text = `${operator.path} ${operator.className ?? ''} ${thread} ${status}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
  const hasRefusals = frame.operators.some(({ refused }) => refused > 0);
  const shown = Object.entries(columns).filter(([name]) => name !== 'refused' || hasRefusals);
  if (order !== undefined) {
    const [read] = columns[order];
    rows.sort((a, b) => (read(b.operator, view) ?? -1) - (read(a.operator, view) ?? -1));
  }
  return (
    <table class="operators">
      {rows.length > MAX_ROWS && (
        <caption>{`The first ${MAX_ROWS} of ${formatCount(rows.length)}. Filter or sort to see others.`}</caption>
      )}
      <thead>
        <tr>
          <th class="name">operator</th>
          <th class="word" data-column="thread">
            thread
          </th>
          <th class="word" data-column="status">
            status
          </th>
          {shown.map(([name]) => (
            <th key={name} data-column={name} aria-sort={name === order ? 'descending' : undefined}>
              <button type="button" onClick={() => setOrder(name === order ? undefined : name)}>
                {name}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, MAX_ROWS).map(({ operator, status, thread }) => (
          <tr
            key={operator.id}
            aria-current={operator.id === selected}
            onClick={() => select(operator.id)}
          >
            <td class="name">
              <a href={`#${operator.id}`}>
                <Path path={operator.path} />
              </a>
            </td>
            <td class="word" data-column="thread">
              <Path path={thread} />
            </td>
            <td class="word">
              <span class="status" data-status={status}>
                {status}
              </span>
            </td>
            {shown.map(([name, [read, write]]) => {
              const value = read(operator, view);
              return (
                <td key={name} data-column={name}>
                  {value === undefined ? '' : write(value)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
