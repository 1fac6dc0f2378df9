import { createRequire } from 'node:module';
import type { Platform, TextCanvas } from '../platform.ts';

let skia: typeof import('@napi-rs/canvas') | undefined;

/** Loaded on first use, so that a program that draws no text needs no native code. */
function loadSkia(): NonNullable<typeof skia> {
  const load = createRequire(import.meta.url);
  const library: NonNullable<typeof skia> = load('@napi-rs/canvas');
  // A container often has no font at all, and the text would then be blank.
  library.GlobalFonts.registerFromPath(load.resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'));
  return library;
}

/** Node, with Skia's canvas. */
export const platform: Platform = {
  createCanvas(width, height) {
    skia ??= loadSkia();
    return skia.createCanvas(width, height).getContext('2d') as unknown as TextCanvas;
  },
};
