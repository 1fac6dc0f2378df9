import type { Departure, FrameInlet, ImportedTopic, InletEvents } from '@hsdk/runtime/topics';
import { Slabs } from '@hsdk/runtime/topics';
import { Connection } from './connection.ts';
import type { BorrowedTail } from './memory/borrower.ts';
import { RETRY_MS } from './protocol.ts';
import { unsubscribe } from './unsubscribe.ts';

const AWAITED = 'its producer';

/** A subscriber's end: connects to the topic's socket whenever there is one. */
export class SocketInlet implements FrameInlet {
  private readonly slabs = new Slabs();
  /** The tails of the frames that are not done, if it maps shared memory. */
  private readonly tails: Set<BorrowedTail> | undefined;
  private connection: Connection;
  /** The greeting of the last producer that it joined. */
  private joined: Buffer | undefined;
  private retry: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly path: string,
    private readonly topic: ImportedTopic,
    private readonly events: InletEvents,
    maps: boolean,
  ) {
    this.tails = maps ? new Set() : undefined;
    events.unlinked(AWAITED, false);
    this.connection = this.attempt();
  }

  async close(departure: Departure): Promise<void> {
    await this.depart(departure);
    for (const tail of this.tails ?? []) tail.release(false);
    this.tails?.clear();
  }

  private depart(departure: Departure): Promise<void> {
    const { connection, path, topic, joined } = this;
    this.closed = true;
    clearTimeout(this.retry);
    if (departure === 'failed' || joined === undefined) return connection.close();
    const hasHadAll = departure === 'ended';
    return unsubscribe(connection, { path, topic, greeting: joined, hasHadAll });
  }

  private attempt(): Connection {
    const { events } = this;
    const connection = new Connection(
      this.path,
      this.slabs,
      this.topic,
      {
        greeted: (greeting) => {
          if (this.closed || !events.greeted(greeting)) return false;
          this.joined = Buffer.from(greeting);
          return true;
        },
        linked: () => events.linked(),
        received: (frame) => events.received(frame),
        refused: (what, reason) => events.refused(what, reason),
      },
      this.tails,
    );
    connection.socket.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EACCES') events.failed(error);
    });
    connection.socket.on('close', () => {
      if (this.closed) return;
      if (connection.stage === 'frames') events.unlinked(AWAITED, true);
      this.retry = setTimeout(() => {
        this.connection = this.attempt();
      }, RETRY_MS);
    });
    return connection;
  }
}
