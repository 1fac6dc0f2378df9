import { isTensorType, type TensorType } from '@hsdk/graph';
import { OptionChecker } from '@hsdk/graph/add-on';
import type { DType, TensorSpec } from '@hsdk/tensor';
import { tokens } from './tokens.ts';

/** Checks options, and refuses them with this package's token. */
export const check: OptionChecker = new OptionChecker(tokens.ONNX_OPTION_INVALID);

/** A tensor type under each of a model's input or output names. */
export type TensorTypes = Readonly<Record<string, TensorType>>;

/** The dtype that carries each of ONNX's element types. Half floats travel as their bits. */
export const dtypeByOnnxType: Readonly<Partial<Record<string, DType>>> = {
  bool: 'u8',
  uint8: 'u8',
  int8: 'i8',
  uint16: 'u16',
  int16: 'i16',
  uint32: 'u32',
  int32: 'i32',
  uint64: 'u64',
  int64: 'i64',
  float16: 'u16',
  float32: 'f32',
  float64: 'f64',
};

/** Requires one or more host tensor types, each with a dtype and a shape. */
export function checkTypes(option: 'inputs' | 'outputs', types: TensorTypes): void {
  const entries = Object.entries(types ?? {});
  if (entries.length === 0)
    throw check.error(`${option} must name at least one of the model's ${option}`);
  for (const [name, type] of entries) {
    const spec = type && isTensorType(type) ? type.spec : undefined;
    if (!spec?.dtype || !spec.shape || spec.memory !== 'host') {
      throw check.error(`${option}.${name} must be a t.tensor({ dtype, shape }) in host memory`);
    }
  }
}

/** Whether every tensor of a spec has the same shape. */
export function isFixed(spec: TensorSpec): spec is TensorSpec & { shape: readonly number[] } {
  return spec.shape?.every((axis) => typeof axis === 'number') === true;
}
