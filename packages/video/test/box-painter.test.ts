import { BoxPainter } from '@hsdk/video';
import { expect, test } from 'vitest';

function picture(...box) {
  const pixels = new Uint8Array(8 * 5);
  new BoxPainter({ width: 8, height: 5, format: 'gray', thickness: 1 }).draw(pixels, ...box);
  return [...pixels]
    .map((level) => (level ? '#' : '.'))
    .join('')
    .match(/.{8}/g);
}

test('an outline lies just inside its box, whichever corners are given', () => {
  const expected = ['........', '..####..', '..#..#..', '..####..', '........'];
  expect(picture(0.25, 0.2, 0.75, 0.8)).toEqual(expected);
  expect(picture(0.75, 0.8, 0.25, 0.2)).toEqual(expected);
});

test('a box is clipped to the image and never wraps round', () => {
  expect(picture(0.5, -3, Infinity, 0.6)).toEqual([
    '....####',
    '....#..#',
    '....####',
    '........',
    '........',
  ]);
  for (const box of [
    [2, 0, 3, 1],
    [0, -2, 1, -1],
    [Number.NaN, 0, 1, 1],
    [0, 0, 1, Number.NaN],
  ]) {
    expect(picture(...box).join('')).not.toContain('#');
  }
});

test('the colour is given as red, green and blue in every format', () => {
  const pixel = new Uint8Array(4);
  new BoxPainter({ width: 1, height: 1, format: 'bgra', color: [1, 2, 3] }).draw(pixel, 0, 0, 1, 1);
  expect([...pixel]).toEqual([3, 2, 1, 255]);
});
