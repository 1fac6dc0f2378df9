import type { Result } from '@hsdk/diagnostics';
import {
  type DeepReadonly,
  type Duration,
  Input,
  Operator,
  Output,
  seconds,
  type Time,
} from '@hsdk/graph';
import { check, checkNames } from '../options.ts';
import { copyDetection, Detection, Detections, iou } from './detections.ts';

/** Options of {@link TrackDetections}. */
export interface TrackOptions {
  /** A box continues a track only if it overlaps the track's last by more than this; 0.3 unless given. */
  readonly minIou?: number;
  /** How long a track that is not seen can still be continued; 1 s unless given. */
  readonly maxAge?: Duration;
}

interface Track {
  readonly last: Detection;
  seenAt: Time;
  /** The number of the last frame that it was in. */
  frame: number;
}

/** A gap of more than this many times the one before it is a break in the stream, not its pace. */
const BREAK = 3;

/** Gives each detection a `trackId`, from 1, which it keeps while its box overlaps its last one. */
export class TrackDetections extends Operator {
  /** The detections of each frame. */
  readonly in = new Input(Detections);
  /** The same detections, each with its `trackId`. */
  readonly out = new Output(Detections);
  readonly #minIou: number;
  readonly #maxAge: number;
  readonly #detections: Detections = [];
  /** The first `#count` are alive, and the rest wait to be used again. */
  readonly #tracks: Track[] = [];
  #count = 0;
  #lastId = 0;
  #frame = 0;
  #time = Number.NaN;
  #gap = Number.NaN;

  constructor(options: TrackOptions = {}) {
    super();
    checkNames('TrackDetections', options, ['minIou', 'maxAge']);
    const { minIou = 0.3, maxAge = seconds(1) } = options;
    check.number('minIou', minIou, 0, 1);
    check.that(Number.isFinite(maxAge) && maxAge >= 0, 'maxAge', maxAge, 'a duration, 0 or more');
    check.duration('maxAge', maxAge, 'interval');
    this.#minIou = minIou;
    this.#maxAge = maxAge;
  }

  compute(): Result {
    const { data, captureTime } = this.in.selectedSample().unwrap();
    const detections = Detections.resize(this.#detections, data.length);
    for (let i = 0; i < data.length; i++) {
      copyDetection(data[i], detections[i]);
      detections[i].trackId = 0;
    }
    this.#advance(captureTime);
    // Tracks of the last frame are matched first, so that an older one takes no box from them.
    this.#match(this.#frame - 1);
    this.#match(0);
    for (const detection of detections) if (detection.trackId === 0) this.#begin(detection);
    return this.out.emit(detections);
  }

  /** Ends the tracks that are too old. In a stream slower than `maxAge`, the last frame's go on. */
  #advance(time: Time): void {
    const gap = Math.abs(time - this.#time);
    const isBreak = gap > BREAK * this.#gap;
    const tracks = this.#tracks;
    let kept = 0;
    for (let i = 0; i < this.#count; i++) {
      const track = tracks[i];
      const isCurrent = track.frame === this.#frame && !isBreak;
      if (!isCurrent && Math.abs(time - track.seenAt) > this.#maxAge) continue;
      tracks[i] = tracks[kept];
      tracks[kept++] = track;
    }
    this.#count = kept;
    this.#frame++;
    this.#time = time;
    this.#gap = gap;
  }

  /** Pairs free detections with free tracks seen since a frame, wherever each is the other's best. */
  #match(since: number): void {
    for (let hasPaired = true; hasPaired; ) {
      hasPaired = false;
      for (const detection of this.#detections) {
        const track = detection.trackId === 0 ? this.#bestTrack(detection, since) : undefined;
        if (track === undefined || this.#bestDetection(track) !== detection) continue;
        detection.trackId = track.last.trackId;
        this.#see(track, detection);
        hasPaired = true;
      }
    }
  }

  #bestTrack(detection: Detection, since: number): Track | undefined {
    let best: Track | undefined;
    let most = this.#minIou;
    for (let i = 0; i < this.#count; i++) {
      const track = this.#tracks[i];
      if (track.frame < since || track.frame === this.#frame) continue;
      const shared = overlap(track.last, detection);
      if (shared <= most) continue;
      best = track;
      most = shared;
    }
    return best;
  }

  #bestDetection(track: Track): Detection | undefined {
    let best: Detection | undefined;
    let most = 0;
    for (const detection of this.#detections) {
      const shared = detection.trackId === 0 ? overlap(track.last, detection) : 0;
      if (shared <= most) continue;
      best = detection;
      most = shared;
    }
    return best;
  }

  #begin(detection: Detection): void {
    if (this.#count === this.#tracks.length) {
      this.#tracks.push({ last: Detection.create(), seenAt: this.#time, frame: 0 });
    }
    // After the greatest `u32` comes 1 again.
    this.#lastId = (this.#lastId % 0xffff_ffff) + 1;
    detection.trackId = this.#lastId;
    this.#see(this.#tracks[this.#count++], detection);
  }

  #see(track: Track, detection: Detection): void {
    copyDetection(detection, track.last);
    track.seenAt = this.#time;
    track.frame = this.#frame;
  }
}

function overlap(a: DeepReadonly<Detection>, b: DeepReadonly<Detection>): number {
  return (a.classId === b.classId && iou(a.box, b.box)) || 0;
}
