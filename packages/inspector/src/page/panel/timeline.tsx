import { formatCount, formatRoughDuration } from '@hsdk/diagnostics';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Detail, InputPick, JournalEntry } from '../../live/protocol.ts';

const WIDTH = 400;
const MARGIN = 8;
const LANE = 34;

function describePick(
  { count: samples, sequences, times, state, reason }: InputPick,
  time: number,
): string {
  if (samples === 0) return state === 'selected' ? 'an empty batch' : (reason ?? state);
  if (samples > 1) return `${samples} samples, #${sequences[0]} to #${sequences[1]}`;
  const ageNs = time - times[0];
  const age =
    ageNs === 0
      ? ''
      : `, ${formatRoughDuration(Math.abs(ageNs))} ${ageNs > 0 ? 'before' : 'after'}`;
  return `#${sequences[0]}${age}${state === 'reused' ? ', reused' : ''}`;
}

function isSkip({ outcome }: JournalEntry): boolean {
  return outcome === 'missing' || outcome === 'declined' || outcome === 'expired';
}

/** The capture times to show: those of the candidates and their picks, or with none, of what arrived. */
function rangeOf({ entries, arrivals }: Detail): [number, number] {
  const picked = entries.flatMap(({ time, picks }) => [
    time,
    ...picks.flatMap((it) => (it.count > 0 ? it.times : [])),
  ]);
  const times = picked.length > 0 ? picked : arrivals.flatMap((lane) => lane.slice(-20));
  return [Math.min(...times), Math.max(...times)];
}

/** The latest candidates over capture time, each joined to the samples that it took. Pointing holds it still. */
export function Timeline({
  detail,
  names,
}: {
  detail: Detail;
  names: readonly string[];
}): JSX.Element {
  const [held, hold] = useState<{ detail: Detail; entry: JournalEntry }>();
  const shown = held?.detail ?? detail;
  const { entries, arrivals } = shown;
  const focus = held?.entry ?? entries.at(-1);
  const [from, to] = rangeOf(shown);
  if (from > to) return <p class="faint">It has had no sample and no candidate.</p>;
  const x = (time: number): number =>
    to === from ? WIDTH / 2 : MARGIN + ((time - from) / (to - from)) * (WIDTH - 2 * MARGIN);
  const y = (lane: number): number => lane * LANE + 22;
  const base = y(names.length);
  const point = ({ currentTarget, offsetX }: MouseEvent): void => {
    const at = (offsetX / (currentTarget as Element).clientWidth) * WIDTH;
    const [entry] = entries.toSorted((a, b) => Math.abs(x(a.time) - at) - Math.abs(x(b.time) - at));
    if (entry) hold({ detail: shown, entry });
  };
  const lanes = arrivals.map((times, lane) => {
    const within = times.filter((time) => time >= from && time <= to);
    const newest = times.at(-1);
    const away =
      newest === undefined
        ? 'no samples'
        : newest < from
          ? `← newest is ${formatRoughDuration(to - newest)} earlier`
          : `newest is ${formatRoughDuration(newest - to)} later →`;
    return (
      <g key={lane}>
        <path class="rail" d={`M0 ${y(lane)}H${WIDTH}`} />
        <path class="sample" d={within.map((time) => `M${x(time)} ${y(lane) - 3.5}v7`).join('')} />
        {within.length === 0 && (
          <text class="away" x={WIDTH} y={y(lane) - 9}>
            {away}
          </text>
        )}
      </g>
    );
  });
  const candidates = entries.map((entry) => (
    <g
      key={entry.number}
      class="candidate"
      data-outcome={entry.outcome}
      data-focus={entry === focus}
    >
      {entry.picks.map(
        ({ count: samples, times: [first, last] }, lane) =>
          samples > 0 && (
            <g key={lane}>
              <path
                class="link"
                d={`M${x(entry.time)} ${base}L${x(first)} ${y(lane)}H${x(last)}z`}
              />
              <path class="pick" d={`M${x(first)} ${y(lane)}H${x(last)}`} />
            </g>
          ),
      )}
      {isSkip(entry) ? (
        <path class="cross" d={`M${x(entry.time) - 4} ${base - 4}l8 8m0 -8l-8 8`} />
      ) : (
        <circle cx={x(entry.time)} cy={base} r={4} />
      )}
    </g>
  ));
  return (
    <figure class="timeline">
      <svg
        viewBox={`0 0 ${WIDTH} ${base + 22}`}
        aria-label="Samples and activations"
        onPointerMove={point}
        onPointerLeave={() => hold(undefined)}
      >
        {lanes}
        <path class="rail" d={`M0 ${base}H${WIDTH}`} />
        {candidates}
        {[...names, 'activations'].map((name, lane) => (
          <text key={lane} y={y(lane) - 9}>
            {name}
          </text>
        ))}
        <text y={base + 19}>{`−${formatRoughDuration(to - from)}`}</text>
        <text class="end" x={WIDTH} y={base + 19}>{`capture time ${(to / 1e9).toFixed(3)} s`}</text>
      </svg>
      {focus && (
        <figcaption>
          <b>{`Candidate ${formatCount(focus.number)}`}</b>{' '}
          {isSkip(focus)
            ? `was skipped (${focus.outcome})`
            : `${focus.outcome === 'degraded' ? 'ran degraded' : focus.outcome} in ${formatRoughDuration(focus.computeNs)}`}
          {focus.picks.map((found, lane) => (
            <div key={lane}>{`${names[lane]}: ${describePick(found, focus.time)}`}</div>
          ))}
        </figcaption>
      )}
    </figure>
  );
}
