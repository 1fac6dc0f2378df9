import type { JSX } from 'preact';
import { neighboursOf } from '../neighbours.ts';
import type { View } from '../run.ts';

/** The selected operator's flows, each with a link to the operator at its other end. */
export function Flows({ graph, frame, selected }: View): JSX.Element | null {
  const neighbours = neighboursOf(graph, selected);
  if (neighbours.length === 0) return null;
  const rows = neighbours.map(({ flow, operator, isUpstream }) => {
    const [input, output] = [graph.inputs[flow.input], graph.outputs[flow.output]];
    const [own, other] = isUpstream ? [input, output] : [output, input];
    const { status } = frame.operators[operator].diagnosis;
    return [
      <dt key="port">{`${own.name} ${isUpstream ? '←' : '→'}`}</dt>,
      <dd key="other">
        <a href={`#${operator}`}>{other.path}</a>{' '}
        {flow.feedback && <span class="faint">feedback </span>}
        <span class="status" data-status={status}>
          {status}
        </span>
      </dd>,
    ];
  });
  return (
    <>
      <h3>Flows</h3>
      <dl class="contract flows">{rows}</dl>
    </>
  );
}
