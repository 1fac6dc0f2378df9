import { lstatSync } from 'node:fs';
import { lock } from './lock.ts';
import type { OutputFile, OutputOptions } from './output.ts';
import { RegularFile } from './regular-file.ts';
import { Stream } from './stream.ts';
import { statOf, Target } from './target.ts';

/**
 * Opens a path for one writer. A new file is created exclusively, and grows in place. One that is
 * there is refused or, with `overwrite`, stays whole until `commit()` while the data goes to a draft.
 */
export function openOutput(path: string, options: OutputOptions = {}): OutputFile {
  const target = new Target(path, options);
  return target.attempt(() => {
    target.checkNotInput([path]);
    const found = statOf(path);
    // These hold nothing that a write could destroy. A disk's device does.
    const isStream =
      target.descriptor !== undefined || found?.isFIFO() || found?.isCharacterDevice();
    if (isStream) return new Stream(target);
    if (!options.overwrite && lstatSync(path, { throwIfNoEntry: false })) throw target.exists();
    if (found && !found.isFile()) return new Stream(target);
    const unlock = lock(target);
    try {
      return new RegularFile(target, unlock);
    } catch (error) {
      unlock();
      throw error;
    }
  });
}

/** Refuses a path that leads to one of `inputs`, as `openOutput` does. Nothing is opened. */
export function checkNotInput(path: string, inputs: readonly string[]): void {
  new Target(path, { inputs }).checkNotInput([path]);
}
