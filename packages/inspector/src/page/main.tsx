import { type JSX, render } from 'preact';
import { Banner } from './overview/banner.tsx';
import { GraphView } from './overview/graph-view.tsx';
import { Lists } from './overview/lists.tsx';
import { Attention } from './panel/attention.tsx';
import { OperatorPanel } from './panel/operator-panel.tsx';
import { useRun } from './run.ts';

function Page(): JSX.Element {
  const { graph, frame, detail, link, selected, select } = useRun();
  if (!graph || !frame) {
    return (
      <p class="blank">
        {link === 'lost' ? 'This run is no longer served.' : 'Waiting for the run…'}
      </p>
    );
  }
  const view = { graph, frame, selected, select };
  const operator =
    selected === undefined || !frame.operators[selected] ? undefined : graph.operators[selected];
  return (
    <>
      <Banner {...view} link={link} />
      <GraphView {...view} />
      <Lists {...view} />
      <aside key={selected}>
        {operator ? (
          <OperatorPanel
            {...view}
            operator={operator}
            detail={detail?.operator === selected ? detail : undefined}
          />
        ) : (
          <Attention {...view} />
        )}
      </aside>
    </>
  );
}

render(<Page />, document.body);
