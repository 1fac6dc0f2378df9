import { setImmediate } from 'node:timers/promises';
import type { RuntimeError } from '@hsdk/diagnostics';
import { type Clock, formatDuration, type Time } from '@hsdk/graph';
import type { LiveInput } from '../ffmpeg/input.ts';
import { tokens } from '../tokens.ts';
import type { Backlog } from './backlog.ts';
import { CatchUp } from './catch-up.ts';
import { type DecodeSettings, openTracks } from './decoder.ts';
import { StreamClock } from './stream-clock.ts';
import type { Track } from './track.ts';

/** Hears of a connection's frames, and of their absence. */
export interface FrameListener {
  /** The silence after which `onPause` is called. */
  readonly pauseNs: number;
  onFrame(time: Time): void;
  onPause(): void;
}

/** One ffmpeg on a live source, which is read as fast as it comes. */
export class Connection {
  readonly #clocks = { video: new StreamClock(), audio: new StreamClock() };

  private constructor(
    private readonly input: LiveInput,
    private readonly video: Track,
    private readonly audio: Track | undefined,
  ) {}

  static async open(input: LiveInput, settings: DecodeSettings): Promise<Connection> {
    const [video, audio] = await openTracks(
      input,
      settings,
      settings.audio ? ['video', 'audio'] : ['video'],
    );
    return new Connection(input, video, audio);
  }

  /** Reads until the source ends or `close` is called. Throws if it fails or goes silent. */
  async pump(backlog: Backlog, clock: Clock, listener: FrameListener): Promise<void> {
    const pumps = [this.#pumpFrames(backlog, clock, listener)];
    if (this.audio) pumps.push(this.#pumpSound(this.audio, backlog, clock));
    try {
      await Promise.all(pumps);
    } finally {
      await this.close();
      await Promise.allSettled(pumps);
    }
  }

  /** The error for a source that ought to have gone on. */
  lost(problem: string): RuntimeError {
    return this.video.failure(tokens.VIDEO_STREAM_LOST, problem);
  }

  close(): Promise<void> {
    return this.video.close();
  }

  async #pumpFrames(backlog: Backlog, clock: Clock, listener: FrameListener): Promise<void> {
    const { video, input } = this;
    let isSilent = false;
    let stampCount = 0;
    const afterSilence = (ns: number, action: () => unknown): NodeJS.Timeout =>
      setTimeout(async () => {
        // If it was this thread that stood still, frames are waiting to be read.
        const before = stampCount;
        await setImmediate();
        if (stampCount === before) await action();
      }, ns / 1e6);
    const pause = afterSilence(listener.pauseNs, listener.onPause);
    const watchdog = afterSilence(input.timeout, () => {
      isSilent = true;
      return this.close();
    });
    const catchUp = new CatchUp(() => backlog.releaseFrames());
    let lastTime = Number.NEGATIVE_INFINITY;
    try {
      for (
        let stamp = await video.nextStamp();
        stamp !== undefined;
        stamp = await video.nextStamp()
      ) {
        stampCount++;
        pause.refresh();
        watchdog.refresh();
        catchUp.noteStamp(stamp / 1e6);
        const now = clock.now();
        if ((await video.read(backlog.nextPixels())) === 0) break;
        const isUnstamped = video.countsFrames && !input.isSynthetic;
        lastTime = isUnstamped
          ? Math.max(now, lastTime + 1)
          : this.#clocks.video.place(stamp, now, this.#clocks.audio);
        backlog.pushFrame(
          lastTime,
          catchUp.holds(isUnstamped ? undefined : (now - lastTime) / 1e6),
        );
        listener.onFrame(lastTime);
        // A burst would otherwise overflow the backlog before the scheduler has had a turn.
        await setImmediate();
      }
    } finally {
      clearTimeout(pause);
      clearTimeout(watchdog);
      catchUp.end();
    }
    if (isSilent) throw this.lost(`gave no frame for ${formatDuration(input.timeout)}`);
  }

  async #pumpSound(audio: Track, backlog: Backlog, clock: Clock): Promise<void> {
    let lastTime = Number.NEGATIVE_INFINITY;
    for (
      let stamp = await audio.nextStamp();
      stamp !== undefined;
      stamp = await audio.nextStamp()
    ) {
      const block = backlog.nextBlock();
      block.byteLength = await audio.read(block.bytes, true);
      if (block.byteLength === 0) break;
      // A block cannot arrive before its last sample was taken.
      const { durationNs } = block;
      const end = this.#clocks.audio.place(stamp + durationNs, clock.now(), this.#clocks.video);
      lastTime = block.time = Math.max(end - durationNs, lastTime + 1);
      backlog.pushBlock();
    }
  }
}
