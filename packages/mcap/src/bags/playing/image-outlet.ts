import { type Output, type TensorType, t } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/backend';
import { copyPixels, type Image, readImage } from '@hsdk/rosmsg/backend';
import type { ChannelOrder, DType } from '@hsdk/tensor';
import { refusal } from '../faults.ts';
import { unpacked } from '../messages/unpacked.ts';
import type { Store } from '../storage/contents.ts';
import { channelsOf, peek } from '../topics.ts';
import { type BagTopic, Outlet, type TopicOptions } from './outlet.ts';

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
  readonly width: number;
  readonly height: number;
}

function describe({ encoding, shape: [height, width] }: Image): string {
  return `${encoding}, ${width} by ${height}`;
}

export function imageOutlet<D extends DType>(
  store: Store,
  name: string,
  options: ImageOptions<D>,
): ImageTopic<D> {
  checkOptions('image()', options, ['rate', 'dtype', 'maxSize']);
  const { rate, maxSize } = options;
  const channels = channelsOf(store, name, 'sensor_msgs/msg/Image');
  const { value: first, fault } = peek(store, channels, (it) => readImage(unpacked(store, it)));
  if (fault) throw refusal(fault.token, fault.message);
  const place = `${name} in ${store.path}`;
  if (!first) throw refusal('BAG_TOPIC_MISMATCH', `${place} has no image to take a format from`);
  const { encoding, dtype } = first;
  const [height, width, depth] = first.shape;
  const format = describe(first);
  if ((options.dtype ?? dtype) !== dtype)
    throw refusal(
      'BAG_TOPIC_MISMATCH',
      `${place} is ${encoding}, so ${dtype}, not ${options.dtype}`,
    );

  const fits = ([rows, columns]: Image['shape']): boolean =>
    maxSize
      ? rows <= maxSize.height && columns <= maxSize.width
      : rows === height && columns === width;
  const axes = maxSize ? [{ max: maxSize.height }, { max: maxSize.width }] : [height, width];
  const channelOrder = /^(rgb|bgr)a?(?=\d)/.exec(encoding)?.[0] as ChannelOrder | undefined;
  const type = t.tensor({ dtype: dtype as D, shape: [...axes, depth], channelOrder });
  const outlet = new Outlet(channels, type, rate, (_, output) => (message) => {
    const image = readImage(message);
    if (image.encoding !== encoding || !fits(image.shape)) {
      const bound = maxSize
        ? `, past a maxSize of ${maxSize.width} by ${maxSize.height}`
        : `, and the first was ${format}; give the largest size as maxSize`;
      const reason = image.encoding === encoding ? bound : `, and the first was ${format}`;
      throw new Error(`it is ${describe(image)}${reason}`);
    }
    const loan = (output as Output<TensorType>).allocateTensor(image.shape).unwrap();
    copyPixels(image, loan.data);
    return loan;
  });
  return Object.assign(outlet, { encoding, width, height });
}
