import { renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Segments, segmentsIn } from '../reading/segments.ts';
import type { Folder } from './folder.ts';
import { merge } from './merge.ts';
import type { Report } from './protocol.ts';

/** Turns segments into saved files, one at a time. It reports a failure, and never throws. */
export class Saver {
  /** The saves that are under way or waiting. */
  pending = 0;
  /** Called as a save gets on. */
  progress: () => void = () => {};
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly folder: Folder,
    private readonly report: (report: Report) => void,
  ) {}

  /** Saves the run's segments as they are now, and gives the file's path. */
  save(reason: string, isComplete = false): Promise<string | undefined> {
    const { folder } = this;
    try {
      const segments = new Segments(folder.live);
      const path = folder.pathFor(reason, new Date());
      return this.enqueue(() => this.write(segments, folder.live, path, isComplete));
    } catch (error) {
      this.fail(error);
      return this.last.then(() => undefined);
    }
  }

  /** Saves what killed runs have left in the folder, and makes room for this run. */
  recover(): void {
    void this.enqueue(async () => {
      for (const live of this.folder.others()) await this.recoverOne(live).catch(this.fail);
      this.folder.makeRoom(0);
    });
  }

  /** Resolves when all that has been asked for is done. */
  settled(): Promise<unknown> {
    return this.last;
  }

  readonly fail = (error: unknown): undefined =>
    void this.report({ kind: 'failed', message: (error as Error).message });

  private async recoverOne(live: string): Promise<void> {
    const lock = this.folder.takeOver(live);
    if (lock === undefined) return;
    try {
      const { mtime } = statSync(segmentsIn(live).at(-1) as string);
      await this.write(new Segments(live), live, this.folder.pathFor('killed', mtime), false);
    } finally {
      lock.discard();
    }
    rmSync(live, { recursive: true, force: true });
  }

  /** The draft lies among the segments, so that a kill leaves nothing that the next run overlooks. */
  private async write(
    segments: Segments,
    live: string,
    path: string,
    isComplete: boolean,
  ): Promise<string | undefined> {
    const draft = join(live, 'saving.partial');
    try {
      this.folder.makeRoom(segments.bytes);
      if (!(await merge(segments, draft, isComplete, () => this.progress()))) return undefined;
      renameSync(draft, path);
      this.report({ kind: 'saved', path });
      return path;
    } finally {
      segments.close();
      rmSync(draft, { force: true });
    }
  }

  private enqueue<T>(job: () => Promise<T>): Promise<T | undefined> {
    this.pending++;
    const done = this.last
      .then(job)
      .catch(this.fail)
      .finally(() => this.pending--);
    this.last = done;
    return done;
  }
}
