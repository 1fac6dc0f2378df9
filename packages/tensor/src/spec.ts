import { RuntimeError } from '@hsdk/diagnostics';
import { type DType, dtypes, elementBytes } from './dtype.ts';

/** An exact extent, or any extent from 0 to `max`. */
export type Axis = number | { readonly max: number };

/** Where a tensor's bytes live. */
export type MemoryKind = 'host' | 'gpu';

const channelOrders = ['rgb', 'bgr', 'rgba', 'bgra'] as const;

/** The order of a colour image's channels. */
export type ChannelOrder = (typeof channelOrders)[number];

/** What a port asks of its tensors. A missing `dtype` or `shape` allows any. */
export interface TensorSpec<D extends DType = DType> {
  /** The type of the elements, such as `'u8'` or `'f32'`. */
  readonly dtype?: D;
  /** The length of each axis, or its largest length as `{ max }`. */
  readonly shape?: readonly Axis[];
  /** `'host'` unless given. */
  readonly memory?: MemoryKind;
  /** Two specs that both give one must give the same. A tensor itself does not record it. */
  readonly channelOrder?: ChannelOrder;
}

/** One way in which a tensor, or a producer's spec, falls short of a spec. */
export interface TensorMismatch {
  /** `dtype`, `rank`, `shape[i]`, `memory_kind` or `channel_order`. */
  readonly field: string;
  /** What the tensor or the producer has. */
  readonly provided: string;
  /** What the spec asks for. */
  readonly required: string;
}

/** The most axes that a tensor may have. */
export const MAX_RANK = 16;

/** The largest extent that an axis allows. */
export function axisBound(axis: Axis): number {
  return typeof axis === 'number' ? axis : axis.max;
}

/** Refuses a name that is no dtype. */
export function checkDType(dtype: DType): void {
  if (!dtypes.includes(dtype))
    throw invalid(`'${dtype}' is no dtype; use one of ${dtypes.join(', ')}`);
}

/**
 * Checks a spec, and gives a frozen copy with its memory kind filled in.
 * @internal
 */
export function normalizeSpec<D extends DType>(spec: TensorSpec<D>): TensorSpec<D> {
  const { dtype, shape, memory = 'host', channelOrder } = spec;
  if (dtype !== undefined) checkDType(dtype);
  if (memory !== 'host' && memory !== 'gpu') {
    throw invalid(`'${memory}' is no memory kind; use 'host' or 'gpu'`);
  }
  if (shape !== undefined && (!Array.isArray(shape) || shape.length > MAX_RANK)) {
    throw invalid(`a shape is an array of at most ${MAX_RANK} axes`);
  }
  if (channelOrder !== undefined && !channelOrders.includes(channelOrder)) {
    throw invalid(`'${channelOrder}' is no channel order; use one of ${channelOrders.join(', ')}`);
  }
  return Object.freeze({
    ...(dtype && { dtype }),
    ...(shape && { shape: Object.freeze(Array.from(shape, normalizeAxis)) }),
    memory,
    ...(channelOrder && { channelOrder }),
  });
}

function normalizeAxis(axis: Axis, index: number): Axis {
  const bound = typeof axis === 'number' ? axis : axis?.max;
  if (!Number.isSafeInteger(bound) || bound < 1) {
    throw invalid(`axis ${index} must be a positive integer or { max: n }`);
  }
  return typeof axis === 'number' ? axis : Object.freeze({ max: bound });
}

function invalid(message: string): RuntimeError {
  return new RuntimeError('InvalidArgument', message, { token: 'TENSOR_SPEC_INVALID' });
}

/** The size of the largest tensor that a spec allows, or undefined if it sets no bound. */
export function maxTensorBytes({ dtype, shape }: TensorSpec): number | undefined {
  if (dtype === undefined || shape === undefined) return undefined;
  return shape.reduce<number>((bytes, axis) => bytes * axisBound(axis), elementBytes(dtype));
}

function describeAxis(axis: Axis): string {
  return typeof axis === 'number' ? `${axis}` : `<=${axis.max}`;
}

function describeShape(shape: readonly Axis[] | undefined): string {
  return shape ? `[${shape.map(describeAxis).join(',')}]` : '[*]';
}

/** Renders a spec as `u8[480,<=640]@host`. */
export function describeSpec({ dtype, shape, memory = 'host' }: TensorSpec): string {
  return `${dtype ?? 'any'}${describeShape(shape)}@${memory}`;
}

/** Lists how `provided` may fall short of `required`; empty when every such tensor fits. */
export function specMismatches(provided: TensorSpec, required: TensorSpec): TensorMismatch[] {
  const found: TensorMismatch[] = [];
  const differ = (field: string, given: string, wanted: string): void => {
    if (given !== wanted) found.push({ field, provided: given, required: wanted });
  };
  differ('memory_kind', provided.memory ?? 'host', required.memory ?? 'host');
  if (required.dtype) differ('dtype', provided.dtype ?? 'any', required.dtype);
  if (provided.channelOrder && required.channelOrder) {
    differ('channel_order', provided.channelOrder, required.channelOrder);
  }
  if (required.shape === undefined) return found;
  differ('rank', `${provided.shape?.length ?? 'any'}`, `${required.shape.length}`);
  if (provided.shape?.length !== required.shape.length) return found;
  for (const [index, wanted] of required.shape.entries()) {
    const given = provided.shape[index];
    if (typeof wanted === 'number' || axisBound(given) > wanted.max) {
      differ(`shape[${index}]`, describeAxis(given), describeAxis(wanted));
    }
  }
  return found;
}

/**
 * Renders mismatches as `dtype is u8, not f32; …`.
 * @internal
 */
export function describeMismatches(mismatches: readonly TensorMismatch[]): string {
  return mismatches.map((it) => `${it.field} is ${it.provided}, not ${it.required}`).join('; ');
}
