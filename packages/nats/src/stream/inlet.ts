import { randomUUID } from 'node:crypto';
import type { Departure, FrameInlet, ImportedTopic, InletEvents } from '@hsdk/runtime/topics';
import { AckPolicy, type ConsumerInfo } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import { claimName } from '../connection/claims.ts';
import { isNotFound } from '../connection/errors.ts';
import { answerGreetings } from '../connection/presence.ts';
import type { LinkOwner, ServerLink } from '../connection/server-link.ts';
import type { Session } from '../connection/session.ts';
import { Reader } from './reader.ts';
import { Sequencer } from './sequencer.ts';
import { floorOf, Stream, safeName } from './stream.ts';

/** How long the place of a subscriber with no name is kept. */
const NAMELESS_MS = 30_000;
/** The server need never send a message again unasked, which would only clog a slow link. */
const ACK_WAIT_MS = 86_400_000;

/** A place, and how far one connection has read from it. */
interface Reading {
  readonly stream: Stream;
  readonly name: string;
  readonly sequencer: Sequencer;
  readonly reader: Reader;
}

/** A blocking subscriber: a durable consumer, which is its place in the stream. */
export class StreamInlet implements FrameInlet, LinkOwner {
  private name: string | undefined;
  private madeConsumer = false;
  /** The number of the stream's last message when this subscriber first came. */
  private backlog: number | undefined;
  private current: Reading | undefined;

  constructor(
    private readonly link: ServerLink,
    private readonly topic: ImportedTopic,
    private readonly events: InletEvents,
  ) {}

  async begin(session: Session): Promise<void> {
    const { connection } = session;
    const { link, topic, events } = this;
    const stream = await Stream.open(connection, link);
    const subscriber = topic.subscriber ?? randomUUID();
    this.name ??= safeName(stream.isOurs ? subscriber : `${subscriber} ${link.subject}`);
    const name = await claimName(session, link.subject, this.name);
    this.name = name;
    this.backlog = await stream.backlogEnd(this.backlog);
    const info = await this.openConsumer(stream, name, this.backlog);
    const sequencer = new Sequencer(events, {
      maxFrameBytes: topic.maxFrameBytes,
      floor: floorOf(info),
      backlog: this.backlog,
      acksEachPiece: info.config.ack_policy === AckPolicy.Explicit,
    });
    const reader = new Reader(session, stream, info, sequencer);
    this.current = { stream, name, sequencer, reader };
    session.spawn(reader.run());
    answerGreetings(connection, link.subject, events);
    events.linked();
  }

  close(departure: Departure): Promise<void> {
    return this.link.close(async (session) => {
      const { current } = this;
      if (current === undefined) return;
      const hasUsedConsumer = !this.madeConsumer || current.sequencer.lastFinished > 0;
      if (departure === 'failed' && this.topic.subscriber !== undefined && hasUsedConsumer) return;
      current.reader.stop();
      await session.ping();
      await leaveConsumer(current, departure === 'ended');
    });
  }

  private async openConsumer(stream: Stream, name: string, backlog: number): Promise<ConsumerInfo> {
    const { consumers } = stream.manager;
    const { subscriber } = this.topic;
    const settings = {
      description: `for ${subscriber ?? 'nameless'}`,
      ack_wait: nanos(ACK_WAIT_MS),
    };
    const info = await consumers.update(stream.name, name, settings).catch(async (error) => {
      if (!isNotFound(error)) throw error;
      this.madeConsumer = true;
      return stream.addConsumer(name, backlog, {
        ...settings,
        // A work queue allows no other, and replicas on a server 2.9 would not remove what is read.
        ack_policy: stream.isWorkQueue || stream.hasReplicas ? AckPolicy.Explicit : AckPolicy.All,
        inactive_threshold: subscriber === undefined ? nanos(NAMELESS_MS) : undefined,
      });
    });
    await stream.removeVacancies();
    return info;
  }
}

/** A place to which no more is due is deleted, even if it is the last. */
async function leaveConsumer(reading: Reading, hasEnded: boolean): Promise<void> {
  const { stream, name, sequencer, reader } = reading;
  const { consumers } = stream.manager;
  const hasHadAll = async (): Promise<boolean> => {
    const { num_pending, delivered } = await consumers.info(stream.name, name);
    const isAllRead = num_pending === 0 && delivered.consumer_seq === reader.delivered;
    return isAllRead && sequencer.last === sequencer.lastFinished;
  };
  if (!(hasEnded && (await hasHadAll()))) return stream.vacate(name);
  await stream.removeFromReplicas(name, sequencer.lastFinished);
  await consumers.delete(stream.name, name);
}
