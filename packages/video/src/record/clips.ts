import type { Logger } from '@hsdk/diagnostics';
import { formatDuration, type Time } from '@hsdk/graph';
import type { RecordingFolder } from './folder.ts';
import type { Packet } from './h264-encoder.ts';
import type { ClipSettings } from './options.ts';
import { SegmentWriter } from './segment-writer.ts';

/** The span of one or more events that overlap. */
interface Clip {
  readonly from: Time;
  to: Time;
  readonly writer: SegmentWriter;
  readonly paths: string[];
  /** The time of the last packet written. */
  written: Time | undefined;
}

const endOf = (group: readonly Packet[]): Time => group[group.length - 1].time;

/**
 * Holds the recent packets, and writes those round each event. A clip is on disk as far as its
 * frames have come, and stays open for as long as an event could still lengthen it.
 */
export class Clips {
  /** Oldest first. Each group begins with a key frame. */
  readonly #groups: Packet[][] = [];
  /** In order of time. No two overlap. */
  #clips: Clip[] = [];
  /** The time of the newest packet that is no longer held. */
  #forgotten: Time = Number.NEGATIVE_INFINITY;
  #isLate = false;

  constructor(
    private readonly settings: ClipSettings,
    private readonly folder: RecordingFolder,
    private readonly log: Logger,
  ) {}

  addPacket(packet: Packet): void {
    const groups = this.#groups;
    if (packet.isKey) groups.push([]);
    groups[groups.length - 1].push(packet);
    for (const clip of this.#clips) {
      if (clip.from > packet.time) break;
      if (clip.written === undefined) this.#catchUp(clip);
      else if (packet.time <= clip.to) this.#write(clip, packet);
    }
    const horizon = packet.time - this.settings.before - this.settings.maxDelay;
    while (endOf(groups[0]) < horizon) {
      this.#forgotten = endOf(groups.shift() as Packet[]);
    }
    while (this.#clips.length > 0 && this.#clips[0].to < horizon) {
      this.#finish(this.#clips.shift() as Clip);
    }
  }

  addEvent(time: Time): void {
    const { before, after } = this.settings;
    this.#noteLateness(time - before <= this.#forgotten, time);
    const from = Math.max(time - before, this.#forgotten + 1);
    const to = time + after;
    if (to < from) return;
    const overlapping = this.#clips.filter((it) => it.from <= to && it.to >= from);
    const end = Math.max(to, overlapping.at(-1)?.to ?? to);
    const clip = overlapping[0]?.from <= from ? (overlapping.shift() as Clip) : this.#begin(from);
    // Events came out of order. These clips begin later, so all of their packets are still held.
    for (const { writer, paths } of overlapping) {
      writer.close();
      for (const path of paths) this.folder.remove(path);
    }
    this.#clips = this.#clips.filter((it) => !overlapping.includes(it));
    clip.to = end;
    this.#catchUp(clip);
  }

  close(): void {
    for (const clip of this.#clips.splice(0)) this.#finish(clip);
  }

  #begin(from: Time): Clip {
    const paths: string[] = [];
    const writer = new SegmentWriter(this.folder, (path) => {
      paths.push(path);
      this.log.info(`writing the clip ${path}`);
    });
    const clip = { from, to: from, writer, paths, written: undefined };
    this.#clips.push(clip);
    this.#clips.sort((a, b) => a.from - b.from);
    return clip;
  }

  /** Writes the held packets that a clip lacks, from the key frame that its first frame needs. */
  #catchUp(clip: Clip): void {
    const isWanted = ({ time }: Packet): boolean => time >= clip.from && time <= clip.to;
    for (const group of this.#groups) {
      if (endOf(group) < (clip.written ?? clip.from)) continue;
      for (const packet of group.slice(0, group.findLastIndex(isWanted) + 1)) {
        if (clip.written === undefined || packet.time > clip.written) this.#write(clip, packet);
      }
    }
  }

  #write(clip: Clip, packet: Packet): void {
    clip.writer.write(packet);
    clip.written = packet.time;
  }

  #finish({ writer, written, from, to }: Clip): void {
    writer.close();
    if (written !== undefined) return;
    const span = `${formatDuration(from)} to ${formatDuration(to)}`;
    this.log.warn(`an event has no clip, since no frame was captured from ${span}`);
  }

  /** Warns once for each series of late events. */
  #noteLateness(isLate: boolean, time: Time): void {
    if (isLate && !this.#isLate) {
      const delay = formatDuration(endOf(this.#groups[this.#groups.length - 1]) - time);
      this.log.warn(
        `an event came ${delay} behind the frames, so its clip lacks some or all of them; raise clips.maxDelay`,
      );
    }
    this.#isLate = isLate;
  }
}
