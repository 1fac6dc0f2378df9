import type { Result } from '@hsdk/diagnostics';
import { Input, Operator, Output, type TensorType } from '@hsdk/graph';
import type { ConvertOptions, Normalization } from '../image/conversion.ts';
import type { ImageDType, ImageFormat, ImageType, PixelFormat } from '../image/spec.ts';
import { ImageConverter } from './converter.ts';

/** Runs each image through a converter, into a slot of the output's pool. */
abstract class ImageStep<
  From extends ImageFormat,
  D extends 'u8' | 'u16' | 'f32',
> extends Operator {
  /** The images to convert. */
  readonly in: Input<ImageType<From>>;
  /** The converted images. */
  readonly out: Output<TensorType<D>>;
  readonly #converter: ImageConverter;

  constructor(options: ConvertOptions<From, ImageFormat>, normalization?: Normalization) {
    super();
    this.#converter = new ImageConverter(options, normalization);
    this.in = new Input(this.#converter.inputType as ImageType<From>);
    this.out = new Output(this.#converter.outputType as TensorType<D>);
  }

  override start(): void {
    this.#converter.prepare();
  }

  compute(): Result {
    const loan = this.out.allocateTensor().unwrap();
    this.#converter.convert(this.in.receiveData().unwrap().data, loan.data);
    return this.out.emit(loan);
  }
}

/** Crops, resizes and changes the format or layout of images. Its layout is `'hwc'` unless given. */
export class ConvertImage<
  From extends ImageFormat = PixelFormat,
  To extends ImageFormat = From,
> extends ImageStep<From, ImageDType<To>> {
  constructor(options: ConvertOptions<From, To>) {
    super(options);
  }
}

/** Does what {@link ConvertImage} does, into a model's floats. Its layout is `'nchw'` unless given. */
export class NormalizeImage<From extends ImageFormat = PixelFormat> extends ImageStep<From, 'f32'> {
  constructor(options: ConvertOptions<From, ImageFormat> & Normalization) {
    super(options, options);
  }
}
