import type { Inbox, Time } from '@hsdk/graph';
import { imageBytes } from '../image/spec.ts';
import { AudioBlock, type AudioSettings } from './audio.ts';
import type { DecodeSettings } from './decoder.ts';

/** What an activation of a live source is for: a frame, or nothing but sound and status. */
export interface Arrival {
  pixels: Uint8Array | undefined;
  time: Time;
}

/** A change of a source's status. */
export interface StatusChange {
  readonly connected: boolean;
  readonly outages: number;
  readonly time: Time;
}

const MAX_CHANGES = 64;
const MAX_SOUND_SECONDS = 10;

/**
 * What a live source has read and not yet emitted. Frames wait in the operator's one inbox, which
 * drops and counts the oldest. Sound and status wait beside it, where no frame pushes them out, and
 * go with any activation. If none is due, an empty arrival asks for one.
 */
export class Backlog {
  readonly changes: StatusChange[] = [];
  readonly blocks: AudioBlock[] = [];
  /** The blocks that found no room, since this was last set to 0. */
  droppedBlocks = 0;
  /** The frames that newer ones have pushed out of the inbox. */
  droppedFrames = 0;
  /** Filled in turn: one for each frame that waits, one being read, and one being emitted. */
  readonly #ring: Uint8Array[];
  #frames = 0;
  /** Frames that have been read and are not yet in the inbox. It drops those whose room was reused. */
  readonly #held: Arrival[] = [];
  readonly #spareBlocks: AudioBlock[] = [];
  #block: AudioBlock | undefined;
  /** How many arrivals are in the inbox. */
  #waiting = 0;
  /** An empty arrival in the inbox. The next frame takes it, so that it is never counted as a drop. */
  #empty: Arrival | undefined;
  #onDrained: (() => void) | undefined;

  constructor(
    private readonly inbox: Inbox<Arrival>,
    private readonly settings: DecodeSettings,
  ) {
    const bytes = imageBytes(settings.image);
    this.#ring = Array.from({ length: inbox.capacity + 2 }, () => new Uint8Array(bytes));
  }

  /** The room for the frame that `pushFrame` then hands on. */
  nextPixels(): Uint8Array {
    return this.#ring[this.#frames % this.#ring.length];
  }

  /** A frame that is held goes on with the next that is not, or at `releaseFrames`. */
  pushFrame(time: Time, isHeld: boolean): void {
    this.#held.push({ pixels: this.nextPixels(), time });
    this.#frames++;
    // A frame in the inbox must be pushed out before its room is reused.
    if (!isHeld || this.#waiting > (this.#empty ? 1 : 0)) this.releaseFrames();
  }

  releaseFrames(): void {
    for (const frame of this.#held) {
      if (this.#empty) Object.assign(this.#empty, frame);
      else this.#push(frame, frame.time);
      this.#empty = undefined;
    }
    this.#held.length = 0;
  }

  nextBlock(): AudioBlock {
    this.#block ??= this.#spareBlocks.pop() ?? new AudioBlock(this.settings.audio as AudioSettings);
    return this.#block;
  }

  pushBlock(): void {
    const { sampleRate, blockSize } = this.settings.audio as AudioSettings;
    if (this.blocks.length > (MAX_SOUND_SECONDS * sampleRate) / blockSize) {
      this.takeBlock();
      this.droppedBlocks++;
    }
    this.blocks.push(this.nextBlock());
    this.#block = undefined;
    this.settle();
  }

  /** The oldest block, which lasts until the next is read. */
  takeBlock(): AudioBlock {
    const block = this.blocks.shift() as AudioBlock;
    this.#spareBlocks.push(block);
    return block;
  }

  pushChange(change: StatusChange): void {
    // A loss goes with its return, and `outages` shows the gap.
    if (this.changes.push(change) > MAX_CHANGES) this.changes.splice(0, 2);
    this.settle();
  }

  /** This activation's arrival. */
  take(): Arrival {
    const arrival = this.inbox.receiveData().unwrap();
    this.#waiting--;
    if (arrival === this.#empty) this.#empty = undefined;
    return arrival;
  }

  /** Closes or fails the inbox, through `end`, once no sound or status is left behind. */
  endWith(end: () => void): void {
    this.#onDrained = end;
    this.settle();
  }

  /** Asks for an activation if sound or status is waiting and none is due, or ends the inbox once all is out. */
  settle(): void {
    if (this.changes.length + this.blocks.length === 0) {
      this.#onDrained?.();
      this.#onDrained = undefined;
    } else if (this.#waiting === 0) {
      const empty = { pixels: undefined, time: 0 };
      if (this.#push(empty)) this.#empty = empty;
    }
  }

  /** This inbox makes room, so it refuses only once the operator is stopping. */
  #push(arrival: Arrival, time?: Time): boolean {
    const { ok } = this.inbox.push(arrival, time);
    if (!ok) return false;
    if (this.#waiting < this.inbox.capacity) this.#waiting++;
    else this.droppedFrames++;
    return true;
  }
}
