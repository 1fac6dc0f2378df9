import type { PlanGraph } from '@hsdk/compile';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Layout, layOut, toSvg } from '../../diagram/index.ts';
import { neighboursOf } from '../neighbours.ts';
import type { View } from '../run.ts';
import { Overlay } from './overlay.tsx';
import { Viewport } from './viewport.ts';

function tryLayOut(graph: PlanGraph): Layout | undefined {
  try {
    return layOut(graph);
  } catch {
    return undefined;
  }
}

function mark(element: Element, name: string, value: string): void {
  // Setting an attribute, even to the value it has, makes the browser restyle the element.
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function Diagram(view: View & { layout: Layout }): JSX.Element {
  const { graph, frame, layout, selected, select } = view;
  const svg = useRef<SVGSVGElement>(null);
  const stage = useRef<SVGGElement>(null);
  const drawing = useRef<SVGGElement>(null);
  const viewport = useRef<Viewport>(null);
  const neighbours = useMemo(() => neighboursOf(graph, selected), [graph, selected]);
  useLayoutEffect(() => {
    if (!svg.current || !stage.current) return;
    const parsed = new DOMParser().parseFromString(toSvg(graph, layout), 'image/svg+xml');
    drawing.current?.replaceChildren(parsed.documentElement);
    svg.current.onclick = ({ target }) => {
      const box = (target as Element).closest<SVGElement>('[data-operator]');
      select(box ? Number(box.dataset.operator) : undefined);
    };
    viewport.current = new Viewport(svg.current, stage.current, layout);
    viewport.current.fit();
  }, [graph, layout, select]);
  useLayoutEffect(() => {
    const box = layout.operators[selected ?? -1];
    const others = neighbours.map(({ operator }) => layout.operators[operator]);
    if (box) viewport.current?.reveal(box, others);
  }, [selected, neighbours, layout]);
  useLayoutEffect(() => {
    drawing.current?.querySelectorAll('.operator').forEach((box, id) => {
      mark(box, 'data-status', frame.operators[id]?.diagnosis.status ?? 'ended');
      mark(box, 'data-selected', String(id === selected));
      mark(box, 'data-near', String(neighbours.some(({ operator }) => operator === id)));
    });
    drawing.current?.querySelectorAll('.flow').forEach((flow, id) => {
      mark(flow, 'data-flowing', String(Boolean(frame.outputs[graph.flows[id].output]?.rate)));
      mark(flow, 'data-near', String(neighbours.some((it) => it.flow.id === id)));
    });
  });
  return (
    <>
      <svg ref={svg} class="canvas" aria-label="The graph">
        <g ref={stage}>
          <g ref={drawing} />
          <Overlay {...view} />
        </g>
      </svg>
      <nav>
        <button type="button" aria-label="Zoom in" onClick={() => viewport.current?.scaleBy(1.5)}>
          +
        </button>
        <button
          type="button"
          aria-label="Zoom out"
          onClick={() => viewport.current?.scaleBy(1 / 1.5)}
        >
          −
        </button>
        <button type="button" onClick={() => viewport.current?.fit()}>
          Fit
        </button>
      </nav>
    </>
  );
}

/** The graph, with each operator's status and each queue's fill. */
export function GraphView(view: View): JSX.Element {
  const layout = useMemo(() => tryLayOut(view.graph), [view.graph]);
  return (
    <main>
      {layout ? (
        <Diagram {...view} layout={layout} />
      ) : (
        <p class="blank">This graph is too large to draw. Use the list below.</p>
      )}
    </main>
  );
}
