import type { TensorType } from '@hsdk/graph';
import { joinStamp } from '@hsdk/graph/add-on';
import { decodeTensorHeader, type TensorHeader } from '@hsdk/graph/codec';
import { bytesOf, CdrCursor, CdrWriter, writeImageHead } from '@hsdk/rosmsg/backend';
import {
  createTensor,
  type DType,
  dtypes,
  elementBytes,
  specMismatches,
  type TensorSpec,
  viewAs,
} from '@hsdk/tensor';
import { type Encoding, rosKind } from './encoding.ts';
import { rosNumber } from './ros-schema.ts';

/** A ROS 2 message that holds a tensor. */
interface Envelope {
  kind: Encoding['kind'];
  /** Writes the message, or only its start if it gives back the bytes that end it. */
  write(
    cdr: CdrWriter,
    header: TensorHeader,
    bytes: Uint8Array,
    stampNs: bigint,
  ): Uint8Array | undefined;
  read(cdr: CdrCursor): { dtype: DType; shape: number[]; bytes: Uint8Array };
}

/** The image encodings, by dtype and number of channels. */
const pixelFormats: Record<string, string | undefined> = {
  'u8 1': 'mono8',
  'u8 3': 'rgb8',
  'u8 4': 'rgba8',
  'u16 1': 'mono16',
};

/** A tensor as a `sensor_msgs/Image` if its spec is an image's, and else as an `hsdk/Tensor`. */
export function tensorEncoding(type: TensorType, version: number): Encoding {
  const cdr = new CdrWriter();
  const { write, read, kind } = imageEnvelope(type.spec) ?? tensorEnvelope(type.spec, version);
  return {
    kind,
    encode(view, start, end, to, stamp) {
      const payload = bytesOf({ view, start, end });
      const header = decodeTensorHeader(type, payload);
      const bytes = payload.subarray(header.headerBytes);
      const rest = write(cdr.reset(), header, bytes, joinStamp(stamp));
      to.add(cdr.written);
      if (rest) to.add(rest);
    },
    decode(view, start, end) {
      const { dtype, shape, bytes } = read(new CdrCursor({ view, start, end }));
      const [mismatch] = specMismatches({ dtype, shape, memory: 'host' }, type.spec);
      if (mismatch) throw new Error(`its ${mismatch.field} is not that of ${type.name}`);
      const size = elementBytes(dtype);
      const { buffer, byteOffset } = bytes.byteOffset % size === 0 ? bytes : new Uint8Array(bytes);
      return createTensor(dtype, shape, viewAs(dtype, buffer, byteOffset, bytes.length / size));
    },
  };
}

function readSequence(cdr: CdrCursor, size: number): Uint8Array {
  const count = cdr.uint32();
  const start = cdr.take(size, count);
  return bytesOf({ view: cdr.view, start, end: start + size * count });
}

/**
 * The elements are numbers, so that they can be plotted. A spec that leaves the dtype open has a
 * sequence for each, of which one is filled. Version 1 has bytes whatever the dtype.
 */
function tensorEnvelope(spec: TensorSpec, version: number): Envelope {
  const only = version < 2 ? 'u8' : spec.dtype;
  const kinds = only ? [only] : dtypes;
  const sequences = kinds.map((kind) => `${rosNumber(kind)}[] ${only ? 'data' : kind}`);
  const fields = ['string dtype', 'uint32[] shape', ...sequences].join('\n');
  const name = `Tensor${only?.toUpperCase() ?? ''}`;
  return {
    kind: (names) => rosKind([[`hsdk/${names.of(fields, name)}`, fields]]),
    write(cdr, { dtype, shape }, bytes): undefined {
      cdr.string(dtype);
      cdr.uint32(shape.length);
      for (const extent of shape) cdr.uint32(extent);
      for (const kind of kinds) {
        cdr.uint32(kind === dtype ? bytes.length / elementBytes(kind) : 0);
        if (kind === dtype) cdr.numbers(bytes, elementBytes(kind));
      }
    },
    read(cdr) {
      const dtype = cdr.string() as DType;
      const shape: number[] = [];
      for (let left = cdr.uint32(); left > 0; left--) shape.push(cdr.uint32());
      const all = kinds.map((kind) => readSequence(cdr, elementBytes(kind)));
      return { dtype, shape, bytes: all[Math.max(0, kinds.indexOf(dtype))] };
    },
  };
}

function imageEnvelope({
  dtype,
  shape: axes = [],
  channelOrder,
}: TensorSpec): Envelope | undefined {
  const channels = axes[2] ?? 1;
  const usual = pixelFormats[`${dtype} ${channels}`];
  const format = channelOrder?.startsWith('bgr') ? usual?.replace('rgb', 'bgr') : usual;
  if (!dtype || !format || typeof channels !== 'number' || ![2, 3].includes(axes.length)) return;
  return {
    kind: () =>
      rosKind([
        [
          'sensor_msgs/Image',
          'std_msgs/Header header\nuint32 height\nuint32 width\nstring encoding\nuint8 is_bigendian\nuint32 step\nuint8[] data',
        ],
        ['std_msgs/Header', 'builtin_interfaces/Time stamp\nstring frame_id'],
        ['builtin_interfaces/Time', 'int32 sec\nuint32 nanosec'],
      ]),
    write(cdr, { shape }, bytes, stampNs) {
      const [sec, nanosec] = [stampNs / 1_000_000_000n, stampNs % 1_000_000_000n].map(Number);
      writeImageHead(
        cdr,
        { stamp: { sec, nanosec }, frame_id: '' },
        format,
        shape,
        channels * elementBytes(dtype),
      );
      return bytes;
    },
    read(cdr) {
      cdr.take(4, 2);
      cdr.string();
      const shape = [cdr.uint32(), cdr.uint32(), channels].slice(0, axes.length);
      cdr.string();
      cdr.uint8();
      cdr.uint32();
      return { dtype, shape, bytes: cdr.bytes() };
    },
  };
}
