import type { JSX } from 'preact';
import type { Layout } from '../../diagram/index.ts';
import { brief, duration, fill, hertz, isHistory } from '../figures.ts';
import type { View } from '../run.ts';

const GAUGE_WIDTH = 40;

/** The live figures on the diagram: under each operator its pace, and on each flow its queue. */
export function Overlay({ graph, frame, layout }: View & { layout: Layout }): JSX.Element {
  const paces = frame.operators.map(
    ({ rate, compute, inbox, refused, diagnosis: { status } }, id) => {
      const { x, y, height } = layout.operators[id];
      const pace = rate ? [hertz(rate), duration(compute?.p50Ns)] : [];
      const words = status === 'running' ? pace : [status, ...pace.slice(0, 1)];
      // These losses are on no flow.
      const losses = Object.entries({ lost: inbox?.lost ?? 0, refused }).flatMap(([name, n]) =>
        n > 0 ? `${brief(n)} ${name}` : [],
      );
      return (
        <text key={id} class="pace" data-status={status} x={x + 4} y={y + height + 14}>
          {words.join(' · ')}
          {losses.length > 0 && (
            <tspan class="loss" x={x + 4} dy={12}>
              {losses.join(' · ')}
            </tspan>
          )}
        </text>
      );
    },
  );
  const gauges = graph.flows.map(({ id, input }) => {
    const { x, y } = layout.flows[id].middle;
    const { queued = 0, lost = 0 } = frame.inputs[input] ?? {};
    const share = fill(graph, frame, input);
    const isNearlyFull = share > 0.7 && !isHistory(graph.inputs[input]);
    return (
      <g key={id} class="gauge" data-full={isNearlyFull} transform={`translate(${x} ${y})`}>
        <rect class="track" x={-GAUGE_WIDTH / 2} y={-3} width={GAUGE_WIDTH} height={6} rx={3} />
        <rect
          class="level"
          x={-GAUGE_WIDTH / 2}
          y={-3}
          width={GAUGE_WIDTH * share}
          height={6}
          rx={3}
        />
        <text y={-7}>{`${brief(queued)}/${brief(graph.inputs[input].depth)}`}</text>
        {lost > 0 && <text class="loss" y={15}>{`${brief(lost)} lost`}</text>}
      </g>
    );
  });
  return (
    <g class="overlay">
      {paces}
      {gauges}
    </g>
  );
}
