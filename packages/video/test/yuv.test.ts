import fc from 'fast-check';
import { expect, test } from 'vitest';
import { YuvUnpacker } from '../dist/decode/yuv-unpacker.js';
import { YuvPacker } from '../dist/encode/yuv-packer.js';
import { imageForm } from '../dist/image/spec.js';

const even = (min, max) => fc.integer({ min: min / 2, max: max / 2 }).map((half) => 2 * half);
const level = fc.oneof(fc.constantFrom(0, 255), fc.nat(255));
const images = fc
  .record({
    width: even(8, 22),
    height: even(2, 4),
    format: fc.constantFrom('rgb', 'bgr', 'rgba', 'bgra', 'gray'),
  })
  .map(imageForm)
  .chain((form) => {
    const length = form.width * form.height * form.channels.length;
    return fc.tuple(fc.constant(form), fc.array(level, { minLength: length, maxLength: length }));
  });

test('packed, every sample is the nearest level to what BT.709 gives', () => {
  fc.assert(
    fc.property(images, ([form, pixels]) => {
      const { width, height, channels } = form;
      const at = (i, name) =>
        pixels[i * channels.length + Math.max(0, channels.indexOf(name))] / 255;
      const luma = (i) => 0.2126 * at(i, 'r') + 0.7152 * at(i, 'g') + 0.0722 * at(i, 'b');
      const chroma = (name, scale) =>
        Array.from({ length: (width * height) / 4 }, (_, block) => {
          const first = 2 * block + Math.floor((2 * block) / width) * width;
          const four = [first, first + 1, first + width, first + width + 1];
          return 128 + (224 * four.reduce((sum, i) => sum + at(i, name) - luma(i), 0)) / 4 / scale;
        });
      const lumas = Array.from({ length: width * height }, (_, i) => 16 + 219 * luma(i));
      const wanted = [...lumas, ...chroma('b', 1.8556), ...chroma('r', 1.5748)];
      const got = new YuvPacker(form).pack(Uint8Array.from(pixels));
      expect(Math.max(...wanted.map((value, i) => Math.abs(value - got[i])))).toBeLessThan(0.53);
    }),
  );
});

test.each([
  ['bt601', 1.402, 0.344136, 0.714136, 1.772],
  ['bt709', 1.5748, 0.187324, 0.468124, 1.8556],
])(
  'unpacked, every level is the nearest to what %s gives',
  (matrix, redV, greenU, greenV, blueU) => {
    const forms = fc.record({
      width: even(16, 38),
      height: even(2, 4),
      format: fc.constantFrom('rgb', 'bgr', 'rgba', 'bgra'),
    });
    fc.assert(
      fc.property(
        forms.map(imageForm),
        fc.array(level, { minLength: 228, maxLength: 228 }),
        (form, yuv) => {
          const { width, height, channels } = form;
          const area = width * height;
          const wanted = Array.from({ length: area }, (_, i) => {
            const block = area + (Math.floor(i / width) >> 1) * (width / 2) + ((i % width) >> 1);
            const [y, u, v] = [
              (yuv[i] - 16) / 219,
              (yuv[block] - 128) / 224,
              (yuv[block + area / 4] - 128) / 224,
            ];
            const pixel = {
              r: y + redV * v,
              g: y - greenU * u - greenV * v,
              b: y + blueU * u,
              a: 1,
            };
            return channels.map((name) => 255 * Math.min(1, Math.max(0, pixel[name])));
          }).flat();
          const unpacker = new YuvUnpacker(form, matrix);
          const got = new Uint8Array(wanted.length);
          unpacker.planes.set(yuv.slice(0, area * 1.5));
          unpacker.unpack(got);
          expect(Math.max(...wanted.map((value, i) => Math.abs(value - got[i])))).toBeLessThan(
            0.54,
          );
        },
      ),
    );
  },
);
