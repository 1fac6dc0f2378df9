import { type Duration, type Rate, seconds } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { pathOf } from '../ffmpeg/input.ts';
import type { ImageSpec } from '../image/spec.ts';
import { check } from '../options.ts';

/** A clip round each event. */
export interface ClipOptions {
  /** Where the clips go. It is made if need be. */
  readonly folder: string | URL;
  /** How long before an event its clip begins; 5 s unless given. */
  readonly before?: Duration;
  /** How long after an event its clip ends; 5 s unless given. */
  readonly after?: Duration;
  /** How far an event may trail the frames, and still get all of its clip; 20 s unless given. */
  readonly maxDelay?: Duration;
  /** The most that this recorder's clips take on disk. Unless it is given, none is ever deleted. */
  readonly maxBytes?: number;
}

/** A recording of every frame, split into files. */
export interface ContinuousOptions {
  /** Where the files go. It is made if need be. */
  readonly folder: string | URL;
  /** The most that this recorder's files take on disk. The oldest are deleted to keep to it. */
  readonly maxBytes: number;
  /** The length of a file; a minute unless given. */
  readonly split?: Duration;
}

/** Options of a `VideoRecorder`. It needs `clips`, `continuous` or both. */
export interface VideoRecorderOptions extends ImageSpec {
  /** Saves a clip round each event. */
  readonly clips?: ClipOptions;
  /** Saves every frame, within a bound on disk. */
  readonly continuous?: ContinuousOptions;
  /** The nominal frame rate, over which `maxBitrate` is spread; 30 Hz unless given. */
  readonly rate?: Rate;
  /** The most bits a second. Unless given, three for each pixel of a frame, and at least 500,000. */
  readonly maxBitrate?: number;
}

/** Where a series of files goes, and how it is split and bounded. */
export interface Storage {
  readonly folder: string;
  readonly maxBytes: number;
  readonly split: number;
}

/** Checked {@link ClipOptions}. */
export type ClipSettings = Storage & Required<Pick<ClipOptions, 'before' | 'after' | 'maxDelay'>>;

/** A file is split only at a key frame, so the bound must hold several seconds. */
const LEAST_SECONDS = 4;

function checkMaxBytes(name: string, value: number, bitrate: number): void {
  const least = Math.ceil((LEAST_SECONDS * bitrate) / 8);
  if (typeof value !== 'number' || !(value >= least)) {
    check.refuse(
      name,
      value,
      `at least ${least}, which is four seconds at maxBitrate, or Infinity`,
    );
  }
}

/** Checks `maxBitrate`, or gives its default. */
export function bitrateOf({ width, height, maxBitrate }: VideoRecorderOptions): number {
  const bitrate = maxBitrate ?? Math.max(3 * width * height, 500_000);
  check.integer('maxBitrate', bitrate, 10_000, 1e9);
  return bitrate;
}

/** Checks the option `clips`, and fills it in. */
export function clipSettings(given: ClipOptions, bitrate: number): ClipSettings {
  checkOptions('clips', given, ['folder', 'before', 'after', 'maxDelay', 'maxBytes']);
  const { before = seconds(5), after = seconds(5), maxDelay = seconds(20) } = given;
  const { maxBytes = Number.POSITIVE_INFINITY } = given;
  const spans = { before, after, maxDelay };
  for (const [name, span] of Object.entries(spans)) check.wait(`clips.${name}`, span);
  checkMaxBytes('clips.maxBytes', maxBytes, bitrate);
  return { ...spans, maxBytes, folder: pathOf(given.folder), split: Number.POSITIVE_INFINITY };
}

/** Checks the option `continuous`, and fills it in. */
export function continuousSettings(given: ContinuousOptions, bitrate: number): Storage {
  checkOptions('continuous', given, ['folder', 'maxBytes', 'split']);
  const { maxBytes, split = seconds(60) } = given;
  check.wait('continuous.split', split);
  checkMaxBytes('continuous.maxBytes', maxBytes, bitrate);
  return { folder: pathOf(given.folder), maxBytes, split };
}
