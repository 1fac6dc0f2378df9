import { type Duration, hz, type Rate, seconds } from '@hsdk/graph';
import { countsFrames } from '../decode/source-format.ts';

/** What a source holds. Spread it into the options of the operator that reads the source. */
export interface VideoInfo {
  /** The width as a player shows it: upright, with square pixels. */
  readonly width: number;
  /** The height as a player shows it. */
  readonly height: number;
  /** The mean frame rate, if the source gives one. */
  readonly rate: Rate | undefined;
  /** The length, if the source gives one. */
  readonly duration: Duration | undefined;
}

/** A part of ffprobe's JSON. Its values come from the source, so any may be absent or absurd. */
type Json = { readonly [key: string]: Json } | undefined;

/** Where ffprobe finds no rate, it gives that of the container's clock: 1 kHz, or 90. */
const CLOCK_HZ = 1000;
/** The rate that ffmpeg assumes of a stream with no times. */
const ASSUMED_HZ = 25;

/** What ffprobe's report says of the first stream, or undefined if that has no size. */
export function describe(json: string, isLive = false): VideoInfo | undefined {
  const report = parsed(json);
  const stream = report?.streams?.[0];
  const rotation = [report?.frames?.[0], stream]
    .flatMap((it) => Object.values(it?.side_data_list ?? {}))
    .find((it) => it?.rotation !== undefined)?.rotation;
  const width = Math.round(number(stream?.width) * (ratio(stream?.sample_aspect_ratio) || 1));
  const height = number(stream?.height);
  if (![width, height].every((side) => Number.isSafeInteger(side) && side > 0)) return undefined;
  const onItsSide = Math.abs(number(rotation)) % 180 === 90;
  const guess = ratio(stream?.r_frame_rate);
  const rate = ratio(stream?.avg_frame_rate) || (guess < CLOCK_HZ ? guess : 0);
  const isAssumed = isLive && rate === ASSUMED_HZ && countsFrames(1 / ratio(stream?.time_base));
  const duration = number(report?.format?.duration);
  return {
    width: onItsSide ? height : width,
    height: onItsSide ? width : height,
    rate: rate > 0 && !isAssumed ? hz(rate) : undefined,
    duration: duration >= 0 && duration < 1e9 ? seconds(duration) : undefined,
  };
}

/** What the header of a YUV4MPEG2 stream says, or undefined if there is none. */
export function describeY4m(stream: string): VideoInfo | undefined {
  const [, width, height, frames, aspect] =
    /^YUV4MPEG2 W(\d+) H(\d+) F(\S+) I. A(\S+)/.exec(stream) ?? [];
  if (width === undefined) return undefined;
  const rate = ratio(frames);
  return {
    width: Math.round(Number(width) * (ratio(aspect) || 1)),
    height: Number(height),
    rate: rate > 0 && rate < CLOCK_HZ ? hz(rate) : undefined,
    duration: undefined,
  };
}

function parsed(json: string): Json {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** ffprobe writes some numbers as text. NaN for anything else. */
function number(part: unknown): number {
  return typeof part === 'number' || typeof part === 'string' ? Number(part) : Number.NaN;
}

/** Reads `30000/1001` or `16:15`. Gives zero for what is not known, as ffprobe does. */
function ratio(part: unknown): number {
  const [above, below] = typeof part === 'string' ? part.split(/[:/]/).map(Number) : [];
  return above > 0 && below > 0 && Number.isFinite(above / below) ? above / below : 0;
}
