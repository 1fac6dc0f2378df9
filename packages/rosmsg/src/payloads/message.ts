import { describeValue, nearestName, RuntimeError } from '@hsdk/diagnostics';
import { type PackedType, t } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { messageOf } from '../cdr/cursor.ts';
import { fieldsReader } from '../cdr/decoder.ts';
import { CdrReader } from '../cdr/reader.ts';
import { isHeader } from '../cdr/stamp.ts';
import { CdrWriter, type Header } from '../cdr/writer.ts';
import {
  type CommonMessage,
  type CommonName,
  commonDefinition,
  commonNames,
} from '../definitions/common.ts';
import { completeDefinition } from '../definitions/complete.ts';
import { type Definitions, fullName } from '../definitions/fields.ts';
import { typeHash } from '../definitions/layout.ts';
import { valueTypeOf } from '../values/compounds.ts';
import { invalidType, type RosCodec } from './payload.ts';

/** A message with any of its fields left out, and with plain arrays for typed ones. */
export type RosInit<T> = T extends ArrayBufferView & ArrayLike<infer Element>
  ? ArrayLike<Element>
  : T extends readonly (infer Item)[]
    ? readonly RosInit<Item>[]
    : T extends object
      ? { readonly [K in keyof T]?: RosInit<T[K]> }
      : T;

/** A ROS message as a payload. Its `name` is as `sensor_msgs/msg/LaserScan`. */
export interface RosType<T = unknown> extends PackedType<T, 'message'> {
  /** Its `ros2msg` text, with a section for each type that it uses, as a bag holds it. */
  readonly definition: string;
  /**
   * The same, parsed.
   * @internal
   */
  readonly definitions: Definitions;
  /** Its ROS type hash, as `RIHS01_` and 64 digits. */
  readonly hash: string;
  /**
   * How bags and live topics read and write it.
   * @internal
   */
  readonly ros: RosCodec;
  /** A whole message, with ROS's defaults for the fields that are left out. */
  create(fields?: RosInit<T>): T;
  /** A message as CDR, with its four-byte header. Throws a `CodecError` for what the type cannot hold. */
  encode(message: RosInit<T>): Uint8Array;
  /** A message from CDR, which shares no memory with it. Throws a `CodecError` if that is malformed. */
  decode(bytes: Uint8Array): T;
}

/** Options of `rosType`. */
export interface RosTypeOptions {
  /**
   * The most bytes that a message may take to another thread or a recording. Unless given, it is
   * 16 MiB for images, point clouds and occupancy grids, and 1 MiB for the rest.
   */
  readonly maxBytes?: number;
}

const BULKY = /^(sensor_msgs\/msg\/((Compressed)?Image|PointCloud2)|nav_msgs\/msg\/OccupancyGrid)$/;
const NAME = /^[A-Za-z]\w*\/(msg|srv|action)\/[A-Za-z]\w*$/;

/** The common types that have been asked for, since a type has generated code. */
const made = new Map<string, RosType>();

/** A common ROS message, such as `'sensor_msgs/msg/LaserScan'`, as a payload type. */
export function rosType<Name extends CommonName>(
  name: Name,
  options?: RosTypeOptions,
): RosType<CommonMessage<Name>>;
/**
 * Any ROS message, from the text of its `.msg` or `.idl` file. `T` is not checked. A type that it
 * uses must be a common one, or follow it after a line of `=` and a line such as `MSG: pkg/Type`.
 */
export function rosType<T = Record<string, unknown>>(
  name: string,
  definition: string,
  options?: RosTypeOptions,
): RosType<T>;
export function rosType(
  given: string,
  second?: string | RosTypeOptions,
  third?: RosTypeOptions,
): RosType {
  const name = typeof given === 'string' ? fullName(given) : '';
  if (!NAME.test(name)) {
    throw invalidType(`${describeValue(given)} cannot name a ROS type; write it as 'pkg/msg/Type'`);
  }
  if (typeof second === 'string') return define(name, second, third ?? {});
  if (ArrayBuffer.isView(second)) {
    throw invalidType(`the definition of ${name} must be a string; read its file as 'utf8'`);
  }
  const text = commonDefinition(name);
  if (text === undefined) {
    const near = nearestName(name, commonNames());
    const hint = near === undefined ? '' : ` (did you mean ${near}?)`;
    throw invalidType(
      `${name} is no common type${hint}; give the text of its .msg file as rosType(name, definition)`,
    );
  }
  const options = second ?? third;
  if (options !== undefined) return define(name, text, options);
  const type = made.get(name) ?? define(name, text, {});
  made.set(name, type);
  return type;
}

function define(name: string, text: string, options: RosTypeOptions): RosType {
  checkOptions('rosType()', options, ['maxBytes']);
  const { maxBytes = BULKY.test(name) ? 2 ** 24 : undefined } = options;
  const payload = t.message(name, { maxBytes });
  try {
    return messageType(
      payload,
      ...completeDefinition(name, text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')),
    );
  } catch (error) {
    throw invalidType(
      `${name} cannot be used: ${(error as Error).message.split('\n')[0].slice(0, 300)}`,
    );
  }
}

function isStamped({ stamp }: Header): boolean {
  return stamp.sec !== 0 || stamp.nanosec !== 0;
}

function isWhole(header: Header): boolean {
  return isStamped(header) && header.frame_id !== '';
}

/** The value's own stamp and frame id, where it has them. */
function mergeHeaders(own: Header, fallback: Header): Header {
  return {
    stamp: isStamped(own) ? own.stamp : fallback.stamp,
    frame_id: own.frame_id || fallback.frame_id,
  };
}

function messageType(
  payload: PackedType<unknown, 'message'>,
  definitions: Definitions,
  definition: string,
): RosType {
  const { name } = payload;
  const read = fieldsReader(definitions.root, definitions);
  const { problem, copy, write } = valueTypeOf(definitions);
  const isBounded = definition.includes('<=');
  const headerField = definitions.root.find(isHeader)?.name;
  const explain = (value: unknown, where: string): string =>
    `${where} is no ${name}: message${problem(value ?? null)}`;
  let writer: CdrWriter | undefined;
  /** What a reader has just given, until it is emitted. It needs no second check, and no copy. */
  let decoded: unknown;

  function copyUnlessDecoded(value: unknown, freezes: boolean): unknown {
    const isDecoded = value !== undefined && value === decoded;
    decoded = undefined;
    return isDecoded ? value : copy(value, freezes);
  }

  const type: RosType = Object.freeze({
    ...payload,
    definition,
    definitions,
    hash: typeHash(name, definitions),
    normalize: (value: unknown) => copyUnlessDecoded(value, false),
    accepts: (value: unknown) =>
      (value !== undefined && value === decoded) || problem(value ?? null) === undefined,
    explain,
    seal: (value: unknown) => copyUnlessDecoded(value, true),
    create(fields: unknown = {}) {
      if (type.accepts(fields)) return copy(fields, false);
      throw new RuntimeError('InvalidArgument', explain(fields, 'the argument of create()'));
    },
    encode(message: unknown) {
      if (!type.accepts(message))
        throw new RuntimeError('CodecError', explain(message, 'the value'));
      writer ??= new CdrWriter();
      write(writer.reset(), message);
      return writer.written.slice();
    },
    decode(bytes: Uint8Array) {
      try {
        return read(new CdrReader(messageOf(bytes)));
      } catch (error) {
        throw new RuntimeError('CodecError', `cannot decode ${name}: ${(error as Error).message}`);
      }
    },
    ros: {
      get message() {
        return type;
      },
      reader: (_, isExact) => (message) => {
        const cdr = new CdrReader(message, true);
        const value = read(cdr);
        if (isExact) cdr.checkEnd();
        // A sender may have passed a bound, which must not fail the emit.
        if (isBounded && !type.accepts(value)) throw new Error(explain(value, 'it'));
        decoded = value;
        return value;
      },
      write(cdr, value, header) {
        const fields = value as Record<string, Header>;
        if (headerField === undefined || isWhole(fields[headerField])) return write(cdr, value);
        write(cdr, { ...fields, [headerField]: mergeHeaders(fields[headerField], header) });
      },
    } satisfies RosCodec,
  });
  return type;
}
