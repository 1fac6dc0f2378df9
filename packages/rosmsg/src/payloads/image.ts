import { describeValue } from '@hsdk/diagnostics';
import type { Output, TensorType } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { type DType, elementBytes, type Tensor } from '@hsdk/tensor';
import { rosType } from './message.ts';
import { checkSize, invalidType, type RosPayload, withCodec } from './payload.ts';
import { copyPixels, imageTensor, pixelOf, readImage, writeImageHead } from './pixels.ts';

/** The format of a topic's images. Give `width` and `height`, or `maxSize`. */
export interface RosImageOptions<Encoding extends string = string> {
  /** As ROS names it. Channels keep its order, so `bgr8` has blue first. */
  readonly encoding: Encoding;
  /** The width in pixels, for images of one size. */
  readonly width?: number;
  /** The height in pixels, for images of one size. */
  readonly height?: number;
  /** For images that vary in size: the largest. */
  readonly maxSize?: { readonly width: number; readonly height: number };
}

type DTypeOf<Encoding> = Encoding extends `${infer Bits}${'U' | 'S' | 'F'}${string}`
  ? Extract<
      DType,
      `${Encoding extends `${Bits}U${string}` ? 'u' : Encoding extends `${Bits}S${string}` ? 'i' : 'f'}${Bits}`
    >
  : Encoding extends `${string}16`
    ? 'u16'
    : string extends Encoding
      ? DType
      : 'u8';

function layoutOf(encoding: unknown): [DType, channels: number] {
  try {
    return pixelOf(encoding as string);
  } catch {
    throw invalidType(
      `rosImage() has no tensor for the encoding ${describeValue(encoding)}; give one such as 'rgb8', 'mono16' or '32FC1'`,
    );
  }
}

/** `sensor_msgs/Image` as a tensor of `[height, width, channels]`. */
export function rosImage<Encoding extends string>(
  options: RosImageOptions<Encoding>,
): TensorType<DTypeOf<Encoding>> & Pick<RosPayload, 'ros'> {
  checkOptions('rosImage()', options, ['encoding', 'width', 'height', 'maxSize']);
  const { encoding, maxSize } = options;
  if (maxSize && (options.width ?? options.height) !== undefined) {
    throw invalidType('rosImage() takes width and height, or maxSize, but not both');
  }
  const { width, height } = maxSize ?? options;
  checkSize('the width of rosImage()', width);
  checkSize('the height of rosImage()', height);
  const [dtype, channels] = layoutOf(encoding);
  const size = elementBytes(dtype);
  const wanted = `${encoding}, ${maxSize ? 'at most ' : ''}${width} by ${height}`;
  const { type, fits } = imageTensor(
    encoding,
    dtype as DTypeOf<Encoding>,
    [height, width, channels],
    Boolean(maxSize),
  );

  return withCodec(type, {
    message: rosType('sensor_msgs/msg/Image'),
    reader: (output) => (message) => {
      const image = readImage(message);
      const [rows, columns] = image.shape;
      if (image.encoding !== encoding || !fits(image.shape)) {
        throw new Error(
          `it is ${image.encoding}, ${columns} by ${rows}, and rosImage() was given ${wanted}`,
        );
      }
      const loan = (output as Output<TensorType>).allocateTensor(image.shape).unwrap();
      copyPixels(image, loan.data);
      return loan;
    },
    write(cdr, value, header) {
      const { shape, data } = value as Tensor;
      writeImageHead(cdr, header, encoding, shape, channels * size);
      cdr.numbers(data, 1);
    },
  });
}
