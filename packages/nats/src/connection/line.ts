import { setTimeout as sleep } from 'node:timers/promises';
import type { LinkEvents } from '@hsdk/runtime/topics';
import { connect, type NatsConnection, type NodeConnectionOptions } from '@nats-io/transport-node';
import { lastingFault } from './faults.ts';

const RETRY_MS = 100;
/** How long a server may take to answer, before the connection is given up and made again. */
export const TIMEOUT_MS = 3000;
/** How long an end that closes waits for the server. */
const LINGER_MS = 1500;

/** One connection, from its start to its loss. */
export interface Session {
  readonly connection: NatsConnection;
  /** Aborts when the connection has closed. */
  readonly signal: AbortSignal;
  /** Lets work go on for as long as the connection lasts. If the work fails, the connection ends. */
  sustain(work: Promise<unknown>): void;
}

/** An end of a topic, as its line sees it. */
export interface Caller {
  /** Sets up all that it needs on a new connection. */
  begin(session: Session): Promise<void>;
}

/**
 * Keeps an end connected. The client's own reconnection is off: after a break, nothing that was
 * known of the server can be trusted, so each connection is set up as the first was.
 */
export class Line {
  readonly subject: string;
  private readonly server: string;
  private readonly closing = new AbortController();
  private connection: NatsConnection | undefined;

  constructor(
    uri: string,
    private readonly credentials: NodeConnectionOptions,
    private readonly events: LinkEvents,
  ) {
    const { host, pathname } = new URL(uri);
    this.server = host;
    this.subject = pathname.slice(1);
  }

  /** Resolves when the first attempt is over, so that with a server present no early sample is missed. */
  open(caller: Caller): Promise<void> {
    return new Promise((attempted) => void this.keep(caller, attempted).then(attempted));
  }

  /** Gives the end a short time for its last words, and closes. */
  async close(farewell?: (connection: NatsConnection) => Promise<unknown>): Promise<void> {
    this.closing.abort();
    const { connection } = this;
    if (connection === undefined) return;
    const timer = setTimeout(() => void connection.close(), LINGER_MS);
    // With the server gone, there is nobody to take leave of.
    await (async () => farewell?.(connection))()
      .then(() => connection.flush())
      .catch(() => {});
    clearTimeout(timer);
    await connection.close();
  }

  private async keep(caller: Caller, attempted: () => void): Promise<void> {
    const { signal } = this.closing;
    while (!signal.aborted) {
      let wasUp = false;
      const error = await this.serve(caller, () => {
        wasUp = true;
        attempted();
      }).catch((thrown) => thrown);
      if (signal.aborted) return;
      await this.connection?.close();
      this.connection = undefined;
      const fault = lastingFault(error);
      if (fault) return this.events.failed(fault);
      this.events.unlinked(`the NATS server at ${this.server}`, wasUp);
      attempted();
      await pause(RETRY_MS, signal);
    }
  }

  /** Gives what ended the connection. */
  private async serve(caller: Caller, begun: () => void): Promise<unknown> {
    const connection = await connect({
      ...this.credentials,
      servers: this.server,
      name: 'hsdk',
      reconnect: false,
      noEcho: true,
      // Or each request would capture a stack, in case it fails.
      noAsyncTraces: true,
      timeout: TIMEOUT_MS,
      pingInterval: TIMEOUT_MS,
    });
    if (this.closing.signal.aborted) return connection.close();
    this.connection = connection;
    const lost = new AbortController();
    return new Promise((end) => {
      const sustain = (work: Promise<unknown>): void => void work.catch(end);
      void connection
        .closed()
        .then((error) => end(error))
        .then(() => lost.abort());
      sustain(watchErrors(connection));
      sustain(caller.begin({ connection, signal: lost.signal, sustain }).then(begun));
    });
  }
}

/** A refused publish or subscription is only told of here. */
async function watchErrors(connection: NatsConnection): Promise<void> {
  for await (const status of connection.status()) if (status.type === 'error') throw status.error;
}

/** Waits, unless the signal aborts first. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => {});
}
