import { RuntimeError } from '@hsdk/diagnostics';
import { type TensorType, t } from '@hsdk/graph';
import { dtypeOf } from '@hsdk/tensor';
import {
  type Conversion,
  type ConvertOptions,
  type Normalization,
  planConversion,
} from '../image/conversion.ts';
import {
  type ImageFormat,
  imageSamples,
  imageType,
  type Region,
  type Samples,
} from '../image/spec.ts';
import { ByteResampler } from './byte-resampler.ts';
import { FloatResampler } from './float-resampler.ts';
import { cropTaps } from './taps.ts';
import { type ImageWeights, weightsOf } from './weights.ts';

const arrays = { u8: Uint8Array, u16: Uint16Array, f32: Float32Array };

/**
 * Crops, resizes, reorders and normalises images of one size in a single pass, for use inside your
 * own operators. Its output is whole levels, or floats when it is given a normalisation.
 */
export class ImageConverter {
  /** The shape of the output. */
  readonly shape: readonly number[];
  /** Where the picture lands in the output, for mapping a model's coordinates back. */
  readonly placement: Region;
  /** The payload type of its input. */
  readonly inputType: TensorType;
  /** The payload type of its output. */
  readonly outputType: TensorType;
  readonly #conversion: Conversion;
  #resampler: ByteResampler | FloatResampler | undefined;

  constructor(options: ConvertOptions<ImageFormat>, normalization?: Normalization) {
    this.#conversion = planConversion(options, normalization);
    this.shape = this.#conversion.shape;
    this.placement = this.#conversion.placement;
    const { from, to, shape, levels } = this.#conversion;
    const dtype = levels ? 'f32' : to.dtype;
    this.inputType = imageType(from);
    this.outputType = t.tensor({ dtype, shape, channelOrder: to.channelOrder });
  }

  /** The conversion as plain numbers, for a kernel that runs elsewhere, such as on a GPU. */
  weights(): ImageWeights {
    return weightsOf(this.#conversion);
  }

  /** Takes the working memory now, which otherwise the first `convert` does. */
  prepare(): void {
    this.#getResampler();
  }

  /** Converts the pixels of one image into `target`. It allocates nothing. */
  convert(source: Samples, target: Samples | Float32Array): void {
    checkArrays(this.#conversion, source, target);
    this.#getResampler().run(source as Uint8Array, target as Uint8Array | Float32Array);
  }

  #getResampler(): ByteResampler | FloatResampler {
    const conversion = this.#conversion;
    this.#resampler ??=
      conversion.from.dtype === 'u8' && conversion.to.dtype === 'u8'
        ? new ByteResampler(conversion)
        : new FloatResampler(conversion, cropTaps(conversion, 'y'), cropTaps(conversion, 'x'));
    return this.#resampler;
  }
}

/** Refuses a source or target of another kind or size than a conversion's. */
export function checkArrays(
  { from, to, levels }: Conversion,
  source: Samples,
  target: Samples | Float32Array,
): void {
  checkArray('source', source, arrays[from.dtype], imageSamples(from));
  checkArray('target', target, arrays[levels ? 'f32' : to.dtype], imageSamples(to));
}

function checkArray(
  name: string,
  array: Samples | Float32Array,
  Kind: (typeof arrays)[keyof typeof arrays],
  length: number,
): void {
  const given = array?.length;
  if (array instanceof Kind && given === length) return;
  throw new RuntimeError(
    'InvalidArgument',
    `the ${name} must be a ${Kind.name} of ${length}, but holds ${given} of ${dtypeOf(array) ?? 'no dtype'}`,
  );
}
