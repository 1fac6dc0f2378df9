import { describeValue } from '@hsdk/diagnostics';
import type { Platform, TextCanvas } from '../platform.ts';

/** A page or a web worker. */
export const platform: Platform = {
  quote: (value) =>
    Array.isArray(value) ? `[${value.map(describeValue).join(', ')}]` : describeValue(value),
  createCanvas: (width, height) =>
    new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }) as TextCanvas,
};
