import { existsSync, mkdirSync, rmdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { RuntimeError, tokenInfo } from '@hsdk/diagnostics';
import { type OutputFile, type OutputOptions, openOutput } from '@hsdk/files';
import { tokens } from '../../tokens.ts';
import { refusal } from '../faults.ts';
import type { BagChannel } from '../storage/contents.ts';
import { type Compress, McapWriter } from './mcap-writer.ts';
import { metadataText } from './metadata.ts';

/** Whether a path names one MCAP file, and not a bag's folder. It refuses what names neither. */
export function isSingleFile(path: unknown): boolean {
  if (typeof path !== 'string' || path === '')
    throw refusal(tokens.BAG_OUTPUT_INVALID, 'the path must name a folder, or an .mcap file');
  if (/\.(db3|bag|zstd?)$/i.test(path))
    throw refusal(
      tokens.BAG_OUTPUT_INVALID,
      `bags are written as MCAP; in place of ${path}, name a folder or an .mcap file`,
    );
  return /\.mcap$/i.test(path);
}

/** Makes a folder unless it exists, and says whether it made it. */
function makeFolder(path: string): boolean {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return false;
    mkdirSync(path);
    return true;
  } catch (error) {
    const message = `cannot make the folder ${path}: ${(error as Error).message}`;
    throw new RuntimeError('CodecError', message, { token: tokenInfo('FILE_WRITE_FAILED').token });
  }
}

function profileOf(channels: readonly BagChannel[]): string {
  if (channels.every((it) => it.messageEncoding === 'cdr')) return 'ros2';
  return channels.every((it) => it.messageEncoding === 'ros1') ? 'ros1' : '';
}

/** A rosbag2 folder, or one MCAP file, that is being written. It ends as an `OutputFile` does. */
export class BagWriter {
  readonly mcap: McapWriter;
  /** The ids of the channels, in their order. */
  readonly ids: readonly number[];
  /** Whether an older bag is there, which stays as it is until `commit`. */
  readonly replaces: boolean;
  private readonly file: OutputFile;
  private readonly metadataPath: string | undefined;
  private readonly name: string;
  private readonly isNewFolder: boolean;
  private ended: Promise<void> | undefined;

  constructor(
    private readonly path: string,
    private readonly channels: readonly BagChannel[],
    private readonly options: OutputOptions,
    compress?: Compress,
    wantedIds: ReadonlyMap<BagChannel, number> = new Map(),
  ) {
    const isFolder = !isSingleFile(path);
    this.name = `${basename(resolve(path))}_0.mcap`;
    this.isNewFolder = isFolder && makeFolder(path);
    const filePath = isFolder ? join(path, this.name) : path;
    this.replaces = existsSync(filePath) || (isFolder && existsSync(join(path, 'metadata.yaml')));
    this.metadataPath = isFolder ? join(path, 'metadata.yaml') : undefined;
    let file: OutputFile | undefined;
    try {
      // It is refused now if it cannot be written, and written at the end, so a kill leaves no draft.
      this.openMetadata()?.discard();
      file = openOutput(filePath, { ...options, draft: options.draft || this.replaces });
      this.mcap = new McapWriter(file, profileOf(channels), compress);
      const wanting = channels.filter((it) => wantedIds.get(it));
      const kept = new Map(wanting.map((it) => [it, this.mcap.addChannel(it, wantedIds.get(it))]));
      this.ids = channels.map((it) => kept.get(it) ?? this.mcap.addChannel(it));
    } catch (error) {
      file?.discard();
      this.discardFolder();
      throw error;
    }
    this.file = file;
  }

  get messages(): number {
    return this.mcap.summary.counts.reduce((sum, count) => sum + count, 0);
  }

  /** Completes the MCAP file. */
  end(): Promise<void> {
    this.ended ??= this.mcap.end();
    return this.ended;
  }

  /** Completes the bag, which takes the place of any that it is to replace. */
  async commit(): Promise<void> {
    await this.end();
    const { counts, times } = this.mcap.summary;
    const counted = this.channels.map((it, index) => [it, counts[this.ids[index]]] as const);
    const metadata = this.openMetadata();
    try {
      await metadata?.write(Buffer.from(metadataText(this.name, counted, times)));
      await this.file.commit();
      await metadata?.commit();
    } finally {
      metadata?.discard();
    }
  }

  /** Leaves the messages where they are. For a draft, gives a sentence that names it. */
  keep(): string | undefined {
    return this.file.keep();
  }

  discard(): void {
    this.file.discard();
    this.discardFolder();
  }

  /** As a draft, since a bag can be read without this file, but not with half of it. */
  private openMetadata(): OutputFile | undefined {
    if (this.metadataPath === undefined) return undefined;
    return openOutput(this.metadataPath, { ...this.options, draft: true });
  }

  private discardFolder(): void {
    try {
      if (this.isNewFolder) rmdirSync(this.path);
    } catch {
      // Something else was put there meanwhile.
    }
  }
}
