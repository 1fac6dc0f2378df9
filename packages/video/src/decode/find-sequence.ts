import type { Rate } from '@hsdk/graph';
import { type OpenOptions, pathOf } from '../ffmpeg/input.ts';
import { animatedWebp } from './animated-webp.ts';
import { imageList } from './image-list.ts';
import type { ImageSequence } from './sequence.ts';

/** The pictures that a path stands for, or undefined if it is ffmpeg's to open. */
export async function findSequence(
  path: string | URL,
  options: OpenOptions & { readonly rate?: Rate },
): Promise<ImageSequence | undefined> {
  if (options.inputFormat !== undefined || options.inputOptions?.length) return undefined;
  return (await imageList(pathOf(path), options.rate)) ?? animatedWebp(pathOf(path));
}
