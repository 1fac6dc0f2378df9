import { connect, type Socket } from 'node:net';
import type { Departure, FrameInlet, ImportedTopic, InletEvents, Slab } from '@hsdk/runtime/topics';
import { Slabs } from '@hsdk/runtime/topics';
import { LEAVING, type Request } from './protocol.ts';
import { hangUp } from './sockets/hang-up.ts';
import { control, controlValue, type MessageSink, Splitter } from './sockets/messages.ts';

const RETRY_MS = 25;
const AWAITED = 'its producer';
const NO_BYTES = new Uint8Array(0);

/** One connection to a producer. */
class Connection implements MessageSink {
  readonly socket: Socket;
  stage: 'greeting' | 'welcome' | 'frames' | 'refused' = 'greeting';
  private toRedeliver = 0;
  private finished = 0;

  constructor(
    path: string,
    slabs: Slabs,
    private readonly topic: ImportedTopic,
    private readonly events: InletEvents,
  ) {
    const splitter = new Splitter(topic.maxFrameBytes, this, slabs);
    const callback = (count: number): boolean => {
      splitter.filled(count);
      return true;
    };
    this.socket = connect({ path, onread: { buffer: () => splitter.room(), callback } });
    this.socket.on('close', () => splitter.dispose());
  }

  message(bytes: Uint8Array, slab: Slab): void {
    const { stage, events, topic } = this;
    if (stage === 'frames') {
      slab.hold();
      const done = (): void => {
        slab.release();
        this.finish();
      };
      events.received({ bytes, redelivered: this.toRedeliver-- > 0, done });
    } else if (stage === 'welcome') {
      this.toRedeliver = Number(controlValue(bytes));
      this.stage = 'frames';
      events.linked();
    } else if (stage === 'greeting' && events.greeted(bytes)) {
      this.stage = 'welcome';
      this.socket.write(
        control({ name: topic.subscriber ?? null, blocking: topic.blocking } satisfies Request),
      );
    } else {
      this.stage = 'refused';
    }
  }

  oversized(length: number): void {
    const problem = `it takes ${length} bytes, and the limit is ${this.topic.maxFrameBytes}`;
    const isFrame = this.stage === 'frames';
    if (!isFrame) this.stage = 'refused';
    this.toRedeliver--;
    this.events.received({
      bytes: NO_BYTES,
      problem,
      redelivered: false,
      done: () => isFrame && this.finish(),
    });
  }

  readonly acknowledge = (): void => {
    if (this.finished > 0 && this.socket.writable) this.socket.write(control(this.finished));
    this.finished = 0;
  };

  private finish(): void {
    if (this.finished++ === 0) queueMicrotask(this.acknowledge);
  }
}

/** A subscriber's end: connects to the topic's socket whenever there is one. */
export class SocketInlet implements FrameInlet {
  private readonly slabs = new Slabs();
  private connection: Connection | undefined;
  private retry: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly path: string,
    private readonly topic: ImportedTopic,
    private readonly events: InletEvents,
  ) {
    events.unlinked(AWAITED, false);
    this.attempt();
  }

  async close(departure: Departure): Promise<void> {
    const { connection } = this;
    this.closed = true;
    clearTimeout(this.retry);
    if (connection === undefined) return;
    connection.acknowledge();
    if (departure !== 'failed' && connection.socket.writable)
      connection.socket.write(control(LEAVING));
    await hangUp(connection.socket);
  }

  private attempt(): void {
    const connection = new Connection(this.path, this.slabs, this.topic, this.events);
    this.connection = connection;
    connection.socket.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EACCES') this.events.failed(error);
    });
    connection.socket.on('close', () => {
      this.connection = undefined;
      if (this.closed) return;
      if (connection.stage === 'frames') this.events.unlinked(AWAITED, true);
      this.retry = setTimeout(() => this.attempt(), RETRY_MS);
    });
  }
}
