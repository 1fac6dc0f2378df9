import { randomUUID } from 'node:crypto';
import type { Departure, FrameInlet, ImportedTopic, InletEvents } from '@hsdk/runtime/topics';
import { AckPolicy, type ConsumerInfo, DeliverPolicy } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import { isNotFound } from '../connection/faults.ts';
import type { Caller, Line, Session } from '../connection/line.ts';
import { answerGreetings, claimName } from '../connection/presence.ts';
import { Sequencer } from './sequencer.ts';
import { isVacant, Stream, safeName, VACANT } from './stream.ts';
import { ACK_WAIT_MS, tend } from './tend.ts';

/** How long the place of a subscriber with no name is kept. */
const NAMELESS_MS = 30_000;
const PULL_MESSAGES = 64;

/** A blocking subscriber: a durable consumer, which is its place in the stream. */
export class StreamInlet implements FrameInlet, Caller {
  private name: string;
  private madeItsPlace = false;
  private current: { readonly stream: Stream; readonly sequencer: Sequencer } | undefined;

  constructor(
    private readonly line: Line,
    private readonly topic: ImportedTopic,
    private readonly events: InletEvents,
  ) {
    this.name = safeName(topic.subscriber ?? randomUUID());
  }

  async begin(session: Session): Promise<void> {
    const { connection } = session;
    const { line, events } = this;
    const stream = await Stream.open(connection, line.subject);
    this.name = await claimName(connection, line.subject, this.name);
    const info = await this.takePlace(stream);
    const sequencer = new Sequencer(this.topic.maxFrameBytes, events, connection);
    this.current = { stream, sequencer };
    sequencer.skipTo(info.ack_floor.stream_seq + 1);
    sequencer.expect(info.delivered.stream_seq);
    const consumer = stream.manager.jetstream().consumers.getConsumerFromInfo(info);
    const messages = await consumer.consume({
      max_messages: PULL_MESSAGES,
      abort_on_missing_resource: true,
      callback: (message) => sequencer.add(message),
    });
    // What was waiting may end in the end of an earlier stream, and a new producer must not start for that.
    const backlog = info.num_pending + info.num_ack_pending;
    const untilMs = performance.now() + ACK_WAIT_MS;
    const isBehind = (): boolean => sequencer.passedOn < backlog && performance.now() < untilMs;
    answerGreetings(connection, line.subject, {
      greeted: (greeting) => !isBehind() && events.greeted(greeting),
    });
    session.sustain(messages.closed().then((error) => Promise.reject(error)));
    session.sustain(tend(session, stream, this.name, sequencer));
    events.linked();
  }

  close(departure: Departure): Promise<void> {
    return this.line.close(async (connection) => {
      if (this.current === undefined) return;
      const { stream, sequencer } = this.current;
      const hasUsedPlace = !this.madeItsPlace || sequencer.lastFinished > 0;
      if (departure === 'failed' && this.topic.subscriber !== undefined && hasUsedPlace) return;
      await connection.flush();
      await this.leavePlace(stream, departure === 'ended' ? sequencer.lastFinished : undefined);
    });
  }

  private async takePlace(stream: Stream): Promise<ConsumerInfo> {
    const { consumers } = stream.manager;
    const description = this.topic.subscriber ?? 'nameless';
    const info = await consumers
      .update(stream.name, this.name, { description: `for ${description}` })
      .catch((error) => {
        if (!isNotFound(error)) throw error;
        this.madeItsPlace = true;
        return consumers.add(stream.name, {
          durable_name: this.name,
          description: `for ${description}`,
          deliver_policy: DeliverPolicy.All,
          // Single acknowledgements that a crashed server forgot would leave holes for good.
          ack_policy: AckPolicy.All,
          ack_wait: nanos(ACK_WAIT_MS),
          // The stream's own limits are the bound.
          max_ack_pending: -1,
          inactive_threshold: this.topic.subscriber === undefined ? nanos(NAMELESS_MS) : undefined,
        });
      });
    await stream.removeVacancies();
    return info;
  }

  /** The last place stays, vacant, if more may be due to it: without one, the stream would keep nothing. */
  private async leavePlace(stream: Stream, endedAt: number | undefined): Promise<void> {
    const { consumers, streams } = stream.manager;
    const { state } = await streams.info(stream.name);
    if (state.last_seq !== endedAt) {
      // It marks before it looks, so that of two which leave at once, one at least stays.
      await consumers.update(stream.name, this.name, { description: VACANT });
      if ((await stream.consumers()).every(isVacant)) return;
    }
    await consumers.delete(stream.name, this.name);
  }
}
