import { formatCount } from '@hsdk/diagnostics';
import type { JSX } from 'preact';
import { duration, worst } from '../figures.ts';
import type { Link, View } from '../run.ts';

const notices: Record<Link, string | undefined> = {
  live: undefined,
  stalled: 'No news: the main thread is blocked, most likely in a compute() that has not returned.',
  lost: 'The process has exited, or cannot be reached. These are its last counts.',
};

function elapsed(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

/** The run's name, state and totals. */
export function Banner({ graph, frame, link }: View & { link: Link }): JSX.Element {
  const inputs = graph.inputs.map(({ id }) => id);
  const refused = frame.operators.reduce((sum, it) => sum + it.refused, 0);
  const missed = frame.operators.reduce((sum, it) => sum + it.missedTicks, 0);
  const totals = {
    elapsed: elapsed(frame.elapsedMs),
    operators: formatCount(graph.operators.length),
    threads: formatCount(graph.partitions.length),
    'samples lost': formatCount(frame.lost),
    ...(refused > 0 && { 'emits refused': formatCount(refused) }),
    ...(missed > 0 && { 'ticks missed': formatCount(missed) }),
    ...(frame.notNeeded > 0 && { 'not needed': formatCount(frame.notNeeded) }),
    'latency p99': duration(worst(frame, inputs, 'latency')?.p99Ns) || '–',
  };
  const { state } = frame;
  const status = state === 'running' || state === 'failed' || state === 'unknown' ? state : 'ended';
  const names: Partial<Record<typeof state, string>> = {
    requestedCompleted: 'completed',
    unknown: link === 'lost' ? 'not running' : 'not responding',
  };
  return (
    <header>
      <h1>{graph.name}</h1>
      <span class="status" data-status={status}>
        {names[state] ?? state}
      </span>
      <p role="status">{state === 'unknown' && notices[link]}</p>
      <dl>
        {Object.entries(totals).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </header>
  );
}
