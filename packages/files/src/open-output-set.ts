import { accessSync, constants, mkdirSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { lock } from './lock.ts';
import type { Destination, OutputOptions } from './output.ts';
import { checkUnchanged, copyAccess, moveInto } from './replace.ts';
import { statOf, Target } from './target.ts';

/**
 * Opens a path that stands for several files in one folder, such as `frame%03d.png`, for another
 * program to write. `members` matches their names. If any is there, the set is refused or, with
 * `overwrite`, written into a draft folder whose files take their places at `commit()`.
 *
 * Files that are written in place stay, even after `discard()`.
 */
export function openOutputSet(
  path: string,
  members: RegExp,
  options: OutputOptions = {},
): Destination {
  const target = new Target(path, { ...options, keepExtension: false });
  const folder = dirname(target.real);
  const unlock = target.attempt(() => lock(target));
  try {
    const names = readdirSync(folder).filter((name) => members.test(name));
    target.checkNotInput(names.map((name) => join(folder, name)));
    if (names.length > 0 && !options.overwrite) throw target.exists(join(dirname(path), names[0]));
    for (const name of ['.', ...names]) accessSync(join(folder, name), constants.W_OK);
    return new FileSet(target, names, unlock);
  } catch (error) {
    unlock();
    throw target.failure(error);
  }
}

class FileSet implements Destination {
  readonly path: string;
  private readonly folder: string;
  private readonly draft: string | undefined;
  /** The members that were there at the start, by name. */
  private readonly old: ReadonlyMap<string, ReturnType<typeof statOf>>;
  private isOpen = true;

  constructor(
    private readonly target: Target,
    names: readonly string[],
    private readonly unlock: () => void,
  ) {
    this.folder = dirname(target.real);
    this.old = new Map(names.map((name) => [name, statOf(join(this.folder, name))]));
    this.draft = names.length > 0 || target.options.draft ? target.draftPath() : undefined;
    if (this.draft !== undefined) mkdirSync(this.draft);
    this.path = join(this.draft ?? this.folder, basename(target.real));
  }

  async commit(): Promise<void> {
    if (!this.isOpen) return;
    this.isOpen = false;
    try {
      if (this.draft !== undefined) await this.moveAll(this.draft);
    } catch (error) {
      throw this.target.failure(error, `; the new data stays in ${this.draft}`);
    } finally {
      this.unlock();
    }
  }

  keep(): string | undefined {
    const { draft } = this;
    if (!this.isOpen) return undefined;
    if (draft === undefined || readdirSync(draft).length === 0) return void this.discard();
    this.close();
    return this.target.keptIn(draft);
  }

  discard(): void {
    if (!this.isOpen) return;
    this.close();
    if (this.draft !== undefined) rmSync(this.draft, { recursive: true, force: true });
  }

  private close(): void {
    this.isOpen = false;
    this.unlock();
  }

  private async moveAll(draft: string): Promise<void> {
    const { target, folder, old } = this;
    const names = readdirSync(draft);
    for (const name of names) {
      const file = await open(join(draft, name), 'r+');
      await file.sync().finally(() => file.close());
    }
    // All are checked before any is moved, so that a refusal leaves the old set whole.
    for (const name of names) checkUnchanged(target, join(folder, name), old.get(name), draft);
    for (const name of names) {
      const before = old.get(name);
      if (before) copyAccess(before, join(draft, name));
      moveInto(target, join(folder, name), join(draft, name));
    }
    rmdirSync(draft);
  }
}
