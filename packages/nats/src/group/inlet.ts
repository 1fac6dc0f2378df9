import type { Departure, FrameInlet, ImportedTopic, InletEvents } from '@hsdk/runtime/topics';
import { answerGreetings } from '../connection/presence.ts';
import type { LinkOwner, ServerLink } from '../connection/server-link.ts';
import type { Session } from '../connection/session.ts';
import { GROUP_SUFFIX, Stream, safeName } from '../stream/stream.ts';
import { joinConsumer } from './consumer.ts';
import { Member } from './member.ts';

/** A subscriber in a group: all of the group's members pull from one durable consumer, its place. */
export class GroupInlet implements FrameInlet, LinkOwner {
  /** The number of the stream's last message when this subscriber first came. */
  private backlog: number | undefined;
  private current: { stream: Stream; name: string; member: Member } | undefined;

  constructor(
    private readonly link: ServerLink,
    private readonly topic: ImportedTopic,
    private readonly events: InletEvents,
  ) {}

  async begin(session: Session): Promise<void> {
    const { link, events } = this;
    const { group, maxFrameBytes, concurrency = 1 } = this.topic;
    const stream = await Stream.open(session.connection, link);
    const name = safeName(`${group} ${link.subject}`) + GROUP_SUFFIX;
    const backlog = await stream.backlogEnd(this.backlog);
    this.backlog = backlog;
    const description = `for the group ${group}`;
    const consumer = await joinConsumer(session, stream, { name, description, backlog });
    const limits = { maxFrameBytes, concurrency };
    const member = new Member({ session, stream, consumer, events, backlog, ...limits });
    this.current = { stream, name, member };
    session.spawn(member.run());
    answerGreetings(session.connection, link.subject, events);
    events.linked();
  }

  /** The last member to go does with the group's place what a lone subscriber does with its own. */
  close(departure: Departure): Promise<void> {
    return this.link.close(async () => {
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
}
