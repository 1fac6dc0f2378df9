import { Input, Operator, type TensorType } from '@hsdk/graph';
import { type ImageSpec, imageType } from '../image/spec.ts';
import { check, checkNames } from '../options.ts';
import { ImageConverter } from '../resampling/converter.ts';

/** Options of {@link CanvasSink}. */
export interface CanvasSinkOptions extends ImageSpec {
  /** It is given the size of the images. */
  readonly canvas: HTMLCanvasElement | OffscreenCanvas;
}

/** Shows each image on a canvas. */
export class CanvasSink extends Operator {
  /** The images to show. */
  readonly in: Input<TensorType<'u8'>>;
  /** Absent if the images are RGBA already. */
  readonly #converter: ImageConverter | undefined;
  #context!: OffscreenCanvasRenderingContext2D;
  #picture!: ImageData;
  #pixels!: Uint8Array;

  constructor(private readonly options: CanvasSinkOptions) {
    super();
    checkNames('CanvasSink', options, ['canvas']);
    const { canvas, width, height, format } = options;
    if (typeof canvas?.getContext !== 'function') check.refuse('canvas', canvas, 'a canvas');
    const from = { width, height, format };
    this.in = new Input(imageType(from));
    if (format !== 'rgba') this.#converter = new ImageConverter({ from, format: 'rgba' });
  }

  override start(): void {
    const { canvas, width, height } = this.options;
    canvas.width = width;
    canvas.height = height;
    const context = (canvas as OffscreenCanvas).getContext('2d');
    if (context === null) check.refuse('canvas', canvas, 'a canvas that can give a 2D context');
    this.#context = context;
    this.#picture = context.createImageData(width, height);
    this.#pixels = new Uint8Array(this.#picture.data.buffer);
  }

  compute(): void {
    const { data } = this.in.receiveData().unwrap();
    if (this.#converter) this.#converter.convert(data, this.#pixels);
    else this.#pixels.set(data);
    this.#context.putImageData(this.#picture, 0, 0);
  }
}
