import type { PlannedOperator } from '@hsdk/compile';
import type { JSX } from 'preact';
import type { Detail } from '../../live/protocol.ts';
import { Problems } from '../overview/problems.tsx';
import { Path } from '../path.tsx';
import type { View } from '../run.ts';
import { Contract } from './contract.tsx';
import { Flows } from './flows.tsx';
import { Parameter } from './parameter.tsx';
import { Counts, Durations } from './ports.tsx';
import { PreviewView } from './previews.tsx';
import { Timeline } from './timeline.tsx';
import { Why } from './why.tsx';

/** All about the selected operator. */
export function OperatorPanel(
  view: View & { operator: PlannedOperator; detail: Detail | undefined },
): JSX.Element {
  const { graph, frame, operator, detail, select } = view;
  const { id, params } = operator;
  const changed = frame.operators[id].params;
  return (
    <>
      <h2>
        <Path path={operator.path} />
        <small>
          {[
            operator.className,
            operator.replicas
              ? `replicas: ${operator.replicas}`
              : `thread ${graph.partitions[operator.partition].name}`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
        <button type="button" aria-label="Close" onClick={() => select(undefined)}>
          ×
        </button>
      </h2>
      <Why {...view} id={id} />
      <Flows {...view} />
      <h3>Contract</h3>
      <Contract graph={graph} operator={operator} />
      {detail && (
        <>
          <h3>Samples taken</h3>
          <Timeline
            detail={detail}
            names={operator.inputs.map((input) => graph.inputs[input].name)}
          />
          {detail.previews.length > 0 && (
            <h3>{operator.outputs.length > 0 ? 'Output' : 'Input'}</h3>
          )}
          {detail.previews.map((preview) => (
            <PreviewView
              key={preview.output}
              preview={preview}
              name={graph.outputs[preview.output].path}
            />
          ))}
        </>
      )}
      {params.length > 0 && <h3>Parameters</h3>}
      {params.map((param) => (
        <Parameter
          key={param.name}
          operator={id}
          param={param}
          value={changed && Object.hasOwn(changed, param.name) ? changed[param.name] : param.value}
          running={frame.state === 'running'}
        />
      ))}
      {frame.operators[id].compute && (
        <>
          <h3>Durations</h3>
          <Durations {...view} />
        </>
      )}
      <h3>Counts</h3>
      <Counts {...view} />
      <Problems problems={frame.problems.filter((problem) => problem.operator === id)} />
    </>
  );
}
