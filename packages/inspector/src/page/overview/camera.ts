import { type Selection, select } from 'd3-selection';
import { type ZoomBehavior, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { Box, Layout } from '../../diagram/index.ts';

const MAX_FIT_SCALE = 1.25;
/** Below this, names cannot be read. */
const LEGIBLE_SCALE = 0.55;

/** Pans and zooms a diagram, by hand or to show a part of it. */
export class Camera {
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

  /** Moves only if the box is out of sight, or too small to read. */
  reveal(box: Box): void {
    const now = zoomTransform(this.svg);
    const [x, y] = now.apply([box.x + box.width / 2, box.y + box.height / 2]);
    const inSight = x > 0 && y > 0 && x < this.svg.clientWidth && y < this.svg.clientHeight;
    if (now.k < LEGIBLE_SCALE) this.centre(box, 0.9);
    else if (!inSight) this.centre(box, now.k);
  }

  private centre({ x, y, width, height }: Box, scale: number): void {
    const transform = zoomIdentity
      .translate(this.svg.clientWidth / 2, this.svg.clientHeight / 2)
      .scale(scale)
      .translate(-x - width / 2, -y - height / 2);
    this.canvas.call(this.zoom.transform, transform);
  }
}
