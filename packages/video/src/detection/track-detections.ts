import type { Result } from '@hsdk/diagnostics';
import { type Duration, Input, Operator, Output, seconds, type Time } from '@hsdk/graph';
import { check, checkNames } from '../options.ts';
import { BoxIndex } from './box-index.ts';
import { copyDetection, Detection, Detections } from './detections.ts';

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
  /** The tracks and the detections that `#match` has not yet paired, at their own indexes. */
  readonly #freeTracks = new BoxIndex();
  readonly #freeDetections = new BoxIndex();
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
    this.#freeDetections.clear();
    for (const detection of detections) this.#freeDetections.add(detection);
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
    const detections = this.#detections;
    const freeTracks = this.#freeTracks;
    freeTracks.clear();
    for (let i = 0; i < this.#count; i++) {
      const { last, frame } = this.#tracks[i];
      freeTracks.add(last);
      if (frame < since || frame === this.#frame) freeTracks.remove(i);
    }
    // A detection that is not its track's best tries again, once that track has found its own.
    for (let isContested = true; isContested; ) {
      isContested = false;
      for (let i = 0; i < detections.length; i++) {
        const at = detections[i].trackId === 0 ? freeTracks.find(detections[i], this.#minIou) : -1;
        if (at < 0) continue;
        const track = this.#tracks[at];
        if (this.#freeDetections.find(track.last, this.#minIou) !== i) {
          isContested = true;
          continue;
        }
        freeTracks.remove(at);
        this.#freeDetections.remove(i);
        detections[i].trackId = track.last.trackId;
        this.#see(track, detections[i]);
      }
    }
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
