import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { RuntimeError, type Token } from '@hsdk/diagnostics';
import { tokens } from '../tokens.ts';
import { redactorOf } from './redact.ts';

const KEPT_LINES = 8;
const MAX_LINE_LENGTH = 300;

/** What ffmpeg logs for raw output whose stamps are closer than the nominal rate. No frame is harmed. */
const harmless = /^\[(rawvideo|f32le|null) .*non monotonically increasing dts/;

/** A line's contexts, such as `[h264 @ 0x55]`, and then its level. */
const LEVEL = /^((?:\[[^\]]*\] )*?)\[(panic|fatal|error|warning|info|verbose|debug|trace)\] /;
const ERROR_LEVELS = ['panic', 'fatal', 'error'];

/** How a program's log is read. */
export interface LogOptions {
  /** A URL that no message may show. */
  readonly url?: string;
  /** Turns the verbose log on, and gets its lines. They are not redacted. */
  readonly onVerbose?: (line: string) => void;
}

/** A running ffmpeg or ffprobe, and the errors that it has reported. */
export class FfmpegProcess {
  /** Says, once the program has gone and its pipes are read, whether it succeeded. */
  readonly ended: Promise<boolean>;
  readonly #lines: string[] = [];
  /** The level of the last line. Only a message's first line gives one. */
  #level = 'error';

  private constructor(
    readonly process: ChildProcess,
    private readonly redact: (line: string) => string,
    private readonly onVerbose: LogOptions['onVerbose'],
  ) {
    this.ended = new Promise((resolve) => process.once('close', (code) => resolve(code === 0)));
    createInterface({ input: process.stderr as Readable }).on('line', (line) =>
      this.#readLine(line),
    );
  }

  /** Starts a program with `stdio[2]` a pipe. No shell sees the arguments. */
  static async start(
    program: 'ffmpeg' | 'ffprobe',
    args: readonly string[],
    stdio: StdioOptions,
    { url, onVerbose }: LogOptions = {},
  ): Promise<FfmpegProcess> {
    // In a group of its own, so that Ctrl-C reaches the run alone and the run ends ffmpeg in order.
    // If this process dies instead, the closing of the pipes ends it.
    const options = { stdio, detached: true, windowsHide: true };
    const level = onVerbose ? 'repeat+level+verbose' : 'repeat+error';
    const child = spawn(program, ['-loglevel', level, ...args], options);
    try {
      await once(child, 'spawn');
    } catch (error) {
      // Not kept as the cause, because it lists the arguments and those may hold a key.
      const reason = (error as NodeJS.ErrnoException).code;
      const message = `could not start ${program} (${reason}); install ffmpeg 5.1 or later and put it on the PATH`;
      throw new RuntimeError('NotFound', message, { token: tokens.VIDEO_FFMPEG_MISSING });
    }
    return new FfmpegProcess(child, redactorOf(url), onVerbose);
  }

  /** The first and the latest errors that it reported; empty if there were none. */
  get errors(): string {
    return this.#lines.join(' | ');
  }

  /** An error that says what went wrong, how the program ended, and what it said. */
  failure(token: Token, problem: string): RuntimeError {
    const { spawnfile, signalCode, exitCode } = this.process;
    const parts = [problem];
    if (signalCode) parts.push(`${spawnfile} was killed by ${signalCode}`);
    else if (exitCode) parts.push(`${spawnfile} exited with ${exitCode}`);
    if (this.errors) parts.push(`${spawnfile} said: ${this.errors}`);
    return new RuntimeError('Failure', parts.join('; '), { token });
  }

  /** Ends the program at once, and waits until it has gone. */
  async kill(): Promise<void> {
    try {
      // Its group too, since `ffmpeg` may be a script that has started the real one.
      if (this.process.kill('SIGKILL')) process.kill(-(this.process.pid as number), 'SIGKILL');
    } catch {
      // Nothing is left of the group, or the system has no groups.
    }
    await this.ended;
  }

  #readLine(whole: string): void {
    const tagged = whole.slice(0, 10 * MAX_LINE_LENGTH);
    this.#level = LEVEL.exec(tagged)?.[2] ?? this.#level;
    const line = tagged.replace(LEVEL, '$1');
    if (this.#level === 'verbose') this.onVerbose?.(line);
    if (!ERROR_LEVELS.includes(this.#level)) return;
    if (line.trim() === '' || harmless.test(line)) return;
    if (this.#lines.length === KEPT_LINES) this.#lines.splice(KEPT_LINES / 2, 1);
    this.#lines.push(
      this.redact(line)
        .replace(/ @ (0x)?[\da-f]+\]/g, ']')
        .trim()
        .slice(0, MAX_LINE_LENGTH),
    );
  }
}
