import type { TensorType } from '@hsdk/graph';
import { decodeTensorHeader, type TensorHeader } from '@hsdk/graph/codec';
import {
  createTensor,
  type DType,
  elementBytes,
  specMismatches,
  type TensorSpec,
  viewAs,
} from '@hsdk/tensor';
import { bytesOf, CdrCursor } from '../format/cdr.ts';
import { nsOf } from '../format/log-time.ts';
import { CdrFields } from './cdr-fields.ts';
import { type ChannelKind, type Encoding, rosKind } from './encoding.ts';

/** A ROS 2 message whose last field is a tensor's bytes. */
interface Envelope extends ChannelKind {
  /** Writes the fields before the bytes. */
  write(cdr: CdrFields, header: TensorHeader, stampNs: bigint): void;
  read(cdr: CdrCursor): { dtype: DType; shape: number[] };
}

/** The image encodings, by dtype and number of channels. */
const pixelFormats: Record<string, string | undefined> = {
  'u8 1': 'mono8',
  'u8 3': 'rgb8',
  'u8 4': 'rgba8',
  'u16 1': 'mono16',
};

/** A tensor as a `sensor_msgs/Image` if its spec is an image's, and else as an `hsdk/Tensor`. */
export function tensorEncoding(type: TensorType): Encoding {
  const { write, read, ...kind } = imageEnvelope(type.spec) ?? anyTensor;
  return {
    kind: () => kind,
    encode(view, start, end, to, stamp) {
      const payload = bytesOf({ view, start, end });
      const header = decodeTensorHeader(type, payload);
      const cdr = new CdrFields(to);
      write(cdr, header, nsOf(stamp));
      cdr.uint32(header.dataBytes);
      to.add(payload.subarray(header.headerBytes));
    },
    decode(view, start, end) {
      const cdr = new CdrCursor({ view, start, end });
      const { dtype, shape } = read(cdr);
      const bytes = cdr.bytes();
      const [mismatch] = specMismatches({ dtype, shape, memory: 'host' }, type.spec);
      if (mismatch) throw new Error(`its ${mismatch.field} is not that of ${type.name}`);
      const size = elementBytes(dtype);
      const { buffer, byteOffset } = bytes.byteOffset % size === 0 ? bytes : new Uint8Array(bytes);
      return createTensor(dtype, shape, viewAs(dtype, buffer, byteOffset, bytes.length / size));
    },
  };
}

const anyTensor: Envelope = {
  ...rosKind([['hsdk/Tensor', 'string dtype\nuint32[] shape\nuint8[] data']]),
  write(cdr, { dtype, shape }) {
    cdr.string(dtype).uint32(shape.length);
    for (const extent of shape) cdr.uint32(extent);
  },
  read(cdr) {
    const dtype = cdr.string() as DType;
    const shape: number[] = [];
    for (let left = cdr.uint32(); left > 0; left--) shape.push(cdr.uint32());
    return { dtype, shape };
  },
};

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
    ...rosKind([
      [
        'sensor_msgs/Image',
        'std_msgs/Header header\nuint32 height\nuint32 width\nstring encoding\nuint8 is_bigendian\nuint32 step\nuint8[] data',
      ],
      ['std_msgs/Header', 'builtin_interfaces/Time stamp\nstring frame_id'],
      ['builtin_interfaces/Time', 'int32 sec\nuint32 nanosec'],
    ]),
    write(cdr, { shape: [height, width] }, stampNs) {
      cdr.uint32(Number(stampNs / 1_000_000_000n)).uint32(Number(stampNs % 1_000_000_000n));
      cdr.string('').uint32(height).uint32(width).string(format).uint8(0);
      cdr.uint32(width * channels * elementBytes(dtype));
    },
    read(cdr) {
      cdr.take(4, 2);
      cdr.string();
      const shape = [cdr.uint32(), cdr.uint32(), channels].slice(0, axes.length);
      cdr.string();
      cdr.uint8();
      cdr.uint32();
      return { dtype, shape };
    },
  };
}
