import {
  CdrWriter,
  checkRoom,
  type Field,
  fieldsReader,
  type MessageBytes,
  messageOf,
  numberBytes,
  shortName,
} from '@hsdk/rosmsg/backend';
import type { BagChannel } from '../storage/contents.ts';
import { isSequenceNumber, oncePerSchema, storedDefinitionsOf } from './definitions.ts';

/** A type with no fields takes no bytes in ROS 1, so a message's size does not bound its parts. */
const MAX_PARTS = 2 ** 23;

/** Reads a message of ROS 1, which is CDR's fields with no padding, and writes it as CDR. */
class Conversion {
  readonly cdr = new CdrWriter();
  private message!: MessageBytes;
  private at = 0;
  private partsLeft = 0;

  begin(message: MessageBytes): this {
    this.message = message;
    this.at = message.start;
    this.partsLeft = MAX_PARTS;
    this.cdr.reset();
    return this;
  }

  /** Steps over bytes, and gives where they are. */
  take(bytes: number): number {
    checkRoom(bytes, this.message.end - this.at);
    this.at += bytes;
    return this.at - bytes;
  }

  /** Copies a length, to which CDR may add. */
  length(added: number): number {
    const length = this.message.view.getUint32(this.take(4), true);
    this.cdr.uint32(length + added);
    return length;
  }

  numbers(size: number, count: number): void {
    const { buffer, byteOffset } = this.message.view;
    const at = this.take(size * count);
    this.cdr.numbers(new Uint8Array(buffer, byteOffset + at, size * count), size);
  }

  countPart(): void {
    if (--this.partsLeft < 0) throw new Error(`it has over ${MAX_PARTS} values; read its data`);
  }
}

type Copy = (conversion: Conversion) => void;

const copyString: Copy = (conversion) => {
  conversion.numbers(1, conversion.length(1));
  conversion.cdr.uint8(0);
};

const copierOf = oncePerSchema((channel): Copy => {
  const definitions = storedDefinitionsOf(channel);
  // This refuses a type that is undefined, or holds itself.
  fieldsReader(definitions.root, definitions);
  const copies = new Map<string, Copy>([['string', copyString]]);

  function copyType(type: string): Copy {
    const known = copies.get(type);
    if (known !== undefined) return known;
    const fields = (definitions.named.get(type) ?? []).map(
      (field): Copy =>
        isSequenceNumber(type, field) ? (conversion) => conversion.take(4) : copyField(field),
    );
    const copy: Copy = (conversion) => {
      conversion.countPart();
      if (fields.length === 0) conversion.cdr.uint8(0);
      for (const field of fields) field(conversion);
    };
    copies.set(type, copy);
    return copy;
  }

  function copyField({ type, isArray, arrayLength }: Field): Copy {
    const fixed = isArray ? arrayLength : 1;
    const [size, each] = type === 'time' || type === 'duration' ? [4, 2] : [numberBytes(type), 1];
    if (size) return (it) => it.numbers(size, each * (fixed || it.length(0)));
    const copy = copyType(shortName(type));
    return (conversion) => {
      for (let left = fixed || conversion.length(0); left > 0; left--) copy(conversion);
    };
  }

  return copyType(shortName(channel.type));
});

/**
 * Converts a channel's ROS 1 messages to CDR, so that they give the same payloads as those of ROS 2.
 * Each result lasts until the next.
 */
export function ros1Converter(channel: BagChannel): (message: MessageBytes) => MessageBytes {
  const copy = copierOf(channel);
  const conversion = new Conversion();
  return (message) => {
    copy(conversion.begin(message));
    return messageOf(conversion.cdr.written);
  };
}
