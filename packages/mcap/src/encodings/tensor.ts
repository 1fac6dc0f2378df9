import { CdrReader, CdrWriter } from '@foxglove/cdr';
import type { TensorType } from '@hsdk/graph';
import { decodeTensorHeader, type TensorHeader } from '@hsdk/graph/codec';
import { createTensor, type DType, elementBytes, type TensorSpec, viewAs } from '@hsdk/tensor';
import { type ChannelKind, type Encoding, rangeOf, rosKind } from './encoding.ts';

/** A ROS 2 message whose last field is a tensor's bytes. */
interface Envelope extends ChannelKind {
  /** Writes the fields before the bytes. */
  write(cdr: CdrWriter, header: TensorHeader, stampNs: bigint): void;
  read(cdr: CdrReader): { dtype: DType; shape: number[] };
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
    ...kind,
    encode(from, start, end, to, stampNs) {
      const payload = rangeOf(from, start, end);
      const header = decodeTensorHeader(type, payload);
      const cdr = new CdrWriter({ size: 128 });
      write(cdr, header, stampNs);
      to.add(cdr.sequenceLength(header.dataBytes).data);
      to.add(payload.subarray(header.headerBytes));
    },
    decode(message) {
      const cdr = new CdrReader(message);
      const { dtype, shape } = read(cdr);
      const bytes = cdr.uint8Array();
      const size = elementBytes(dtype);
      const { buffer, byteOffset } = bytes.byteOffset % size === 0 ? bytes : new Uint8Array(bytes);
      return createTensor(dtype, shape, viewAs(dtype, buffer, byteOffset, bytes.length / size));
    },
  };
}

const anyTensor: Envelope = {
  ...rosKind([['hsdk/Tensor', 'string dtype\nuint32[] shape\nuint8[] data']]),
  write: (cdr, { dtype, shape }) => cdr.string(dtype).uint32Array([...shape], true),
  read: (cdr) => ({ dtype: cdr.string() as DType, shape: Array.from(cdr.uint32Array()) }),
};

function imageEnvelope({ dtype, shape: axes = [] }: TensorSpec): Envelope | undefined {
  const channels = axes[2] ?? 1;
  const format = pixelFormats[`${dtype} ${channels}`];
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
      cdr.int32(Number(stampNs / 1_000_000_000n)).uint32(Number(stampNs % 1_000_000_000n));
      cdr.string('').uint32(height).uint32(width).string(format).uint8(0);
      cdr.uint32(width * channels * elementBytes(dtype));
    },
    read(cdr) {
      cdr.int32();
      cdr.uint32();
      cdr.string();
      const shape = [cdr.uint32(), cdr.uint32(), channels].slice(0, axes.length);
      cdr.string();
      cdr.uint8();
      cdr.uint32();
      return { dtype, shape };
    },
  };
}
