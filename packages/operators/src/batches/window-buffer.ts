import {
  type ArrayType,
  type FixedType,
  isTensorType,
  type ListType,
  type Output,
  type PayloadType,
  type TensorType,
  t,
} from '@hsdk/graph';
import { axisBound, type Tensor, type TensorLoan } from '@hsdk/tensor';
import { check } from '../arguments.ts';
import { bufferFor, copyElements, zeroOf } from './rows.ts';

/** Holds the samples of one window. Places and counts are in samples. */
export interface WindowBuffer {
  lengthOf(block: unknown): number;
  copy(block: unknown, from: number, to: number, count: number): void;
  /** Moves the samples from `count` on to the front. */
  shift(count: number): void;
  /** Writes zeros from a place to the end. */
  pad(from: number): void;
  /** The window, as a value for this output. */
  valueFor(out: Output): unknown;
}

/** How the blocks of a type become windows. */
export interface WindowLayout {
  readonly type: PayloadType;
  /** The most samples in a block. */
  readonly maxBlock: number;
  createBuffer(): WindowBuffer;
}

/** Tensors, arrays and lists are blocks along their first axis. Any other value is one sample. */
export function windowLayout(block: PayloadType, size: number): WindowLayout {
  return isTensorType(block) ? tensorLayout(block, size) : fixedLayout(block as FixedType, size);
}

function tensorLayout(block: TensorType, size: number): WindowLayout {
  const [first, ...rest] = block.spec.shape ?? [];
  const valid = first !== undefined && rest.every((axis) => typeof axis === 'number');
  const wanted = 'a tensor with samples along its first axis, and any other axes fixed';
  check.that(valid, "window's type", block.name, wanted);
  const type = t.tensor({ ...block.spec, shape: [size, ...rest] });
  const width = rest.reduce<number>((product, axis) => product * axisBound(axis), 1);
  const createBuffer = (): WindowBuffer => {
    const elements = bufferFor(type);
    const bytes = new Uint8Array(elements.buffer, elements.byteOffset, elements.byteLength);
    return {
      lengthOf: (tensor) => (tensor as Tensor).shape[0],
      copy: (tensor, from, to, count) =>
        copyElements((tensor as Tensor).data, from * width, elements, to * width, count * width),
      shift: (count) => elements.copyWithin(0, count * width),
      pad: (from) => bytes.fill(0, from * width * elements.BYTES_PER_ELEMENT),
      valueFor(out) {
        const loan = out.allocateTensor().unwrap() as TensorLoan;
        copyElements(elements, 0, loan.data, 0, elements.length);
        return loan;
      },
    };
  };
  return { type, maxBlock: axisBound(first), createBuffer };
}

function fixedLayout(block: FixedType, size: number): WindowLayout {
  const sequence = block as ArrayType | ListType;
  const isBlock = sequence.kind === 'array' || sequence.kind === 'list';
  const element = isBlock ? sequence.element : block;
  const { codec } = element;
  const createBuffer = (): WindowBuffer => {
    const zero = zeroOf(element);
    const values = Array.from({ length: size }, () => codec.clone(zero));
    return {
      lengthOf: (value) => (isBlock ? (value as unknown[]).length : 1),
      copy(value, from, to, count) {
        for (let i = 0; i < count; i++) {
          const sample = isBlock ? (value as unknown[])[from + i] : value;
          values[to + i] = codec.copyInto(sample, values[to + i]);
        }
      },
      shift(count) {
        // Swapped, so that no object is in two places.
        for (let i = count; i < size; i++) {
          const spare = values[i - count];
          values[i - count] = values[i];
          values[i] = spare;
        }
      },
      pad(from) {
        for (let i = from; i < size; i++) values[i] = codec.copyInto(zero, values[i]);
      },
      valueFor: () => values,
    };
  };
  const maxBlock = sequence.kind === 'list' ? sequence.max : isBlock ? sequence.length : 1;
  return { type: t.array(element, size), maxBlock, createBuffer };
}
