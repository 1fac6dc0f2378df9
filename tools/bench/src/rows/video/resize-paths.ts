import { type ConvertOptions, ImageConverter, ImageCropper } from '@hsdk/video';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';

type Convert = (pixels: Uint8Array, planes: Float32Array) => void;

const SIDE = 640;
const options = { from: { width: 1920, height: 1080 }, width: SIDE, height: SIDE };
const levels = { std: 1 };

function converter(more: Partial<ConvertOptions>): Convert {
  const it = new ImageConverter({ ...options, ...more }, levels);
  return (pixels, planes) => it.convert(pixels, planes);
}

function cropper(): Convert {
  const it = new ImageCropper(options, levels);
  const whole = { left: 0, top: 0, right: 1, bottom: 1 };
  return (pixels, planes) => it.crop(pixels, whole, planes);
}

/** A source that begins at an odd byte has to be copied before it is read. */
function contender(make: () => Convert, byteOffset = 0): Contender {
  return async (size) => {
    const convert = make();
    const memory = new SharedArrayBuffer(byteOffset + 1920 * 1080 * 3);
    const pixels = new Uint8Array(memory, byteOffset).fill(77);
    const planes = new Float32Array(3 * SIDE * SIDE);
    const trial = await nsEach(size * 1e6, () => {
      for (let i = 0; i < size; i++) convert(pixels, planes);
    });
    return { ...trial, result: Math.round(planes[(SIDE * SIDE + SIDE) / 2]) };
  };
}

const cropped = (width: number, height: number) => (): Convert =>
  converter({ crop: { x: 0, y: 0, width, height } });

export default {
  work: "1080p RGB to 640×640 floats, by each of the converter's fast paths and by the one behind it",
  unit: 'ms a frame',
  size: { full: 40, quick: 8 },
  contenders: {
    hsdk: contender(() => converter({})),
    // The weights for 1079 rows are no small fractions, so the samples are summed one by one.
    'hsdk, not packed': contender(cropped(1920, 1079)),
    'hsdk, in floats': contender(cropper),
    'hsdk, letterboxed': contender(() => converter({ fit: 'contain' })),
    'hsdk, a crop in place': contender(cropped(SIDE, SIDE)),
    'hsdk, a crop copied': contender(cropped(SIDE, SIDE), 1),
  },
  expected: () => 77,
  targets: [
    faster('hsdk, not packed', 1.2),
    faster('hsdk, in floats', 1.2, 'hsdk, not packed'),
    faster('hsdk', 1.2, 'hsdk, letterboxed'),
    faster('hsdk, a crop copied', 1.2, 'hsdk, a crop in place'),
  ],
} satisfies Row;
