import { type Selection, select } from 'd3-selection';
import { type ZoomBehavior, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { Box, Layout } from '../../diagram/index.ts';

const MAX_FIT_SCALE = 1.25;
/** Below this, names cannot be read. */
const LEGIBLE_SCALE = 0.55;

function boundsOf(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((it) => it.x));
  const y = Math.min(...boxes.map((it) => it.y));
  const right = Math.max(...boxes.map((it) => it.x + it.width));
  const bottom = Math.max(...boxes.map((it) => it.y + it.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** Pans and zooms a diagram, by hand or to show a part of it. */
export class Viewport {
  private readonly canvas: Selection<SVGSVGElement, unknown, null, undefined>;
  private readonly zoom: ZoomBehavior<SVGSVGElement, unknown>;

  constructor(
    private readonly svg: SVGSVGElement,
    stage: SVGGElement,
    private readonly layout: Layout,
  ) {
    this.zoom = zoom<SVGSVGElement, unknown>()
      .scaleExtent([0.005, 4])
      .on('zoom', ({ transform }) => {
        stage.setAttribute('transform', transform);
        stage.classList.toggle('distant', transform.k < LEGIBLE_SCALE / 2);
      });
    this.canvas = select(svg).call(this.zoom).on('dblclick.zoom', null);
  }

  /** Shows the whole diagram. */
  fit(): void {
    const { clientWidth, clientHeight } = this.svg;
    const { width, height } = this.layout;
    const scale = Math.min(clientWidth / (width + 16), clientHeight / (height + 32), MAX_FIT_SCALE);
    this.centre({ x: 0, y: 0, width, height }, scale);
  }

  scaleBy(factor: number): void {
    this.canvas.call(this.zoom.scaleBy, factor);
  }

  /** Shows a box legibly, and its neighbours too if they fit. It moves only if it must. */
  reveal(box: Box, neighbours: readonly Box[]): void {
    const { clientWidth, clientHeight } = this.svg;
    const scaleFor = ({ width, height }: Box): number =>
      Math.min(clientWidth / (width + 32), clientHeight / (height + 64));
    const all = boundsOf([box, ...neighbours]);
    const shown = scaleFor(all) >= LEGIBLE_SCALE ? all : box;
    const now = zoomTransform(this.svg);
    const [left, top] = now.apply([shown.x, shown.y]);
    const [right, bottom] = now.apply([shown.x + shown.width, shown.y + shown.height]);
    const inSight = left >= 0 && top >= 0 && right <= clientWidth && bottom <= clientHeight;
    if (inSight && now.k >= LEGIBLE_SCALE) return;
    this.centre(shown, Math.min(scaleFor(shown), now.k < LEGIBLE_SCALE ? 0.9 : now.k));
  }

  private centre({ x, y, width, height }: Box, scale: number): void {
    const transform = zoomIdentity
      .translate(this.svg.clientWidth / 2, this.svg.clientHeight / 2)
      .scale(scale)
      .translate(-x - width / 2, -y - height / 2);
    this.canvas.call(this.zoom.transform, transform);
  }
}
