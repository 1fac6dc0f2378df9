import type { InletEvents } from '@hsdk/runtime/topics';
import {
  createInbox,
  type NatsConnection,
  NoRespondersError,
  RequestError,
} from '@nats-io/transport-node';

const greetingsOf = (subject: string): string => `_HSDK.greet.${subject}`;

/** Where a producer repeats the end of its stream, for subscribers that have to skip frames. */
export const endsOf = (subject: string): string => `_HSDK.end.${subject}`;

/** Answers each producer whose greeting the subscriber accepts. */
export function answerGreetings(
  connection: NatsConnection,
  subject: string,
  events: Pick<InletEvents, 'greeted'>,
): void {
  connection.subscribe(greetingsOf(subject), {
    callback(error, message): void {
      if (!error && events.greeted(message.data)) message.respond();
    },
  });
}

/** Whether a request failed because nobody subscribes to its subject. */
export function isNoResponders(error: unknown): boolean {
  return (
    error instanceof NoRespondersError || (error instanceof RequestError && error.isNoResponders())
  );
}

/** Whether any other connection subscribes to a subject. The server says so, however busy that one's thread is. */
export async function hasListener(connection: NatsConnection, subject: string): Promise<boolean> {
  let isRefused = false;
  const reply = connection.subscribe(createInbox(), {
    callback(error, message): void {
      isRefused ||= !error && message.headers?.code === 503;
    },
  });
  connection.publish(subject, '', { reply: reply.getSubject() });
  await connection.flush();
  reply.unsubscribe();
  return !isRefused;
}

/** Greets a topic's subscribers, and counts those that answer, up to `wanted`. */
export async function countAnswers(
  connection: NatsConnection,
  subject: string,
  greeting: Uint8Array,
  { wanted, waitMs }: { readonly wanted: number; readonly waitMs: number },
): Promise<number> {
  let count = 0;
  try {
    const options = { strategy: 'count', maxMessages: wanted, maxWait: waitMs } as const;
    for await (const _ of await connection.requestMany(greetingsOf(subject), greeting, options))
      count++;
  } catch (error) {
    if (!isNoResponders(error)) throw error;
  }
  return count;
}
