import type { InletEvents } from '@hsdk/runtime/topics';
import {
  type NatsConnection,
  NoRespondersError,
  RequestError,
  TimeoutError,
} from '@nats-io/transport-node';

const ANSWER_MS = 500;

const greetingsOf = (subject: string): string => `_HSDK.greet.${subject}`;

function meansNobody(error: unknown): boolean {
  return (
    error instanceof NoRespondersError ||
    error instanceof TimeoutError ||
    (error instanceof RequestError && error.isNoResponders())
  );
}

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
  wanted: number,
): Promise<number> {
  let count = 0;
  try {
    const options = { strategy: 'count', maxMessages: wanted, maxWait: ANSWER_MS } as const;
    for await (const _ of await connection.requestMany(greetingsOf(subject), greeting, options))
      count++;
  } catch (error) {
    if (!meansNobody(error)) throw error;
  }
  return count;
}

/**
 * Takes the first of `name`, `name-2`, … that no running subscriber has. Two on one JetStream
 * consumer would each get half of its frames.
 */
export async function claimName(
  connection: NatsConnection,
  subject: string,
  name: string,
): Promise<string> {
  for (let count = 1; ; ) {
    const candidate = count === 1 ? name : `${name}-${count}`;
    const claims = `_HSDK.claim.${subject}.${candidate}`;
    let answer = 'trying';
    // It listens before it asks, so that of two which ask at once, one at least hears the other.
    const own = connection.subscribe(claims, {
      callback: (error, message) => void (error || message.respond(answer)),
    });
    try {
      const rival = await connection.request(claims, '', { timeout: 2 * ANSWER_MS });
      own.unsubscribe();
      if (rival.string() === 'taken') count++;
      else await new Promise((resolve) => setTimeout(resolve, 20 * Math.random()));
    } catch (error) {
      if (!meansNobody(error)) throw error;
      answer = 'taken';
      return candidate;
    }
  }
}
