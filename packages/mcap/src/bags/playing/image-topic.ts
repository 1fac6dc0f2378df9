import type { Output, TensorType } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { copyBytes, copyPixels, type Image, imageTensor, readImage } from '@hsdk/rosmsg/backend';
import type { DType } from '@hsdk/tensor';
import { tokens } from '../../tokens.ts';
import { refusal } from '../faults.ts';
import { ChannelReader } from '../messages/channel-reader.ts';
import { pixelDecoder, readCompressedImage } from '../messages/compressed-image.ts';
import { decompressedMessage } from '../messages/decompressed.ts';
import { WHOLE } from '../order/range.ts';
import type { BagStore } from '../storage/contents.ts';
import { channelsOf, peek } from '../topics.ts';
import { type BagTopic, type Convert, PlayableTopic, type TopicOptions } from './topic.ts';

/** Options of an image topic. */
export interface ImageOptions<D extends DType = DType> extends TopicOptions {
  /** The dtype that the images must have, which the output's type then carries. */
  readonly dtype?: D;
  /** For a topic whose images vary in size: the largest. */
  readonly maxSize?: { readonly width: number; readonly height: number };
}

/** An image topic, with the format of its first image. */
export interface ImageTopic<D extends DType = DType> extends BagTopic<TensorType<D>> {
  /** As ROS names it. Channels keep its order, so `bgr8` has blue first. */
  readonly encoding: string;
  /** The width in pixels. */
  readonly width: number;
  /** The height in pixels. */
  readonly height: number;
}

type Format = Pick<Image, 'encoding' | 'dtype' | 'shape'>;

function describe({ encoding, shape: [height, width] }: Format): string {
  return `${encoding}, ${width} by ${height}`;
}

export function imageTopic<D extends DType>(
  store: BagStore,
  name: string,
  options: ImageOptions<D>,
): ImageTopic<D> {
  checkOptions('image()', options, ['rate', 'time', 'dtype', 'maxSize']);
  const { maxSize } = options;
  const isCompressed = channelsOf(store, name)[0].type.endsWith('/CompressedImage');
  const channels = channelsOf(
    store,
    name,
    `sensor_msgs/msg/${isCompressed ? 'Compressed' : ''}Image`,
  );
  const { value: first, fault } = peek(store, channels, WHOLE, (cursor): Format => {
    const message = new ChannelReader(cursor.route).decodable(decompressedMessage(store, cursor));
    return isCompressed ? readCompressedImage(message) : readImage(message);
  });
  if (fault) throw refusal(fault.token, fault.message);
  const place = `${name} in ${store.path}`;
  if (!first)
    throw refusal(tokens.BAG_TOPIC_MISMATCH, `${place} has no image to take a format from`);
  const { encoding, dtype } = first;
  const [height, width, depth] = first.shape;
  const format = describe(first);
  if ((options.dtype ?? dtype) !== dtype)
    throw refusal(
      tokens.BAG_TOPIC_MISMATCH,
      `${place} is ${encoding}, so ${dtype}, not ${options.dtype}`,
    );

  const shape = maxSize ? ([maxSize.height, maxSize.width, depth] as const) : first.shape;
  const { type, fits } = imageTensor(encoding, dtype as D, shape, Boolean(maxSize));

  function checked<F extends Format>(image: F): F {
    if (image.encoding === encoding && fits(image.shape)) return image;
    const bound = maxSize
      ? `, past a maxSize of ${maxSize.width} by ${maxSize.height}`
      : `, and the first was ${format}; give the largest size as maxSize`;
    const reason = image.encoding === encoding ? bound : `, and the first was ${format}`;
    throw new Error(`it is ${describe(image)}${reason}`);
  }

  const decode = isCompressed ? pixelDecoder() : undefined;
  function converter(output: Output<TensorType>): Convert {
    if (decode === undefined) {
      return (message) => {
        const image = checked(readImage(message));
        const loan = output.allocateTensor(image.shape).unwrap();
        copyPixels(image, loan.data);
        return loan;
      };
    }
    return async (message) => {
      const image = checked(readCompressedImage(message));
      const pixels = await decode(image);
      const loan = output.allocateTensor(image.shape).unwrap();
      const { buffer, byteOffset, byteLength } = loan.data;
      if (pixels.length !== byteLength) throw new Error('its pixels are not as its header says');
      copyBytes(pixels, new Uint8Array(buffer, byteOffset, byteLength), 0);
      return loan;
    };
  }

  const playable = new PlayableTopic(channels, type, options, (_, it) =>
    converter(it as Output<TensorType>),
  );
  return Object.assign(playable, { encoding, width, height });
}
