/** The line in which ffmpeg describes what enters its filters. */
const FILTER_INPUT = /^\[graph.* input from stream .*\] w:\d+ h:\d+ pixfmt:\w+ tb:(\d+)\/(\d+)/;
/** The line in which a scaler, ours or one that ffmpeg has added, says what it converts. */
const CONVERSION =
  /^\[[^\]]*scale[^\]]*\] w:\d+ h:\d+ fmt:((?:gray|ya)\w+) .*-> w:\d+ h:\d+ fmt:(\w+)/;

/** The unit that ffmpeg gives to bare H.264, HEVC and MJPEG, whose times it makes up. */
const BARE_STREAM_HZ = 1_200_000;
/** No clock is this coarse. Such a unit is one frame at a nominal rate. */
const LEAST_CLOCK_HZ = 600;

/** Whether times in a unit of this frequency only count frames. */
export function countsFrames(unitHz: number): boolean {
  return unitHz === BARE_STREAM_HZ || unitHz < LEAST_CLOCK_HZ;
}

/** The bits of a sample in one of ffmpeg's pixel formats. */
function depthOf(pixelFormat: string): number {
  return Number(/(9|10|12|14|16|32|48|64)[lb]e$/.exec(pixelFormat)?.[1] ?? 8);
}

/** What ffmpeg's verbose log tells of a source's frames. Asking ffprobe would open it twice. */
export class SourceFormat {
  /** Whether the source has no times of its own. */
  countsFrames = false;
  /** Why the frames may not be used, if they may not. */
  problem: string | undefined;

  constructor(private readonly reduceDepth: boolean) {}

  readLine(line: string): void {
    const unit = FILTER_INPUT.exec(line);
    if (unit) this.countsFrames = countsFrames(Number(unit[2]) / Number(unit[1]));
    const [, from, to] = CONVERSION.exec(line) ?? [];
    if (this.reduceDepth || from === undefined || depthOf(to) >= depthOf(from)) return;
    const lossless = depthOf(from) <= 16 ? "read it with format: 'gray16', or " : '';
    this.problem = `has ${depthOf(from)}-bit grey frames, which would be cut to ${depthOf(to)} bits; ${lossless}accept that with reduceDepth: true`;
  }
}
