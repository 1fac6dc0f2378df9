import type { Departure, FrameInlet, ImportedTopic, InletEvents } from '@hsdk/runtime/topics';
import { AckPolicy, type ConsumerInfo } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import { isNotFound } from '../connection/faults.ts';
import type { Caller, Line } from '../connection/line.ts';
import { answerGreetings } from '../connection/presence.ts';
import type { Session } from '../connection/session.ts';
import { GROUP_SUFFIX, isVacant, Stream, safeName } from '../stream/stream.ts';
import { Member } from './member.ts';
import { ACK_WAIT_MS } from './tickets.ts';

/** A subscriber in a group: all of the group's members pull from one durable consumer, its place. */
export class GroupInlet implements FrameInlet, Caller {
  /** The number of the stream's last message when this subscriber first came. */
  private backlog: number | undefined;
  private current: { stream: Stream; name: string; member: Member } | undefined;

  constructor(
    private readonly line: Line,
    private readonly topic: ImportedTopic,
    private readonly events: InletEvents,
  ) {}

  async begin(session: Session): Promise<void> {
    const { line, events } = this;
    const { group, maxFrameBytes } = this.topic;
    const stream = await Stream.open(session.connection, line);
    const name = safeName(`${group} ${line.subject}`) + GROUP_SUFFIX;
    const last = await stream.lastSequence();
    // A server that has lost its store numbers from 1 again.
    const backlog = last < (this.backlog ?? 0) ? 0 : (this.backlog ?? last);
    this.backlog = backlog;
    const consumer = await this.joinPlace(stream, name, backlog);
    const member = new Member({ session, stream, consumer, events, maxFrameBytes, backlog });
    this.current = { stream, name, member };
    session.sustain(member.run());
    answerGreetings(session.connection, line.subject, events);
    events.linked();
  }

  /** The last member to go does with the group's place what a lone subscriber does with its own. */
  close(departure: Departure): Promise<void> {
    return this.line.close(async () => {
      if (this.current === undefined) return;
      const { stream, name, member } = this.current;
      const isLast = await member.stop();
      if (!isLast || departure === 'failed') return;
      const { consumers } = stream.manager;
      const info = await consumers.info(stream.name, name);
      const hasHadAll = departure === 'ended' && info.num_pending + info.num_ack_pending === 0;
      if (!hasHadAll) return stream.vacate(name);
      await stream.removeFromReplicas(name, info.delivered.stream_seq);
      await consumers.delete(stream.name, name);
    });
  }

  private async joinPlace(stream: Stream, name: string, backlog: number): Promise<ConsumerInfo> {
    const { consumers } = stream.manager;
    const description = `for the group ${this.topic.group}`;
    const find = (): Promise<ConsumerInfo> => consumers.info(stream.name, name);
    const info = await find().catch((error) => {
      if (!isNotFound(error)) throw error;
      const adding = stream.addPlace(name, backlog, {
        description,
        ack_policy: AckPolicy.Explicit,
        ack_wait: nanos(ACK_WAIT_MS),
        // The pieces of a frame go to several members, so one of them reads the data from the stream.
        headers_only: true,
      });
      // Another member may be making it at this very moment.
      return adding.catch((refusal) => find().catch(() => Promise.reject(refusal)));
    });
    if (isVacant(info)) await consumers.update(stream.name, name, { description });
    await stream.removeVacancies();
    return info;
  }
}
