import type { Result } from '@hsdk/diagnostics';
import { Input, Operator, Output, type TensorType, t } from '@hsdk/graph';
import type { ConvertOptions, Normalization } from './conversion.ts';
import { ImageConverter } from './converter.ts';
import { imageType } from './spec.ts';

/** Runs each image through a converter, into a slot of the output's pool. */
abstract class ImageStep<D extends 'u8' | 'f32'> extends Operator {
  readonly in: Input<TensorType<'u8'>>;
  readonly out: Output<TensorType<D>>;
  readonly #converter: ImageConverter;

  constructor(dtype: D, options: ConvertOptions, normalization?: Normalization) {
    super();
    this.#converter = new ImageConverter(options, normalization);
    this.in = new Input(imageType(options.from));
    this.out = new Output(t.tensor({ dtype, shape: this.#converter.shape }));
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
export class ConvertImage extends ImageStep<'u8'> {
  constructor(options: ConvertOptions) {
    super('u8', options);
  }
}

/** Does what {@link ConvertImage} does, into a model's floats. Its layout is `'nchw'` unless given. */
export class NormalizeImage extends ImageStep<'f32'> {
  constructor(options: ConvertOptions & Normalization) {
    super('f32', options, options);
  }
}
