import type { PlanGraph } from '@hsdk/compile';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Layout, layOut, toSvg } from '../../diagram/index.ts';
import type { View } from '../run.ts';
import { Camera } from './camera.ts';
import { Overlay } from './overlay.tsx';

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
  const camera = useRef<Camera>(null);
  useLayoutEffect(() => {
    if (!svg.current || !stage.current) return;
    const parsed = new DOMParser().parseFromString(toSvg(graph, layout), 'image/svg+xml');
    drawing.current?.replaceChildren(parsed.documentElement);
    svg.current.onclick = ({ target }) => {
      const box = (target as Element).closest<SVGElement>('[data-operator]');
      select(box ? Number(box.dataset.operator) : undefined);
    };
    camera.current = new Camera(svg.current, stage.current, layout);
    camera.current.fit();
  }, [graph, layout, select]);
  useLayoutEffect(() => {
    if (selected !== undefined && layout.operators[selected])
      camera.current?.reveal(layout.operators[selected]);
  }, [selected, layout]);
  useLayoutEffect(() => {
    drawing.current?.querySelectorAll('.operator').forEach((box, id) => {
      mark(box, 'data-status', frame.operators[id]?.verdict.status ?? 'ended');
      mark(box, 'data-selected', String(id === selected));
    });
    drawing.current?.querySelectorAll('.flow').forEach((flow, id) => {
      mark(flow, 'data-flowing', String(frame.outputs[graph.flows[id].output]?.rate > 0));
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
        <button type="button" aria-label="Zoom in" onClick={() => camera.current?.scaleBy(1.5)}>
          +
        </button>
        <button
          type="button"
          aria-label="Zoom out"
          onClick={() => camera.current?.scaleBy(1 / 1.5)}
        >
          −
        </button>
        <button type="button" onClick={() => camera.current?.fit()}>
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
