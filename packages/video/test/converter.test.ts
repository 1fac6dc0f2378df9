import { ImageConverter } from '@hsdk/video';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const channels = { rgb: 'rgb', bgr: 'bgr', rgba: 'rgba', bgra: 'bgra', gray: 'y' };

function noise(length, seed) {
  let state = seed | 1;
  return new Uint8Array(length).map(() => {
    state = (Math.imul(state, 1103515245) + 12345) | 0;
    return state >>> 24;
  });
}

function levelAt(pixels, from, x, y, name) {
  const names = channels[from.format];
  const read = (it) => pixels[(y * from.width + x) * names.length + names.indexOf(it)];
  if (names.includes(name)) return read(name);
  if (name === 'a') return 255;
  return name === 'y' ? 0.299 * read('r') + 0.587 * read('g') + 0.114 * read('b') : read('y');
}

/** The definition, in doubles: a tent over every pixel of the crop, two-dimensional and slow. */
function reference(pixels, { from, crop, fill }, place, x, y, name) {
  if (name === 'a' && !channels[from.format].includes('a')) return 255;
  if (x < place.x || x >= place.x + place.width) return fill;
  if (y < place.y || y >= place.y + place.height) return fill;
  const tent = (source, target, scale) =>
    Math.max(0, 1 - Math.abs(source + 0.5 - (target + 0.5) * scale) / Math.max(1, scale));
  let sum = 0;
  let total = 0;
  for (let row = 0; row < crop.height; row++) {
    const vertical = tent(row, y - place.y, crop.height / place.height);
    for (let column = 0; vertical > 0 && column < crop.width; column++) {
      const weight = vertical * tent(column, x - place.x, crop.width / place.width);
      if (weight > 0) sum += weight * levelAt(pixels, from, crop.x + column, crop.y + row, name);
      total += weight;
    }
  }
  return sum / total;
}

const side = fc.integer({ min: 1, max: 27 });
const margin = fc.nat(5);
const format = fc.constantFrom(...Object.keys(channels));
const conversions = fc
  .record({
    crop: fc.record({ x: margin, y: margin, width: side, height: side }),
    beyond: fc.tuple(margin, margin, format),
    width: side,
    height: side,
    format,
    fit: fc.constantFrom('stretch', 'contain'),
    fill: fc.nat(255),
    layout: fc.constantFrom('hwc', 'chw', 'nhwc', 'nchw'),
  })
  .map(({ beyond: [right, below, format], ...options }) => {
    const { x, y, width, height } = options.crop;
    return { ...options, from: { width: x + width + right, height: y + height + below, format } };
  });

test('any crop, size, format, fit and layout agrees with the definition', () => {
  fc.assert(
    fc.property(conversions, fc.boolean(), fc.integer(), (options, floats, seed) => {
      const { from, width, height } = options;
      const names = [...channels[options.format]];
      const mean = names.map((_, c) => 100 + 10 * c);
      const std = names.map((_, c) => 50 + c);
      const converter = new ImageConverter(options, floats ? { mean, std } : undefined);
      const pixels = noise(from.width * from.height * channels[from.format].length, seed);
      const output = new (floats ? Float32Array : Uint8Array)(width * height * names.length);
      converter.convert(noise(pixels.length, ~seed), output);
      converter.convert(pixels, output);
      let worst = 0;
      for (const [c, name] of names.entries()) {
        for (let i = 0; i < width * height; i++) {
          const got =
            output[options.layout.endsWith('chw') ? c * width * height + i : i * names.length + c];
          const [x, y] = [i % width, Math.floor(i / width)];
          const wanted = reference(pixels, options, converter.placement, x, y, name);
          worst = Math.max(worst, Math.abs((floats ? got * std[c] + mean[c] : got) - wanted));
        }
      }
      expect(worst).toBeLessThan(floats ? 0.1 : 0.6);
    }),
    { numRuns: 250 },
  );
});

test('a source may lie anywhere in its buffer, and converters do not disturb each other', () => {
  const from = { width: 16, height: 9 };
  const converter = new ImageConverter({ from, width: 5, height: 6 });
  const other = new ImageConverter({ from, width: 40, height: 40, fit: 'contain', fill: 9 });
  const pool = noise(3 + 16 * 9 * 3, 7);
  const [wanted, got] = [new Uint8Array(90), new Uint8Array(90)];
  converter.convert(pool.slice(3), wanted);
  other.convert(noise(16 * 9 * 3, 11), new Uint8Array(40 * 40 * 3));
  converter.convert(pool.subarray(3), got);
  expect(got).toEqual(wanted);
});

test('the widest image comes through to its last sample', () => {
  const pixels = noise(16_384 * 9 * 4, 3);
  const output = new Uint8Array(pixels.length);
  new ImageConverter({ from: { width: 16_384, height: 9, format: 'rgba' } }).convert(
    pixels,
    output,
  );
  expect(Buffer.compare(output, pixels)).toBe(0);
});

test.each([
  [1080, 240],
  [1080, 640],
  [1080, 224],
  [257, 1],
  [600, 7],
])('%i rows shrunk to %i agree with the definition', (rows, height) => {
  const from = { width: 2, height: rows, format: 'rgb' };
  const options = { from, crop: { x: 0, y: 0, width: 2, height: rows }, height, layout: 'hwc' };
  const converter = new ImageConverter(options, { std: 1 });
  const output = new Float32Array(6 * height);
  for (const pixels of [noise(6 * rows, 5), new Uint8Array(6 * rows).fill(255)]) {
    converter.convert(pixels, output);
    const errors = output.map((got, i) => {
      const [x, y] = [Math.floor(i / 3) % 2, Math.floor(i / 6)];
      return Math.abs(got - reference(pixels, options, converter.placement, x, y, 'rgb'[i % 3]));
    });
    expect(Math.max(...errors)).toBeLessThan(0.1);
  }
});

test('without a resize, levels come through exactly', () => {
  const from = { width: 256, height: 1, format: 'gray' };
  const ramp = Uint8Array.from({ length: 256 }, (_, i) => i);
  const floats = new Float32Array(256);
  new ImageConverter({ from }, { mean: 127, std: 128 }).convert(ramp, floats);
  expect([...floats]).toEqual([...ramp].map((level) => (level - 127) / 128));
});

test('shrinking a long way averages stripes and keeps white white', () => {
  const from = { width: 4096, height: 600 };
  const image = Buffer.alloc(4096 * 600 * 3, Uint8Array.of(255, 0, 200, 255, 0, 0));
  const output = new Uint8Array(3);
  new ImageConverter({ from, width: 1, height: 1 }).convert(image, output);
  expect([...output]).toEqual([255, 0, 100]);
});

test('contain centres the picture, and the shape follows the layout', () => {
  const options = { from: { width: 1920, height: 1080 }, width: 640, height: 640, fit: 'contain' };
  const converter = new ImageConverter(options, {});
  expect(converter.placement).toEqual({ x: 0, y: 140, width: 640, height: 360 });
  expect(converter.shape).toEqual([1, 3, 640, 640]);
  expect(new ImageConverter({ ...options, height: 8 }).shape).toEqual([8, 640, 3]);
});

const from = { width: 8, height: 6 };

test.each([
  [{}, undefined, 'from must be'],
  [{ from, width: 0 }, undefined, 'width must be an integer from 1 to 16384, not 0'],
  [{ from, height: 1e6 }, undefined, 'height must be'],
  [{ from, format: 'yuv' }, undefined, 'one of rgb, bgr, rgba, bgra, gray, gray16, not "yuv"'],
  [
    { from, crop: { x: 4, y: 0, width: 5, height: 1 } },
    undefined,
    'crop.width must be an integer from 1 to 4',
  ],
  [{ from, layout: 'whc' }, undefined, 'layout must be'],
  [{ from }, { mean: [1, 2] }, 'mean must be a number, or an array of 3'],
  [{ from }, { std: 0 }, 'std must be other than 0'],
])('%j with %j is refused', (options, normalization, message) => {
  const make = () => new ImageConverter(options, normalization);
  expect(make).toThrow(expect.objectContaining({ token: 'VIDEO_OPTION_INVALID' }));
  expect(make).toThrow(message);
});

test('arrays of the wrong size or kind are refused', () => {
  const converter = new ImageConverter({ from }, {});
  expect(() => converter.convert(new Uint8Array(100), new Float32Array(144))).toThrow(
    'source must be a Uint8Array of 144',
  );
  expect(() => converter.convert(new Uint8Array(144), new Uint8Array(144))).toThrow(
    'target must be a Float32Array',
  );
});
