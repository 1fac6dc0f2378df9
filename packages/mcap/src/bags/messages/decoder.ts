import { CdrReader } from '@foxglove/cdr';
import { type Definitions, type Field, shortName } from './definitions.ts';
import { bytesOf, cdrKind, checkRoom, type MessageBytes } from './message.ts';

type Read = (cdr: CdrReader) => unknown;

const numberBytes = {
  int8: 1,
  uint8: 1,
  int16: 2,
  uint16: 2,
  int32: 4,
  uint32: 4,
  int64: 8,
  uint64: 8,
  float32: 4,
  float64: 8,
};

type NumberType = keyof typeof numberBytes;

const readTime: Read = (cdr) => ({ sec: cdr.int32(), nanosec: cdr.uint32() });

/** ROS gives a message with no fields one byte. */
function readEmpty(cdr: CdrReader): object {
  cdr.uint8();
  return {};
}

const otherPrimitives = new Map<string, Read>([
  ['bool', (cdr) => cdr.uint8() !== 0],
  ['string', (cdr) => cdr.string(checked(cdr, cdr.uint32(), 1))],
  ['time', readTime],
  ['duration', readTime],
]);

/** Foxglove's own message reader allocates whatever a length says, so each is checked here first. */
function checked(cdr: CdrReader, count: number, bytesEach: number): number {
  checkRoom(count * bytesEach, cdr.byteLength - cdr.decodedBytes);
  return count;
}

function isNumber(type: string): type is NumberType {
  return Object.hasOwn(numberBytes, type);
}

/** Reads fields into an object. It throws at once for a type that cannot be read. */
export function fieldsReader(fields: readonly Field[], { named }: Definitions): Read {
  const structs = new Map<string, Read>();

  function struct(members: readonly Field[]): Read {
    if (members.length === 0) return readEmpty;
    const names = members.map(({ name }) => name);
    const readers = members.map(field);
    return (cdr) => {
      const value: Record<string, unknown> = {};
      for (let index = 0; index < names.length; index++) value[names[index]] = readers[index](cdr);
      return value;
    };
  }

  function element(type: string): Read {
    if (isNumber(type)) return (cdr) => cdr[type]();
    const known = otherPrimitives.get(type) ?? structs.get(type);
    if (known) return known;
    const members = named.get(shortName(type));
    if (members === undefined) throw new Error(`it uses ${type}, which has no usable definition`);
    structs.set(type, () => {
      throw new Error(`${type} contains itself`);
    });
    const read = struct(members);
    structs.set(type, read);
    return read;
  }

  function field({ type, isArray, arrayLength }: Field): Read {
    const read = element(type);
    if (!isArray) return read;
    const count = (cdr: CdrReader, bytesEach: number): number =>
      checked(cdr, arrayLength || cdr.sequenceLength(), bytesEach);
    if (isNumber(type)) return (cdr) => cdr[`${type}Array`](count(cdr, numberBytes[type]));
    return (cdr) => {
      const items: unknown[] = [];
      for (let left = count(cdr, 1); left > 0; left--) items.push(read(cdr));
      return items;
    };
  }

  return struct(fields);
}

/** Decodes whole messages. Their typed arrays share a copy of the message, and not its chunk. */
export function messageDecoder(definitions: Definitions): (message: MessageBytes) => unknown {
  const read = fieldsReader(definitions.root, definitions);
  return (message) => {
    cdrKind(message);
    return read(new CdrReader(bytesOf(message).slice()));
  };
}
