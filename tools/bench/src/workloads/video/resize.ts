import { ImageConverter, type ImageSpec } from '@hsdk/video';
import sharp from 'sharp';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';

/** Turns RGB pixels into planes of `(level - 127) / 128`. */
export type Preprocess = (pixels: Uint8Array, planes: Float32Array) => void | Promise<void>;

/** Preprocessing by hsdk. */
export function withHsdk(from: ImageSpec, to: ImageSpec): Preprocess {
  const converter = new ImageConverter({ from, ...to }, { mean: 127, std: 128 });
  return (pixels, planes) => converter.convert(pixels, planes);
}

/** Preprocessing by sharp and the usual loop. */
export function withSharp(from: ImageSpec, to: ImageSpec, kernel?: 'linear'): Preprocess {
  const raw = { width: from.width, height: from.height, channels: 3 } as const;
  const area = to.width * to.height;
  return async (pixels, planes) => {
    const small = await sharp(pixels, { raw })
      .resize(to.width, to.height, { fit: 'fill', kernel })
      .raw()
      .toBuffer();
    for (let i = 0; i < area; i++) {
      planes[i] = (small[3 * i] - 127) / 128;
      planes[area + i] = (small[3 * i + 1] - 127) / 128;
      planes[2 * area + i] = (small[3 * i + 2] - 127) / 128;
    }
  };
}

const fullHd = { width: 1920, height: 1080 };

/** Blocks of colour, whose middles every filter must leave at their levels. */
function blocks(): Uint8Array {
  return new Uint8Array(1920 * 1080 * 3).map((_, i) => {
    const [x, y] = [Math.floor(i / 3) % 1920, Math.floor(i / 3 / 1920)];
    return Math.floor(x / 480) * 50 + Math.floor(y / 270) * 20 + (i % 3) * 7;
  });
}

/** The row that takes 1080p to one size. */
export function resizeRow(to: ImageSpec): Row {
  const { width, height } = to;
  const contender =
    (make: () => Preprocess): Contender =>
    async (size) => {
      const [preprocess, pixels] = [make(), blocks()];
      const planes = new Float32Array(3 * width * height);
      const middleOf = (block: number): number =>
        planes[
          (Math.floor(block / 4) + 0.5) * (height / 4) * width + ((block % 4) + 0.5) * (width / 4)
        ];
      const trial = await nsEach(size * 1e6, async () => {
        for (let i = 0; i < size; i++) await preprocess(pixels, planes);
      });
      return {
        ...trial,
        result: Array.from({ length: 48 }, (_, block) => Math.round(middleOf(block) * 128 + 127)),
      };
    };
  return {
    work: `1080p RGB to normalised ${width}×${height} planar floats`,
    unit: 'ms a frame',
    size: { full: 60, quick: 12 },
    contenders: {
      hsdk: contender(() => withHsdk(fullHd, to)),
      sharp: contender(() => withSharp(fullHd, to)),
      'sharp, linear': contender(() => withSharp(fullHd, to, 'linear')),
    },
    targets: [faster('sharp', 2), faster('sharp, linear', 2)],
  };
}
