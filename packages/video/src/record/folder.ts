import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { RuntimeError } from '@hsdk/diagnostics';
import { type OutputFile, openOutput } from '@hsdk/files';
import type { ExecutionContext, Time } from '@hsdk/graph';
import { tokens } from '../tokens.ts';
import type { Storage } from './options.ts';

const writeTokens = {
  exists: tokens.VIDEO_OUTPUT_EXISTS,
  failed: tokens.VIDEO_ENCODE_FAILED,
} as const;

/** What follows the prefix in a name: a time in UTC, and a number if that name was taken. */
const STAMP = /^-\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z(_\d+)?\.mp4$/;

/** One recorder's files in a folder, those of earlier runs included, kept within a bound. */
export class RecordingFolder {
  /** The sizes of the files by their paths, oldest first. Empty when there is no bound. */
  readonly #sizes = new Map<string, number>();
  readonly #open = new Set<OutputFile>();
  #bytes = 0;

  constructor(
    readonly storage: Storage,
    private readonly prefix: string,
    private readonly ctx: ExecutionContext,
  ) {
    const { folder } = storage;
    try {
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK);
      if (this.#isBounded) this.#countEarlierFiles();
    } catch (cause) {
      const message = `could not record in ${folder}: ${(cause as Error).message}`;
      throw new RuntimeError('Failure', message, { token: writeTokens.failed, cause });
    }
  }

  /** Creates the file whose first frame has this capture time. */
  create(time: Time): OutputFile {
    const date = new Date(Number(this.ctx.clock.toEpochNs(time) / 1_000_000n));
    const name = `${this.prefix}-${date.toISOString().replaceAll(':', '-')}`;
    const stem = join(this.storage.folder, name);
    let path = `${stem}.mp4`;
    for (let n = 2; existsSync(path); n++) path = `${stem}_${n}.mp4`;
    mkdirSync(this.storage.folder, { recursive: true });
    const file = openOutput(path, { tokens: writeTokens });
    this.#open.add(file);
    return file;
  }

  /** Appends to a file, once the oldest files have made room. */
  append(file: OutputFile, bytes: Uint8Array): void {
    if (this.#isBounded) {
      this.#count(file.path, bytes.length);
      if (this.#bytes > this.storage.maxBytes) this.#makeRoom();
    }
    file.writeSync(bytes);
  }

  close(file: OutputFile): void {
    this.#open.delete(file);
    file.commitSync();
  }

  /** Deletes a file, open or closed. */
  remove(path: string): void {
    rmSync(path, { force: true });
    this.#bytes -= this.#sizes.get(path) ?? 0;
    this.#sizes.delete(path);
  }

  /** Leaves the open files as they are. Each plays. */
  release(): void {
    for (const file of this.#open) file.keep();
    this.#open.clear();
  }

  get #isBounded(): boolean {
    return Number.isFinite(this.storage.maxBytes);
  }

  #count(path: string, bytes: number): void {
    this.#sizes.set(path, (this.#sizes.get(path) ?? 0) + bytes);
    this.#bytes += bytes;
  }

  #countEarlierFiles(): void {
    const { folder } = this.storage;
    const { prefix } = this;
    const inputs = new Set(
      this.ctx.inputFiles.map((it) => statSync(it, { throwIfNoEntry: false })?.ino),
    );
    const found = readdirSync(folder, { withFileTypes: true })
      .filter((it) => it.isFile() && it.name.startsWith(prefix))
      .filter(({ name }) => STAMP.test(name.slice(prefix.length)))
      .map(({ name }) => ({ path: join(folder, name), stats: statSync(join(folder, name)) }))
      .filter(({ stats }) => !inputs.has(stats.ino))
      .sort((a, b) => a.stats.mtimeMs - b.stats.mtimeMs || (a.path < b.path ? -1 : 1));
    for (const { path, stats } of found) this.#count(path, stats.size);
  }

  #makeRoom(): void {
    const open = [...this.#open].map((file) => file.path);
    for (const path of this.#sizes.keys()) {
      if (this.#bytes <= this.storage.maxBytes) return;
      if (open.includes(path)) continue;
      this.remove(path);
      this.ctx.log.debug(`deleted ${path}, to keep within maxBytes`);
    }
  }
}
