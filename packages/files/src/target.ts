import { type BigIntStats, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join, sep } from 'node:path';
import { type ErrorCode, escapeControls, RuntimeError, type Token } from '@hsdk/diagnostics';
import type { OutputOptions } from './output.ts';
import { tokens } from './tokens.ts';

/** A path by which a process names one of its own descriptors, once its folder is resolved. */
const DESCRIPTOR = new RegExp(`^/(?:dev|proc/${process.pid}(?:/task/\\d+)?)/fd/(\\d+)$`);
/** A name has at most 255 bytes, and a draft's is longer than its file's. */
const MAX_STEM_BYTES = 200;

/** What a path leads to, or undefined if there is nothing. */
export function statOf(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

/** Whether two paths or descriptors lead to one file. */
export function isSameFile(a: BigIntStats | undefined, b: BigIntStats | undefined): boolean {
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

/** The absolute path with every link followed. Unlike `realpath`, it needs no file at the end. */
function followLinks(path: string): string {
  const real = join(realpathSync.native(dirname(path)), basename(path));
  const isLink = lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || DESCRIPTOR.test(real)) return real;
  const next = readlinkSync(real);
  // Not joined, since that would resolve a `..` before the links in front of it.
  return followLinks(isAbsolute(next) ? next : dirname(real) + sep + next);
}

/** The path that a user gave for an output: where it leads, and how to refuse it. */
export class Target {
  /** Absolute, and with no link in it. */
  readonly real: string;
  /** The descriptor that it names, as `/dev/stdout` names 1. */
  readonly descriptor: number | undefined;

  constructor(
    readonly given: string,
    readonly options: OutputOptions,
  ) {
    this.real = this.attempt(() => {
      // This also refuses a circle of links.
      if (statOf(given)?.isDirectory() || /(^|\/)$/.test(given))
        throw new Error('this is a folder; name a file');
      return followLinks(given);
    });
    const descriptor = DESCRIPTOR.exec(this.real)?.[1];
    this.descriptor = descriptor === undefined ? undefined : Number(descriptor);
  }

  /** A path beside it that nothing has yet. */
  draftPath(): string {
    // A % would make a pattern of the name, for ffmpeg.
    const stem = [...basename(this.real).replaceAll('%', '_')];
    while (Buffer.byteLength(stem.join('')) > MAX_STEM_BYTES) stem.pop();
    // The global loads on first use, where an import would delay the start of every run.
    const name = `${stem.join('')}.${crypto.randomUUID().slice(0, 8)}.partial`;
    return join(dirname(this.real), name + (this.options.keepExtension ? extname(this.given) : ''));
  }

  /** Refuses it if the run reads one of `files`, which it stands for. */
  checkNotInput(files: readonly string[]): void {
    const written = files.map(statOf).filter((it) => it?.isFile());
    for (const input of this.options.inputs ?? []) {
      if (!this.isRead(input, written)) continue;
      const also = input === this.given ? '' : `, as ${input}`;
      const message = `${this.given} is also read by this run${also}; write to another path`;
      throw refusal('InvalidArgument', tokens.FILE_IS_INPUT, message);
    }
  }

  /** The error for a file that is in the way. */
  exists(path: string = this.given): RuntimeError {
    const { overwriteOption = 'overwrite: true' } = this.options;
    const message = `${path} exists; choose another path, or pass ${overwriteOption}`;
    return refusal('DuplicateName', this.options.tokens?.exists ?? tokens.FILE_EXISTS, message);
  }

  /** The error for a path that somebody else writes. */
  inUse(how: string): RuntimeError {
    return refusal('DuplicateName', tokens.FILE_IN_USE, `${this.given} ${how}`);
  }

  /** The error for what the system would not do. */
  failure(cause: unknown, more = ''): RuntimeError {
    if (cause instanceof RuntimeError) return cause;
    const { code, message } = cause as NodeJS.ErrnoException;
    // Node's message is "CODE: reason, call 'path'".
    const reason = /^\w+: ([^,]+)/.exec(message)?.[1] ?? message;
    const token = this.options.tokens?.failed ?? tokens.FILE_WRITE_FAILED;
    const text = escapeControls(`${this.given}: ${reason}${more}`);
    return new RuntimeError(code === 'ENOENT' ? 'NotFound' : 'Failure', text, { token, cause });
  }

  /** Does something to the file, and words its failure. */
  attempt<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw this.failure(error);
    }
  }

  /** Says where the data of a run that was cut short is. */
  keptIn(draft: string): string {
    const message = `${this.given} is left as it was, since the new data is incomplete; that is in ${draft}`;
    return escapeControls(message);
  }

  private isRead(input: string, written: readonly (BigIntStats | undefined)[]): boolean {
    try {
      const read = statOf(input);
      // A pattern, such as frame%03d.png, is no file itself.
      if (read === undefined) return followLinks(input) === this.real;
      return written.some((file) => isSameFile(file, read));
    } catch {
      // An input that cannot be reached is for its reader to report.
      return false;
    }
  }
}

function refusal(code: ErrorCode, token: Token, message: string): RuntimeError {
  return new RuntimeError(code, escapeControls(message), { token });
}
