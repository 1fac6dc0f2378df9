import { RuntimeError } from '@hsdk/diagnostics';
import { dtypeOf } from '@hsdk/tensor';
import {
  type Conversion,
  type ConvertOptions,
  type Normalization,
  planConversion,
} from './conversion.ts';
import { Resampler } from './resampler.ts';
import { imageBytes, type Region } from './spec.ts';
import { type ImageWeights, weightsOf } from './weights.ts';

/**
 * Crops, resizes, reorders and normalises images of one size in a single pass, for use inside your
 * own operators. Its output is bytes, or floats when it is given a normalisation.
 */
export class ImageConverter {
  /** The shape of the output. */
  readonly shape: readonly number[];
  /** Where the picture lands in the output, for mapping a model's coordinates back. */
  readonly placement: Region;
  readonly #conversion: Conversion;
  #resampler: Resampler | undefined;

  constructor(options: ConvertOptions, normalization?: Normalization) {
    this.#conversion = planConversion(options, normalization);
    this.shape = this.#conversion.shape;
    this.placement = this.#conversion.placement;
  }

  /** The conversion as plain numbers, for a kernel that runs elsewhere, such as on a GPU. */
  weights(): ImageWeights {
    return weightsOf(this.#conversion);
  }

  /** Takes the working memory now, which otherwise the first `convert` does. */
  prepare(): void {
    this.#ready();
  }

  /** Converts the pixels of one image into `target`. It allocates nothing. */
  convert(source: Uint8Array, target: Uint8Array | Float32Array): void {
    const { from, to, levels } = this.#conversion;
    checkArray('source', source, Uint8Array, imageBytes(from));
    checkArray('target', target, levels ? Float32Array : Uint8Array, imageBytes(to));
    this.#ready().run(source, target);
  }

  #ready(): Resampler {
    this.#resampler ??= new Resampler(this.#conversion);
    return this.#resampler;
  }
}

function checkArray(
  name: string,
  array: Uint8Array | Float32Array,
  Kind: typeof Uint8Array | typeof Float32Array,
  length: number,
): void {
  const given = array?.length;
  if (array instanceof Kind && given === length) return;
  throw new RuntimeError(
    'InvalidArgument',
    `the ${name} must be a ${Kind.name} of ${length}, but holds ${given} of ${dtypeOf(array) ?? 'no dtype'}`,
  );
}
