import { Input, Output, type TensorType, t } from '@hsdk/graph';
import type { Shader } from '../kernels/kernel.ts';
import { type Resampling, resampleShader } from '../kernels/resample.ts';
import { check } from '../options.ts';
import { type Bindings, KernelOperator } from './kernel-operator.ts';
import type { TensorStepClass } from './step.ts';

/** What {@link normalizeOnGpu} needs of an `ImageConverter` from `@hsdk/video`. */
export interface ImageConversion {
  /** The shape of the output. */
  readonly shape: readonly number[];
  /** The type of its input on the host. */
  readonly inputType?: TensorType;
  /** The type of its output on the host. */
  readonly outputType?: TensorType;
  /**
   * The conversion as plain numbers, for the kernel.
   * @internal
   */
  weights(): Omit<Resampling, 'levels'> & Partial<Pick<Resampling, 'levels'>>;
}

/** Makes the class of an operator that does on the GPU what a normalising converter does on the host. */
export function normalizeOnGpu(converter: ImageConversion): TensorStepClass<'u8', 'f32'> {
  const weights = converter?.weights?.();
  if (!weights?.levels) {
    throw check.error(
      `the converter must be a new ImageConverter(options, normalization) of @hsdk/video`,
    );
  }
  const [from, to] = [converter.inputType?.spec, converter.outputType?.spec];
  if (from && from.dtype !== 'u8') throw check.error(`the converter must be for images of 8 bits`);
  const shader = resampleShader({ ...weights, levels: weights.levels });
  return class NormalizeOnGpu extends KernelOperator {
    readonly in = new Input(t.tensor({ ...from, dtype: 'u8', shape: weights.from, memory: 'gpu' }));
    readonly out = new Output(
      t.tensor({ ...to, dtype: 'f32', shape: converter.shape, memory: 'gpu' }),
    );

    protected shader(): Shader {
      return shader;
    }

    protected bindings(): Bindings {
      return [[this.in], [this.out]];
    }
  };
}
