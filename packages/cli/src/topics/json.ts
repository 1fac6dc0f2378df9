import { isTensorType, type PayloadType, t } from '@hsdk/graph';
import { numberToJson, valueFromJson } from '@hsdk/graph/add-on';
import { createTensor, type DType, dtypes, isTensor, type TensorSpec } from '@hsdk/tensor';

/** How many of a tensor's elements are shown. */
const SHOWN = 16;

function plain(key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  if (value instanceof ArrayBuffer) return [...new Uint8Array(value)];
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
  if (!isTensor(value)) return numberToJson(key, value);
  const { dtype, shape, data } = value;
  return { dtype, shape, [data.length > SHOWN ? 'first' : 'data']: data.subarray(0, SHOWN) };
}

/** A sample as JSON. What JSON has no number for is a string, and a large tensor is cut short. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, plain) ?? 'null';
}

/** Undoes `toJson`, as far as the type says how. What does not fit is left for the type to refuse. */
export function fromJson(type: PayloadType, json: unknown): unknown {
  return isTensorType(type) ? tensorFrom(type.spec, Object(json)) : valueFromJson(type, json);
}

function tensorFrom(
  spec: TensorSpec,
  { dtype = spec.dtype, shape, data }: Record<string, unknown>,
): unknown {
  if (!Array.isArray(shape) || !Array.isArray(data) || !dtypes.includes(dtype as DType)) {
    throw new TypeError('write a tensor as {"dtype":"u8","shape":[2],"data":[1,2]}');
  }
  const element = t[dtype as DType];
  // Counted first, so that no shape takes more memory than its data would.
  const length = shape.every(Number.isInteger) ? shape.reduce((a, b) => a * b, 1) : data.length;
  if (length !== data.length)
    throw new TypeError(`its shape holds ${length} elements, not ${data.length}`);
  const tensor = createTensor(dtype as DType, shape);
  for (const [index, json] of data.entries()) {
    const value = fromJson(element, json);
    if (!element.accepts(value)) throw new TypeError(element.explain(value, `data[${index}]`));
    tensor.data[index] = value as never;
  }
  return tensor;
}
