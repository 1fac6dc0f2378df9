import { type Definitions, type Field, shortName } from '../definitions/fields.ts';
import { CDR_HEADER_BYTES, cdrKind, checkRoom, type MessageBytes } from './cursor.ts';
import { fieldsReader } from './decoder.ts';
import { CdrReader } from './reader.ts';

/** Gives where a message's header is, from the message's start. */
export type HeaderFinder = (message: MessageBytes) => number;

/** For a type whose first field is its header. */
export const atStart: HeaderFinder = () => CDR_HEADER_BYTES;

/** Whether a field is a `std_msgs/Header`. */
export function isHeader({ type, isArray }: Field): boolean {
  return !isArray && shortName(type) === 'std_msgs/Header';
}

/** Undefined if the type has no header. */
export function headerFinderOf(definitions: Definitions): HeaderFinder | undefined {
  const index = definitions.root.findIndex(isHeader);
  if (index <= 0) return index === 0 ? atStart : undefined;
  const skip = fieldsReader(definitions.root.slice(0, index), definitions);
  return (message) => {
    const cdr = new CdrReader(message);
    skip(cdr);
    return cdr.take(4) - message.start;
  };
}

/** The stamp of the message last read. One serves for all, so that reading allocates nothing. */
export class Stamp {
  sec = 0;
  nanosec = 0;

  /** Gives whether the message has a stamp other than zero. */
  read(message: MessageBytes, findHeader: HeaderFinder | undefined): boolean {
    if (findHeader === undefined) return false;
    const isLittle = (cdrKind(message) & 1) === 1;
    const at = message.start + findHeader(message);
    checkRoom(8, message.end - at);
    this.sec = message.view.getInt32(at, isLittle);
    this.nanosec = message.view.getUint32(at + 4, isLittle);
    return this.sec !== 0 || this.nanosec !== 0;
  }

  get ns(): bigint {
    return BigInt(this.sec) * 1_000_000_000n + BigInt(this.nanosec);
  }
}
