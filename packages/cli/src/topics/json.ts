import { type ArrayType, type PayloadType, type StructType, type TensorType, t } from '@hsdk/graph';
import { createTensor, type DType, dtypes, isTensor, type TensorSpec } from '@hsdk/tensor';

/** How many of a tensor's elements are shown. */
const SHOWN = 16;

function plain(_: string, value: unknown): unknown {
  if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value)))
    return String(value);
  if (value instanceof Map || value instanceof Set) return [...value];
  if (value instanceof ArrayBuffer) return [...new Uint8Array(value)];
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
  if (!isTensor(value)) return value;
  const { dtype, shape, data } = value;
  return { dtype, shape, [data.length > SHOWN ? 'first' : 'data']: data.subarray(0, SHOWN) };
}

/** A sample as JSON. What JSON has no number for is a string, and a large tensor is cut short. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, plain) ?? 'null';
}

/** Undoes `toJson`, as far as the type says how. What does not fit is left for the type to refuse. */
export function fromJson(type: PayloadType, json: unknown): unknown {
  switch (type.kind) {
    case 'i64':
    case 'u64':
      return Number.isSafeInteger(json) || (typeof json === 'string' && /^-?\d+$/.test(json))
        ? BigInt(json as string)
        : json;
    case 'f32':
    case 'f64':
      return ['NaN', 'Infinity', '-Infinity'].includes(json as string) ? Number(json) : json;
    case 'array':
    case 'list':
      return Array.isArray(json)
        ? json.map((it) => fromJson((type as ArrayType).element, it))
        : json;
    case 'struct':
      return Object(json) === json
        ? structFrom(type as StructType, json as Record<string, unknown>)
        : json;
    case 'tensor':
      return tensorFrom((type as TensorType).spec, Object(json));
    default:
      return json;
  }
}

function structFrom({ name, fields }: StructType, json: Record<string, unknown>): unknown {
  const stray = Object.keys(json).find((key) => !Object.hasOwn(fields, key));
  if (stray !== undefined) throw new TypeError(`${name} has no field ${JSON.stringify(stray)}`);
  return Object.fromEntries(
    Object.entries(fields).map(([key, type]) => [key, fromJson(type, json[key])]),
  );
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
