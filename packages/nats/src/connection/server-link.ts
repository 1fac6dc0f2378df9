import { setTimeout as sleep } from 'node:timers/promises';
import type { LinkEvents } from '@hsdk/runtime/topics';
import { JetStreamApiError } from '@nats-io/jetstream';
import { TimeoutError } from '@nats-io/transport-node';
import { dial } from './dial.ts';
import { isUnanswered, noJetStream, permanentError } from './errors.ts';
import { Session } from './session.ts';
import type { Settings } from './settings.ts';

const RETRY_MS = 100;
/** How long `open` waits for the first attempt. */
const OPEN_MS = 3000;
/** How long a handshake may take. Each that runs out of time doubles it for the next. */
const HANDSHAKE_MS = { first: 3000, max: 24_000 };
/** How long an end that closes waits for a server that is silent, and for one that is slow. */
const LINGER_MS = { silent: 1500, slow: 4000 };

/** The publisher or subscriber that a link keeps connected. */
export interface LinkOwner {
  /** Sets up all that it needs on a new connection. */
  begin(session: Session): Promise<void>;
}

/**
 * Keeps an end connected. The client's own reconnection is off: after a break, nothing that was
 * known of the server can be trusted, so each connection is set up as the first was.
 */
export class ServerLink {
  readonly subject: string;
  /** Whether a connection has been set up, and has not been lost since. */
  isUp = false;
  private readonly server: string;
  private readonly closing = new AbortController();
  private session: Session | undefined;
  private successor: Session | undefined;
  private handshakeMs = HANDSHAKE_MS.first;
  private hasBeenUp = false;

  constructor(
    uri: string,
    readonly settings: Settings,
    private readonly events: LinkEvents,
  ) {
    const { host, pathname } = new URL(uri);
    this.server = host;
    this.subject = pathname.slice(1);
  }

  /** The server, as a message names it. */
  get name(): string {
    return `the NATS server at ${this.server}`;
  }

  /** Resolves when the first attempt is over, so that with a server present no early sample is missed. */
  async open(owner: LinkOwner): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((attempted) => {
      timer = setTimeout(() => attempted(this.events.unlinked(this.name, false)), OPEN_MS);
      const done = (): void => attempted(clearTimeout(timer));
      void this.keep(owner, done).then(done);
    });
  }

  /** Makes a connection, which is the caller's to end or to give to `moveTo`. */
  async connect(): Promise<Session> {
    const options = { ...this.settings.credentials, servers: this.server };
    try {
      return new Session(
        await dial({ ...options, timeout: this.handshakeMs }, this.closing.signal),
      );
    } catch (error) {
      if (error instanceof TimeoutError)
        this.handshakeMs = Math.min(2 * this.handshakeMs, HANDSHAKE_MS.max);
      throw error;
    }
  }

  /** Goes on with another connection, which counts as no break. */
  moveTo(successor: Session): void {
    this.successor = successor;
    this.session?.end();
  }

  /** Gives `beforeClose` a short time to finish, and closes. */
  async close(beforeClose?: (session: Session) => Promise<unknown>): Promise<void> {
    this.closing.abort();
    this.successor?.end();
    const { session } = this;
    if (session === undefined || session.signal.aborted) return;
    const part = async (): Promise<void> => {
      await beforeClose?.(session);
      await session.ping();
    };
    const isHeard = await Promise.race([part().then(() => true), linger(session)]).catch(() => {});
    session.end();
    // With the server gone, a clean close is not possible, and is no fault.
    if (isHeard === false) this.events.abandoned(this.name);
    await session.connection.closed();
  }

  private async keep(owner: LinkOwner, attempted: () => void): Promise<void> {
    const { signal } = this.closing;
    while (!signal.aborted) {
      const error = await this.serve(owner, attempted).catch((thrown) => thrown);
      if (signal.aborted) return;
      if (this.successor) continue;
      const wasUp = this.isUp;
      this.isUp = false;
      const fault = permanentError(error);
      if (fault) return this.events.failed(fault);
      this.events.unlinked(this.awaited(error), wasUp);
      attempted();
      await sleep(RETRY_MS, undefined, { signal }).catch(() => {});
    }
  }

  /** Gives what ended the connection. */
  private async serve(owner: LinkOwner, begun: () => void): Promise<unknown> {
    const session = this.successor ?? (await this.connect());
    this.successor = undefined;
    if (this.closing.signal.aborted) return session.end();
    this.session = session;
    const isJetStreamExpected =
      this.hasBeenUp || this.settings.domain !== undefined || session.connection.info?.jetstream;
    const begin = async (): Promise<void> => {
      await owner.begin(session);
      session.signal.throwIfAborted();
      this.isUp = true;
      this.hasBeenUp = true;
      begun();
    };
    session.spawn(begin());
    const error = await session.ended;
    return isUnanswered(error) && !isJetStreamExpected ? noJetStream() : error;
  }

  private awaited(error: unknown): string {
    const { domain } = this.settings;
    const jetStream = `JetStream${domain ? ` in the domain '${domain}'` : ''} on ${this.name}`;
    if (error instanceof JetStreamApiError) return `${jetStream}, which says: ${error.message}`;
    return isUnanswered(error) ? jetStream : this.name;
  }
}

/** Gives false when the server has had its time. */
async function linger(session: Session): Promise<false> {
  await session.pause(LINGER_MS.silent);
  for (let waitedMs = LINGER_MS.silent; waitedMs < LINGER_MS.slow; waitedMs += 500) {
    if (session.silentMs >= LINGER_MS.silent + session.window.delayMs) break;
    await session.pause(500);
  }
  return false;
}
