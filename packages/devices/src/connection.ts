import { RuntimeError } from '@hsdk/diagnostics';
import {
  type Duration,
  type ExecutionContext,
  formatDuration,
  ms,
  type RestartPolicy,
  seconds,
} from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import type { Device, Link } from './links/link.ts';
import { check, checkPacket, checkWait } from './options.ts';
import { tokens } from './tokens.ts';

/** What every source and sink can be told about keeping its device. */
export interface ConnectionOptions {
  /** How an absent device is tried again: by default without end, after 100 ms and then up to 1 s. */
  readonly reconnect?: Partial<RestartPolicy>;
  /** Written each time the device is opened, such as a command that starts it. */
  readonly sendOnOpen?: string | Uint8Array;
}

/** The operator that a connection serves. */
export interface Owner {
  data?(bytes: Buffer): void;
  /** The link is open, or no longer is. */
  changed(): void;
  /** There will be no more attempts. */
  failed(error: unknown): void;
}

export function checkConnectionOptions(what: string, options: ConnectionOptions): void {
  const { reconnect = {}, sendOnOpen } = options;
  checkOptions(`${what}'s reconnect`, reconnect, ['attempts', 'backoff', 'maxBackoff']);
  const { attempts = 0, backoff, maxBackoff } = reconnect;
  const isCount = attempts >= 0 && Math.floor(attempts) === attempts;
  check.that(isCount, `${what}'s reconnect.attempts`, attempts, 'a count or Infinity');
  checkWait(`${what}'s reconnect.backoff`, backoff);
  checkWait(`${what}'s reconnect.maxBackoff`, maxBackoff);
  checkPacket(`${what}'s sendOnOpen`, sendOnOpen);
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function bytesOf(packet: string | Uint8Array): Uint8Array {
  return typeof packet === 'string' ? Buffer.from(packet) : packet;
}

/**
 * Keeps a device open from an operator's `start` to its `stop`, and logs each loss and return. A
 * restart policy would not do: it pauses a sink, whose stale commands then queue up and hold the
 * graph. The waits are in real time, as the device is.
 */
export class Connection {
  /** Unless the device is away. */
  link: Link | undefined;
  /** Stands for the present opening, so that an earlier one's events are ignored. */
  #opening: object | undefined;
  /** Openings and closings go one after another. */
  #work: Promise<void> = Promise.resolve();
  /** For the next attempt, or for the end of the wait for a refusal. */
  #timer: NodeJS.Timeout | undefined;
  /** In a row. */
  #failures = 0;

  constructor(
    private readonly device: Device,
    private readonly options: ConnectionOptions,
    private readonly ctx: ExecutionContext,
    private readonly counts: { disconnects: number },
    private readonly owner: Owner,
  ) {}

  /** Whether the device is there, and has not fallen silent. */
  get isUp(): boolean {
    return this.link !== undefined && this.#failures === 0;
  }

  /** Makes the first attempt, and resolves whether or not that succeeds. */
  open(): Promise<void> {
    const opening = {};
    this.#opening = opening;
    this.#timer = undefined;
    this.#work = this.#work
      .then(() => this.#attempt(opening))
      .catch((error) => this.#lose(opening, error));
    return this.#work;
  }

  /** Whether the bytes were written. If not, the device is away. */
  async write(bytes: Uint8Array): Promise<boolean> {
    const { link } = this;
    const opening = this.#opening;
    if (!link) return false;
    try {
      await link.write(bytes);
    } catch (error) {
      this.#lose(opening, error);
      return false;
    }
    const { refusesWithin } = this.device;
    if (refusesWithin && this.#failures > 0 && link === this.link) {
      this.#timer ??= setTimeout(() => this.noteReturn(), refusesWithin / 1e6);
    }
    return true;
  }

  /** Uses up an attempt, but leaves the link open: to open a port again resets many boards. */
  noteSilence(timeout: Duration): void {
    if (this.link) this.#noteFailure(`it sent nothing for ${formatDuration(timeout)}`);
  }

  /** The device is known to be there. */
  noteReturn(): void {
    if (this.#failures > 0) this.ctx.log.info(`${this.device.name} is back`);
    this.#failures = 0;
  }

  close(): Promise<void> {
    const { link } = this;
    clearTimeout(this.#timer);
    this.#opening = undefined;
    this.link = undefined;
    this.#work = this.#work.then(() => link?.close());
    this.owner.changed();
    return this.#work;
  }

  async #attempt(opening: object): Promise<void> {
    const link = await this.device.open({
      data: (bytes) => opening === this.#opening && this.owner.data?.(bytes),
      failed: (error) => this.#lose(opening, error),
    });
    if (opening !== this.#opening) return link.close();
    this.link = link;
    if (!this.device.refusesWithin) this.noteReturn();
    const { sendOnOpen } = this.options;
    if (sendOnOpen !== undefined) void this.write(bytesOf(sendOnOpen));
    this.owner.changed();
  }

  #lose(opening: object | undefined, error: unknown): void {
    if (opening !== this.#opening) return;
    void this.close();
    if (error instanceof RuntimeError) this.owner.failed(error);
    else if (this.#noteFailure(reasonOf(error))) this.#retry();
  }

  #retry(): void {
    const { backoff = ms(100), maxBackoff } = this.options.reconnect ?? {};
    const longest = maxBackoff ?? Math.max(backoff, seconds(1));
    const wait = Math.min(backoff * 2 ** (this.#failures - 1), longest);
    this.#timer = setTimeout(() => this.open(), wait / 1e6);
  }

  /** Whether an attempt is left. */
  #noteFailure(reason: string): boolean {
    const { name } = this.device;
    const { attempts = Number.POSITIVE_INFINITY } = this.options.reconnect ?? {};
    if (++this.#failures === 1) this.counts.disconnects++;
    if (this.#failures > attempts) {
      const message = `${name} is unavailable after ${attempts} more attempts: ${reason}`;
      this.owner.failed(new RuntimeError('Failure', message, { token: tokens.DEVICE_UNAVAILABLE }));
      return false;
    }
    if (this.#failures === 1) {
      this.ctx.log.warn(
        `${tokens.DEVICE_LOST}: ${name} is away, and will be tried again: ${reason}`,
      );
    }
    return true;
  }
}
