import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type NatsConnection, TimeoutError } from '@nats-io/transport-node';
import type { Dialled } from './dial.ts';
import { SendWindow } from './send-window.ts';

const TICK_MS = 500;
/** How long the server may send nothing before it is pinged, and before it is given up. */
const IDLE_MS = 2000;
const SILENCE_MS = 6000;
/** How long a request may go unanswered once the server has it. */
const ANSWER_MS = 5000;
const NEVER_MS = 2 ** 31 - 1;

/**
 * One connection, from its start to its loss. A slow link is no dead one: nothing here times out
 * while bytes are coming in, or while those that were sent can still be on their way.
 */
export class Session {
  readonly connection: NatsConnection;
  readonly window = new SendWindow();
  /** Gives the reason, once the session is over. */
  readonly ended: Promise<unknown>;
  /** For how long the server has sent nothing. Counted in ticks, so a busy thread adds little. */
  silentMs = 0;
  private readonly socket: Socket;
  private readonly ending = new AbortController();

  constructor({ connection, socket }: Dialled) {
    this.connection = connection;
    this.socket = socket;
    const { signal } = this;
    this.ended = new Promise((resolve) => {
      signal.addEventListener('abort', () => resolve(signal.reason));
    });
    // JetStream's client makes its requests through this method too.
    const request = connection.request.bind(connection);
    connection.request = (subject, data, options) =>
      this.answer(request(subject, data, { ...options, timeout: NEVER_MS }));
    void connection.closed().then(this.end);
    this.spawn(this.watchErrors());
    this.spawn(this.watchSilence());
  }

  /** Aborts when the session is over. */
  get signal(): AbortSignal {
    return this.ending.signal;
  }

  /** Closes the connection at once. */
  readonly end = (reason?: unknown): void => {
    if (this.signal.aborted) return;
    this.ending.abort(reason);
    void this.connection.close();
  };

  /** Lets work go on for as long as the session lasts. If the work fails, the session ends. */
  spawn(work: Promise<unknown>): void {
    work.catch(this.end);
  }

  /** Waits, or throws as soon as the session is over. */
  pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.signal });
  }

  /** Gives the time of a round trip to the server. */
  async ping(): Promise<number> {
    const sentMs = performance.now();
    await this.connection.flush();
    const tookMs = performance.now() - sentMs;
    this.window.calibrate(tookMs);
    return tookMs;
  }

  private answer<T>(reply: Promise<T>): Promise<T> {
    let timer: NodeJS.Timeout;
    const overdue = new Promise<never>((_, reject) => {
      // The pong comes behind any answer that is still on its way.
      const expire = (): Promise<void> =>
        this.connection.flush().then(() => reject(new TimeoutError()), reject);
      timer = setTimeout(expire, ANSWER_MS + this.window.delayMs);
    });
    return Promise.race([reply, overdue]).finally(() => clearTimeout(timer));
  }

  /** A refused publish or subscription is only told of here. */
  private async watchErrors(): Promise<void> {
    for await (const status of this.connection.status())
      if (status.type === 'error') throw status.error;
  }

  private async watchSilence(): Promise<void> {
    while (this.silentMs < SILENCE_MS + this.window.delayMs) {
      const { bytesRead } = this.socket;
      await this.pause(TICK_MS);
      this.silentMs = this.socket.bytesRead === bytesRead ? this.silentMs + TICK_MS : 0;
      if (this.silentMs === IDLE_MS) this.spawn(this.ping());
    }
    throw new Error('the server is silent');
  }
}
