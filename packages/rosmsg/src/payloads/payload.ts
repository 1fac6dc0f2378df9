import { describeValue, escapeControls, RuntimeError } from '@hsdk/diagnostics';
import type { Output, PayloadType } from '@hsdk/graph';
import type { MessageBytes } from '../cdr/cursor.ts';
import type { CdrWriter, Header } from '../cdr/writer.ts';
import { tokens } from '../tokens.ts';
import type { RosType } from './message.ts';

/** How a payload is read from a ROS message and written as one. */
export interface RosCodec {
  /** The message that carries it, with its name, definition and hash. */
  readonly message: RosType<unknown>;
  /**
   * Makes a function that turns a message into what `output` emits, or throws the reason why it
   * cannot. Emit the value at once: it may be reused.
   * `isExact` refuses bytes after the last field, for a sender whose definition may be unknown.
   */
  reader(output: Output, isExact?: boolean): (message: MessageBytes) => unknown;
  /** Writes a received value. `header` stands in for a stamp or a frame id that the value lacks. */
  write(cdr: CdrWriter, value: unknown, header: Header): void;
}

/** A payload that a bag or a live ROS topic can carry: from `rosType`, `rosImage` or `rosPointCloud`, or `RosImu`. */
export interface RosPayload extends PayloadType {
  /**
   * How bags and live topics read and write it.
   * @internal
   */
  readonly ros: RosCodec;
}

/** The same payload type, with the way to ROS and back. */
export function withCodec<P extends PayloadType>(
  type: P,
  ros: RosCodec,
): P & Pick<RosPayload, 'ros'> {
  return Object.freeze({ ...type, ros });
}

/** The error for a type that cannot be made. */
export function invalidType(message: string): RuntimeError {
  return new RuntimeError('InvalidArgument', escapeControls(message), {
    token: tokens.ROS_TYPE_INVALID,
  });
}

/** Refuses a payload type that says nothing of ROS. */
export function checkRosPayload(type: unknown, user: string): asserts type is RosPayload {
  const { ros, name } = (type ?? {}) as Partial<RosPayload>;
  if (typeof ros?.reader === 'function') return;
  throw invalidType(
    `${user} needs a type from rosType(), rosImage() or rosPointCloud(), not ${name ?? describeValue(type)}`,
  );
}

/** Refuses a size that is no whole number above zero. */
export function checkSize(what: string, value: unknown): asserts value is number {
  if (Number.isSafeInteger(value) && (value as number) > 0) return;
  throw invalidType(`${what} is ${describeValue(value)}; give a whole number above 0`);
}
