import type { InletEvents } from '@hsdk/runtime/topics';
import { type NatsConnection, NoRespondersError, RequestError } from '@nats-io/transport-node';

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
    const isNobody =
      error instanceof NoRespondersError ||
      (error instanceof RequestError && error.isNoResponders());
    if (!isNobody) throw error;
  }
  return count;
}
