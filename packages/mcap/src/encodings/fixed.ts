import {
  type ArrayType,
  type FixedType,
  isVarying,
  type ListType,
  type StructType,
  type TextType,
} from '@hsdk/graph';
import { CDR_HEADER_BYTES } from '@hsdk/rosmsg/backend';
import { ByteList } from '../format/byte-list.ts';
import { beginCdr } from './cdr-header.ts';
import type { Encoding } from './encoding.ts';
import { rosSchemaOf } from './ros-schema.ts';

const ZEROS = new DataView(new ArrayBuffer(8));
const COUNT_BYTES = 4;

/** Copies a value between the payload codec's form and CDR, in one direction. */
abstract class Transcoder {
  protected from: DataView = ZEROS;
  protected at = 0;
  protected end = 0;
  declare protected to: ByteList;
  /** Where the CDR's fields begin, from which each is aligned. */
  protected origin = 0;

  /** Copies `count` numbers of one size. */
  abstract numbers(size: number, count: number): void;

  abstract text(maxBytes: number): void;

  /** Copies the count of a list or a text, and gives it. */
  count(max: number): number {
    this.numbers(COUNT_BYTES, 1);
    const count = this.from.getUint32(this.at - COUNT_BYTES, true);
    if (count > max) throw new RangeError(`it has a length of ${count} where ${max} is allowed`);
    return count;
  }

  protected copy(bytes: number): void {
    if (this.at + bytes > this.end) throw new RangeError('it is cut short');
    this.to.addRange(this.from, this.at, bytes);
    this.at += bytes;
  }
}

class ToCdr extends Transcoder {
  run(step: Step, from: DataView, start: number, end: number, to: ByteList): void {
    this.from = from;
    this.at = start;
    this.end = end;
    this.to = to;
    this.origin = beginCdr(to) + CDR_HEADER_BYTES;
    step(this, 1);
  }

  numbers(size: number, count: number): void {
    this.to.addRange(ZEROS, 0, (this.origin - this.to.length) & (size - 1));
    this.copy(size * count);
  }

  /** CDR ends a string with a zero, and counts that. */
  text(maxBytes: number): void {
    const { to } = this;
    const length = this.count(maxBytes);
    to.view.setUint32(to.length - COUNT_BYTES, length + 1, true);
    this.copy(length);
    to.addRange(ZEROS, 0, 1);
  }
}

class FromCdr extends Transcoder {
  protected override to = new ByteList();

  run(step: Step, from: DataView, start: number, end: number): ByteList {
    this.from = from;
    this.at = this.origin = start + CDR_HEADER_BYTES;
    this.end = end;
    this.to.length = 0;
    step(this, 1);
    if (this.at !== end) throw new RangeError('more bytes follow its end');
    return this.to;
  }

  numbers(size: number, count: number): void {
    this.at += (this.origin - this.at) & (size - 1);
    this.copy(size * count);
  }

  text(maxBytes: number): void {
    const { to } = this;
    const length = this.count(maxBytes + 1) - 1;
    if (length < 0) throw new RangeError('a string in it has no closing zero');
    to.view.setUint32(to.length - COUNT_BYTES, length, true);
    this.copy(length);
    this.at++;
  }
}

/** Copies `count` values of one type, which is at least one. */
type Step = (transcoder: Transcoder, count: number) => void;

/** The size that all of a type's numbers have, if they have one and it holds no list or text. */
function commonSize(type: FixedType): number | undefined {
  if (isVarying(type.codec)) return undefined;
  if (type.kind === 'array') return commonSize((type as ArrayType).element);
  if (type.kind !== 'struct') return type.codec.bytes;
  const sizes = Object.values((type as StructType).fields).map(commonSize);
  return sizes.every((size) => size === sizes[0]) ? sizes[0] : undefined;
}

function stepOf(type: FixedType): Step {
  // Numbers of one size have no padding between them, so they are copied at once.
  const size = commonSize(type);
  if (size !== undefined) {
    const numbers = type.codec.bytes / size;
    return (transcoder, count) => transcoder.numbers(size, count * numbers);
  }
  if (type.kind === 'array') {
    const { element, length } = type as ArrayType;
    const step = stepOf(element);
    return (transcoder, count) => step(transcoder, count * length);
  }
  const one = singleStepOf(type);
  return (transcoder, count) => {
    for (let index = 0; index < count; index++) one(transcoder);
  };
}

function singleStepOf(type: FixedType): (transcoder: Transcoder) => void {
  if (type.kind === 'text') return (transcoder) => transcoder.text((type as TextType).maxBytes);
  if (type.kind === 'struct') {
    const steps = Object.values((type as StructType).fields).map(stepOf);
    return (transcoder) => {
      for (let index = 0; index < steps.length; index++) steps[index](transcoder, 1);
    };
  }
  const { element, max } = type as ListType;
  const step = stepOf(element);
  return (transcoder) => {
    const count = transcoder.count(max);
    // An empty sequence has no padding for its elements.
    if (count > 0) step(transcoder, count);
  };
}

/** A scalar, an array or a struct as CDR, in which its lists and texts are bounded sequences and strings. */
export function fixedEncoding(type: FixedType): Encoding {
  const { codec } = type;
  const step = stepOf(type);
  const [toCdr, fromCdr] = [new ToCdr(), new FromCdr()];
  return {
    kind: (names) => rosSchemaOf(type, names),
    encode: (from, start, end, to) => toCdr.run(step, from, start, end, to),
    decode(from, start, end) {
      try {
        const { view, length } = fromCdr.run(step, from, start, end);
        return isVarying(codec) ? codec.decode(view, 0, length) : codec.read(view, 0);
      } catch (error) {
        throw new Error(`${end - start} bytes are no ${type.name}: ${(error as Error).message}`);
      }
    },
  };
}
