import type { OutputFile } from '@hsdk/files';
import type { Time } from '@hsdk/graph';
import type { RecordingFolder } from './folder.ts';
import { placeFragment, TIMESCALE } from './fragments.ts';
import type { Packet } from './h264-encoder.ts';

/** A file is split at this share of the bound, so that deleting one frees only a little. */
const FILES_IN_BOUND = 8;
/** Times that have been through a container are often rounded to milliseconds. */
const ROUNDING_NS = 1_000_000;

/** Writes packets to one file after another, each from a key frame. The first packet must be one. */
export class SegmentWriter {
  #file: OutputFile | undefined;
  #start: Time = 0;
  #frames = 0;
  #bytes = 0;

  constructor(
    private readonly folder: RecordingFolder,
    private readonly onFile?: (path: string) => void,
  ) {}

  write(packet: Packet): void {
    const { time, isKey, fragment } = packet;
    const { split, maxBytes } = this.folder.storage;
    const isFull =
      time - this.#start >= split - ROUNDING_NS || this.#bytes >= maxBytes / FILES_IN_BOUND;
    if (isKey && isFull) this.close();
    const file = this.#file ?? this.#begin(packet);
    placeFragment(fragment, ++this.#frames, Math.round(((time - this.#start) * TIMESCALE) / 1e9));
    this.folder.append(file, fragment);
    this.#bytes += fragment.length;
  }

  close(): void {
    const file = this.#file;
    this.#file = undefined;
    if (file) this.folder.close(file);
  }

  #begin({ time, header }: Packet): OutputFile {
    const file = this.folder.create(time);
    this.#file = file;
    this.#start = time;
    this.#frames = this.#bytes = 0;
    this.folder.append(file, header);
    this.onFile?.(file.path);
    return file;
  }
}
