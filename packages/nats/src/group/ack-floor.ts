// The server's acknowledgement floor does not pass gaps in the stream's numbers by itself, and after a
// crash it can stick until nothing is pending. So the members can also work it out among themselves.
import type { ConsumerInfo } from '@nats-io/jetstream';
import { isNoResponders } from '../connection/presence.ts';
import type { Session } from '../connection/session.ts';

/** How long answers are waited for, beside their round trips. */
const ANSWER_MS = 100;

/** The numbers of the messages that a member holds, and of those among them that only wait for others. */
export interface HeldMessages {
  readonly held: readonly number[];
  readonly waiting: readonly number[];
}

/** Works out the acknowledgement floor by asking each member what it holds, and answers the others. */
export class AckFloorQuery {
  constructor(
    private readonly session: Session,
    private readonly subject: string,
    private readonly own: () => HeldMessages,
  ) {
    session.connection.subscribe(subject, {
      callback: (error, message) => void (error || message.respond(JSON.stringify(own()))),
    });
  }

  /**
   * Gives the number up to which every frame is done, or 0 unless the members that answer hold all that
   * was pending. The consumer's info is older than the answers, so what they hold of its deliveries was pending then.
   */
  async findFloor({ delivered, num_ack_pending }: ConsumerInfo): Promise<number> {
    const found = new Set<number>();
    let floor = delivered.stream_seq;
    for await (const { held, waiting } of this.answers()) {
      const isWaiting = new Set(waiting);
      for (const seq of held) {
        if (seq <= delivered.stream_seq) found.add(seq);
        if (!isWaiting.has(seq)) floor = Math.min(floor, seq - 1);
      }
      if (found.size >= num_ack_pending) return floor;
    }
    return 0;
  }

  private async *answers(): AsyncIterable<HeldMessages> {
    const { session, subject } = this;
    yield this.own();
    const options = { strategy: 'timer', maxWait: ANSWER_MS + 4 * (await session.ping()) } as const;
    try {
      for await (const answer of await session.connection.requestMany(subject, '', options))
        yield answer.json<HeldMessages>();
    } catch (error) {
      if (!isNoResponders(error)) throw error;
    }
  }
}
