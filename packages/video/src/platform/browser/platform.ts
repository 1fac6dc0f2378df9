import type { Platform, TextCanvas } from '../platform.ts';

/** A page or a web worker. */
export const platform: Platform = {
  createCanvas: (width, height) =>
    new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }) as TextCanvas,
};
