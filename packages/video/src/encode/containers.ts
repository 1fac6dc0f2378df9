import { basename, extname } from 'node:path';
import type { ImageInfo } from '../image/spec.ts';
import { check } from '../options.ts';
import type { EncodeOptions } from './encoder.ts';

/** What a kind of file needs, so that its frames read back at their times. */
export interface Container {
  /** The encoder to use, where ffmpeg's own choice would not do. */
  readonly codec?: string | undefined;
  /** The lossless encoder for 16-bit grey, if it can hold one. */
  readonly gray16Codec?: string;
  /** Whether it holds one rate, and no times. */
  readonly hasFixedRate?: boolean;
  /** The frequency of its unit of time, if that is coarser than a millisecond. */
  readonly unitHz?: number;
  /** The least gap between frames that it keeps, if that is over a millisecond. */
  readonly minGapNs?: number;
  /** Whether it is a picture, which keeps the frames' own pixel format. */
  readonly isPicture?: boolean;
  readonly args?: readonly string[];
}

/** Without times for display, frames must be stored in the order in which they are shown. */
const IN_ORDER = ['-bf', '0'];

/** By their extensions. */
const containers: Readonly<Record<string, Container>> = {
  'mp4 m4v f4v webm mpd': {},
  mov: { gray16Codec: 'png' },
  'mkv nut': { gray16Codec: 'ffv1' },
  // Their usual encoders cannot keep uneven times, or most sizes.
  'ts mts m2ts 3gp': { codec: 'libx264' },
  'flv wmv asf': {},
  // Unless told otherwise, a playlist forgets all but its last five segments.
  m3u8: { codec: 'libx264', args: ['-hls_list_size', '0'] },
  avi: { gray16Codec: 'ffv1', unitHz: 600, minGapNs: 2e6, args: IN_ORDER },
  'h264 264': { codec: 'libx264', hasFixedRate: true, args: IN_ORDER },
  'hevc h265 265': { codec: 'libx265', hasFixedRate: true, args: IN_ORDER },
  // The header's name for 16-bit grey is ffmpeg's own.
  y4m: { gray16Codec: 'wrapped_avframe', hasFixedRate: true, args: ['-strict', 'unofficial'] },
  'mpg mpeg vob': { codec: 'mpeg2video', hasFixedRate: true, args: IN_ORDER },
  'ogv ogg': { codec: 'libtheora', hasFixedRate: true },
  ivf: {},
  // The encoder that ffmpeg would choose merges frames that are alike.
  webp: { codec: 'libwebp' },
  // Players take a delay of under 20 ms for a mistake.
  gif: { isPicture: true, unitHz: 100, minGapNs: 20e6 },
  png: { isPicture: true, gray16Codec: 'png' },
  apng: { isPicture: true, gray16Codec: 'apng' },
  'tif tiff': { isPicture: true, gray16Codec: 'tiff' },
  pgm: { isPicture: true, gray16Codec: 'pgm' },
  pam: { isPicture: true, gray16Codec: 'pam' },
  'jpg jpeg bmp pbm ppm': { isPicture: true },
};

const GRAY16_CODECS = /^(ffv1|ffvhuff|a?png|tiff|p[ag]m|jpegls|rawvideo|wrapped_avframe)$/;

/** How a path is written with these options. Refuses what would not read back. */
export function containerOf(path: string, image: ImageInfo, options: EncodeOptions): Container {
  const extension = extname(path).slice(1).toLowerCase();
  const [, known] =
    Object.entries(containers).find(([it]) => it.split(' ').includes(extension)) ?? [];
  const isNumbered = /%\d*d/.test(basename(path));
  const isChosen = options.outputOptions?.includes('-f');
  if (known === undefined && !isChosen && !isNumbered) {
    const all = Object.keys(containers).join(' ').replace(/\w+/g, '.$&');
    check.refuse(
      'path',
      path,
      `of a kind that keeps its frames' times (${all}), unless outputOptions has '-f'`,
    );
  }
  if (extension === 'm3u8' && !isChosen && /[#?%:]/.test(basename(path))) {
    check.refuse(
      'path',
      path,
      'a name without #, ?, % or a colon, since a playlist names its segments in URLs',
    );
  }
  const container = known ?? {};
  const isGray16 = image.dtype === 'u16' && options.pixelFormat === undefined;
  const codec = options.codec ?? (isGray16 ? container.gray16Codec : container.codec);
  if (
    isGray16 &&
    !(GRAY16_CODECS.test(codec ?? '') && (container.gray16Codec || !known || isChosen))
  ) {
    const expected =
      "one that keeps 16 bits, such as .mkv or %06d.png with their own codecs, unless pixelFormat asks for fewer, as 'yuv420p' does";
    check.refuse("the file for 'gray16'", path, expected);
  }
  return {
    ...container,
    codec,
    hasFixedRate: container.hasFixedRate || /^mpeg[12]video$|theora/.test(codec ?? ''),
    // These belong to the muxer that the extension would have chosen.
    args: isChosen && extension === 'm3u8' ? [] : container.args,
  };
}
