import { AckPolicy, type ConsumerInfo, type MsgRequest } from '@nats-io/jetstream';
import { createInbox, type Msg, millis, nanos } from '@nats-io/transport-node';
import type { Session } from '../connection/session.ts';
import type { Sequencer } from './sequencer.ts';
import type { Stream } from './stream.ts';

const PULL = { messages: 1024, minBytes: 2 ** 19, maxBytes: 2 ** 24, expiresMs: 5000 };
/** A pull asks for what the link carries in this time. The server cuts off one that takes ten seconds. */
const TRANSFER_MS = 2000;
/** How much later than it should have ended a pull is taken for lost. */
const OVERDUE_MS = 1000;
/** How many acknowledgements are repeated at a time. */
const MAX_ACKS = 4096;

/** Reads `$JS.ACK.stream.consumer.deliveryCount.seq.delivery.…`, or that with a domain and an account after ACK. */
export function parseAckSubject(
  subject: string,
): Record<'deliveryCount' | 'seq' | 'delivery', number> {
  const tokens = subject.split('.');
  const [deliveryCount, seq, delivery] = tokens.slice(tokens.length === 9 ? 4 : 6).map(Number);
  return { deliveryCount, seq, delivery };
}

/** A request for messages, and what it has brought. */
interface Pull {
  readonly reply: string;
  readonly batch: number;
  /** 0 for no limit. */
  readonly maxBytes: number;
  readonly timer: NodeJS.Timeout;
  messages: number;
  bytes: number;
  /** Takes the server's reason, if it gave one. */
  end(status?: string): void;
}

/**
 * Reads a consumer's messages in order, one pull at a time. The client's own `consume` neither heeds
 * the server's limits nor the link's rate. Messages that the server believes delivered, to an earlier
 * connection or by an earlier leader, are asked for by number.
 */
export class Reader {
  /** The number of the consumer's last delivery, if no message is missing before it. */
  delivered: number | undefined;
  private readonly inbox = createInbox();
  /** The number of the delivery, real or made up, that the last message is acknowledged by. */
  private receipt = 0;
  private pulls = 0;
  private pull: Pull | undefined;
  private isStopped = false;

  constructor(
    private readonly session: Session,
    private readonly stream: Stream,
    private readonly consumer: ConsumerInfo,
    private readonly sequencer: Sequencer,
  ) {}

  /** Reads for as long as the session lasts. */
  async run(): Promise<void> {
    const { session, stream, consumer } = this;
    session.connection.subscribe(`${this.inbox}.*`, {
      callback: (error, message) => (error ? session.end(error) : this.take(message)),
    });
    session.signal.addEventListener('abort', () => this.pull?.end());
    await this.catchUp(consumer, true);
    for (let maxBytes = PULL.minBytes; !this.isStopped; ) {
      await this.waitForRoom();
      const beganMs = performance.now();
      const { bytes, status } = await this.request(PULL.messages, maxBytes);
      const isTooSmall = bytes === 0 && /exceeds maxbytes/i.test(status ?? '');
      const pulled = isTooSmall ? (await this.request(1, 0)).bytes : bytes;
      const scale = Math.min(4, TRANSFER_MS / (performance.now() - beganMs));
      maxBytes = Math.min(Math.max(Math.round(pulled * scale), PULL.minBytes), PULL.maxBytes);
      if (this.isStopped || (pulled > 0 && this.delivered !== undefined)) continue;
      if (pulled === 0 && !status?.startsWith('408')) await session.pause(100);
      const info = await stream.manager.consumers.info(stream.name, consumer.name);
      this.acknowledgeAgain(info);
      await this.catchUp(info, false);
    }
  }

  /** Asks for no more, so that the link is free for leaving. */
  stop(): void {
    this.isStopped = true;
  }

  private async waitForRoom(): Promise<void> {
    for (let turn = 1; this.sequencer.isFull; turn++) {
      await this.session.pause(10);
      // A pull that no message fits shows the server that a nameless subscriber is still there.
      if (turn % 1000 === 0) await this.request(1, 1);
    }
  }

  private request(messages: number, bytes: number): Promise<{ bytes: number; status?: string }> {
    const { name, config } = this.consumer;
    const within = (wanted: number, limit: number | undefined): number =>
      limit && limit > 0 ? Math.min(wanted, limit) : wanted;
    const batch = within(messages, config.max_batch);
    const expires = within(nanos(PULL.expiresMs), config.max_expires);
    const maxBytes = within(bytes, config.max_bytes);
    const body = JSON.stringify({ batch, expires, max_bytes: maxBytes });
    const reply = `${this.inbox}.${++this.pulls}`;
    this.session.signal.throwIfAborted();
    this.session.connection.publish(this.stream.pullSubject(name), body, { reply });
    return new Promise((resolve) => {
      const timer = setTimeout(() => pull.end(), millis(expires) + OVERDUE_MS);
      const end = (status?: string): void => {
        clearTimeout(timer);
        this.pull = undefined;
        resolve({ bytes: pull.bytes, status });
      };
      const pull: Pull = { reply, batch, maxBytes, timer, messages: 0, bytes: 0, end };
      this.pull = pull;
    });
  }

  private take(message: Msg): void {
    const { pull, sequencer } = this;
    const { subject, reply = '', data, headers } = message;
    if (subject.startsWith(this.inbox)) {
      if (subject === pull?.reply) pull.end(`${headers?.code} ${headers?.description}`);
      return;
    }
    const { deliveryCount, seq, delivery } = parseAckSubject(reply);
    if (delivery - 1 === this.delivered) {
      this.delivered = delivery;
      this.receipt = delivery;
      sequencer.add({ seq, data, headers, redelivered: deliveryCount > 1, ack: this.acker(reply) });
    } else if (seq > sequencer.last) {
      this.delivered = undefined;
    }
    if (pull === undefined) return;
    // As the server counts it: with the subjects and the headers.
    pull.bytes += (message as Msg & { size(): number }).size();
    // The server sends no status for a pull that it has filled exactly, by count or by size.
    if (++pull.messages === pull.batch || pull.bytes === pull.maxBytes) pull.end();
    else pull.timer.refresh();
  }

  private async catchUp(info: ConsumerInfo, redelivered: boolean): Promise<void> {
    const { stream, sequencer } = this;
    const { delivered, ack_floor: floor } = info;
    if (this.delivered === delivered.consumer_seq) return;
    this.delivered = undefined;
    // An acknowledgement must name a delivery beyond the last that was acknowledged.
    this.receipt = Math.max(this.receipt, floor.consumer_seq);
    while (sequencer.last < delivered.stream_seq) {
      await this.waitForRoom();
      const next = { seq: sequencer.last + 1, next_by_subj: stream.subject };
      const stored = await stream.manager.streams.getMessage(stream.name, next as MsgRequest);
      // A server that has crashed may believe that it delivered messages which are yet to be stored.
      if (stored === null && (await stream.lastSequence()) < delivered.stream_seq) return;
      if (stored === null || stored.seq > delivered.stream_seq) break;
      const { seq, data, header: headers } = stored;
      const ack = this.acker(this.ackSubject(seq, ++this.receipt));
      sequencer.add({ seq, data, headers, redelivered, ack });
    }
    this.delivered = delivered.consumer_seq;
  }

  /** A cluster that changes its leader may lose acknowledgements, and the stream would then stay full. */
  private acknowledgeAgain({ ack_floor: floor, config }: ConsumerInfo): void {
    const { lastFinished } = this.sequencer;
    if (lastFinished <= floor.stream_seq) return;
    const first = config.ack_policy === AckPolicy.All ? lastFinished : floor.stream_seq + 1;
    for (let seq = first; seq <= Math.min(lastFinished, first + MAX_ACKS); seq++)
      this.acker(this.ackSubject(seq, floor.consumer_seq + 1))();
  }

  /** For a message that came without one. */
  private ackSubject(seq: number, delivery: number): string {
    return `$JS.ACK.${this.stream.name}.${this.consumer.name}.1.${seq}.${delivery}.0.0`;
  }

  /** After a break the message comes again, and is acknowledged then. */
  private acker(subject: string): () => void {
    const { connection, signal } = this.session;
    return () => void (signal.aborted || connection.publish(subject, '+ACK'));
  }
}
