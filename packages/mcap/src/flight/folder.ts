import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { RuntimeError } from '@hsdk/diagnostics';
import { type OutputFile, openOutput } from '@hsdk/files';
import { LIVE_SUFFIX, segmentsIn } from '../reading/segments.ts';

/** Begins the name of all that a flight recorder makes. Nothing else in the folder is touched. */
const OWN_NAME = /^\d{4}-\d\d-\d\dT[\d-]{8}\.\d{3}Z-[0-9a-f]{8}(-[\w-]*\.mcap|\.live)$/;
const OF_A_CRASH = /^.{33}-(incomplete|killed)\.mcap$/;

/** The time sorts the names, and the rest keeps them apart on a robot whose clock starts afresh. */
function uniqueName(time: Date): string {
  return `${time.toISOString().replaceAll(':', '-')}-${randomBytes(4).toString('hex')}`;
}

function sizeOf(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0);
}

/** Marks a run's segments as in use, until the file is discarded or its process ends. */
function lock(live: string): OutputFile {
  return openOutput(join(live, 'lock'), { overwrite: true });
}

/** A flight recorder's folder: the saved files, and a folder of segments for each run. */
export class Folder {
  /** This run's segments. */
  readonly live: string;
  /** What those may take, and so what one saved file may. */
  readonly liveBytes: number;
  private held: OutputFile | undefined;

  constructor(
    private readonly path: string,
    private readonly maxBytes: number,
  ) {
    this.live = join(path, uniqueName(new Date()) + LIVE_SUFFIX);
    this.liveBytes = maxBytes / 4;
  }

  /** Makes this run's folder, or makes it again if it has been removed. */
  prepare(): void {
    mkdirSync(this.live, { recursive: true });
    this.held ??= lock(this.live);
  }

  release(): void {
    this.held?.discard();
  }

  pathFor(reason: string, time: Date): string {
    const label = reason.replace(/[^\w-]+/g, '-').slice(0, 40);
    return join(this.path, `${uniqueName(time)}-${label}.mcap`);
  }

  /** The segments that other runs have, whether or not those are still alive. */
  others(): string[] {
    const lives = this.names().filter((name) => name.endsWith(LIVE_SUFFIX));
    return lives.map((name) => join(this.path, name)).filter((path) => path !== this.live);
  }

  /** Takes over another run's segments; undefined if that run is alive. */
  takeOver(live: string): OutputFile | undefined {
    try {
      return existsSync(live) && segmentsIn(live).length > 0 ? lock(live) : undefined;
    } catch (error) {
      if (error instanceof RuntimeError && error.token === 'FILE_IN_USE') return undefined;
      throw error;
    }
  }

  /** Removes saved files until a new one fits: the oldest first, and those of crashes last. */
  makeRoom(bytes: number): void {
    const saved = this.names()
      .filter((name) => !name.endsWith(LIVE_SUFFIX))
      .sort((a, b) => +OF_A_CRASH.test(a) - +OF_A_CRASH.test(b))
      .map((name) => join(this.path, name));
    let total = [...saved, ...this.others()].reduce((sum, path) => sum + sizeOf(path), 0);
    for (const path of saved) {
      if (total + this.liveBytes + bytes <= this.maxBytes) return;
      total -= sizeOf(path);
      rmSync(path, { force: true });
    }
  }

  private names(): string[] {
    const names = existsSync(this.path) ? readdirSync(this.path) : [];
    return names.filter((name) => OWN_NAME.test(name)).sort();
  }
}
